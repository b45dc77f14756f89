package target

import (
	"bytes"
	"crypto/ed25519"
	"io"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/games/snake"
)

// Echo is the command on which the floor sends back whatever it is sent. Any
// other gets frames.
const Echo = "echo"

// A floor does the least that any server on x/crypto/ssh must: for each player
// it writes a frame every tick, and reads the keys.
type floor struct {
	config *ssh.ServerConfig
	frame  []byte
	// arrivals leads to the room that is filling.
	arrivals chan ssh.Channel
}

func serveFloor(l net.Listener, frameSize int) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	signer, err := ssh.NewSignerFromKey(key)
	if err != nil {
		return err
	}
	// The client does about as much with this as with a real frame.
	const stroke = "\x1b[9;9H\x1b[7;32m::O\x1b[m"
	frame := bytes.Repeat([]byte(stroke), frameSize/len(stroke))
	frame = append(frame, bytes.Repeat([]byte(" "), frameSize-len(frame))...)

	f := &floor{config: &ssh.ServerConfig{NoClientAuth: true}, frame: frame, arrivals: make(chan ssh.Channel)}
	f.config.AddHostKey(signer)
	go f.seat()
	for {
		conn, err := l.Accept()
		if err != nil {
			return err
		}
		go f.serve(conn)
	}
}

func (f *floor) serve(conn net.Conn) {
	defer conn.Close()
	_, channels, requests, err := ssh.NewServerConn(conn, f.config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	offer, ok := <-channels
	if !ok {
		return
	}
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	for r := range requests {
		_ = r.Reply(r.Type != "env", nil) // A failure ends the requests.
		if r.Type != "exec" {
			continue
		}
		var exec struct{ Command string }
		if ssh.Unmarshal(r.Payload, &exec) == nil && exec.Command == Echo {
			_, _ = io.Copy(channel, channel)
			return
		}
		f.arrivals <- channel
		for keys := make([]byte, 64); err == nil; {
			_, err = channel.Read(keys)
		}
	}
}

// seat fills one room after another.
func (f *floor) seat() {
	for {
		var room [snake.MaxPlayers]atomic.Pointer[ssh.Channel]
		for i := range room {
			channel := <-f.arrivals
			room[i].Store(&channel)
			if i == 0 {
				go f.tick(room[:])
			}
		}
	}
}

// tick writes from the room's own goroutine. That is the cheapest way, though a
// real server cannot take it: one slow player would hold up the room.
func (f *floor) tick(room []atomic.Pointer[ssh.Channel]) {
	for range time.Tick(load.Tick) {
		for i := range room {
			if channel := room[i].Load(); channel != nil {
				if _, err := (*channel).Write(f.frame); err != nil {
					room[i].Store(nil)
				}
			}
		}
	}
}
