package gate

import (
	"net"
	"testing"
	"time"
)

func TestLoweringTheMarkWakesTheReader(t *testing.T) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer l.Close()
	client, err := net.Dial("tcp", l.Addr().String())
	check(t, err)
	defer client.Close()
	server, err := l.Accept()
	check(t, err)
	defer server.Close()
	check(t, server.SetDeadline(time.Now().Add(time.Minute)))

	wakeAfter := lowWater(server)
	// A read that starts after the key has come returns at once, so one try proves nothing.
	for range 50 {
		wakeAfter(maxBatch)
		read := make(chan error, 1)
		go func() {
			_, err := server.Read(make([]byte, 1))
			read <- err
		}()
		time.Sleep(10 * time.Millisecond)
		_, err = client.Write([]byte("k"))
		check(t, err)
		select {
		case err := <-read:
			check(t, err)
		case <-time.After(50 * time.Millisecond):
			wakeAfter(1)
			check(t, <-read)
			return
		}
	}
	t.Error("a key below the mark always woke the reader")
}
