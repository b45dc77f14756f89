// Package greed is the benchmark's greedy visitor: one address that takes all
// that the arcade will give it, in each of the costliest ways that are known.
package greed

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// sessionsEach is as many as the arcade allows on one connection.
const sessionsEach = 10

// A Visitor connects from one address. It takes every refusal in its stride.
type Visitor struct {
	// Server is where it connects to, and From the loopback address that it uses.
	Server string
	From   net.IP
	// Connections is how many it tries to keep open.
	Connections int

	// sessions counts those that were opened, and received the bytes that came.
	sessions, received atomic.Int64
	names              atomic.Int64
}

// A manner is how a visitor connects.
type manner struct {
	keyed bool
	ssh.Config
}

func (v *Visitor) dial(ctx context.Context, how manner) (*ssh.Client, error) {
	auth := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	if how.keyed {
		_, key, _ := ed25519.GenerateKey(nil) // Neither of these can fail.
		signer, _ := ssh.NewSignerFromKey(key)
		auth = ssh.PublicKeys(signer)
	}
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: v.From}}
	link, err := dialer.DialContext(ctx, "tcp", v.Server)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { link.Close() })
	conn, channels, requests, err := ssh.NewClientConn(counted{link, &v.received}, v.Server, &ssh.ClientConfig{
		Config: how.Config, User: v.name(), Auth: []ssh.AuthMethod{auth},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // The server is our own child.
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), nil
}

// name returns one that no player or room has yet.
func (v *Visitor) name() string { return fmt.Sprintf("g%dx%d", v.From[len(v.From)-1], v.names.Add(1)) }

type counted struct {
	net.Conn
	total *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.total.Add(int64(n))
	return n, err
}

// A use is something to do with a connection until it, or ctx, ends.
type use func(ctx context.Context, v *Visitor, c *ssh.Client)

// keep has one connection open and in use until ctx ends.
func (v *Visitor) keep(ctx context.Context, how manner, use use) {
	for ; ctx.Err() == nil; pause(ctx, 100*time.Millisecond) {
		life, hangUp := context.WithCancel(ctx)
		if c, err := v.dial(life, how); err == nil {
			use(life, v, c)
		}
		hangUp()
	}
}

// A session is a command that is running. Writing to it types.
type session struct {
	*ssh.Session
	io.Writer
	out io.Reader
}

// start runs a command, in a window of the given size unless that is zero.
func (v *Visitor) start(c *ssh.Client, command string, width, height int) (s session, err error) {
	if s.Session, err = c.NewSession(); err != nil {
		return s, err
	}
	s.Writer, _ = s.StdinPipe() // These fail only after Start.
	s.out, _ = s.StdoutPipe()
	if width > 0 {
		err = s.RequestPty("xterm-256color", height, width, nil)
	}
	if err == nil {
		err = s.Start(command)
	}
	if err != nil {
		s.Close()
		return s, err
	}
	v.sessions.Add(1)
	return s, nil
}

// A script is what each session of a connection does.
type script struct {
	sessions      int
	command       string
	width, height int
	// deaf leaves the output unread.
	deaf bool
	// input returns what to type the nth time, which is every so often.
	input func(v *Visitor, n int) string
	every time.Duration
}

func (sc script) use(ctx context.Context, v *Visitor, c *ssh.Client) {
	var all sync.WaitGroup
	defer all.Wait()
	for range sc.sessions {
		s, err := v.start(c, sc.command, sc.width, sc.height)
		if err != nil {
			return
		}
		if !sc.deaf {
			all.Go(func() { _, _ = io.Copy(io.Discard, s.out) })
		}
		all.Go(func() {
			defer s.Close()
			for n := 0; err == nil && ctx.Err() == nil; n++ {
				_, err = io.WriteString(s, sc.input(v, n))
				pause(ctx, sc.every)
			}
		})
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
