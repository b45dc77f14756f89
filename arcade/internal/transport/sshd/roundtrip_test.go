package sshd

import (
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A farLink delays whatever the client sends.
type farLink struct {
	net.Conn
	delay atomic.Int64
}

func (l *farLink) Write(p []byte) (int, error) {
	time.Sleep(time.Duration(l.delay.Load()))
	return l.Conn.Write(p)
}

func TestTheRoundTripIsMeasured(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const delay = 120 * time.Millisecond
		f := startInMemory(t)
		link := &farLink{Conn: f.link("")}
		client, err := handshake(link)
		check(t, err)
		wantAnswer(t, client)
		synctest.Wait()
		link.delay.Store(int64(delay))

		c := f.transport.newest.Load()
		first := c.RoundTrip()
		time.Sleep(time.Second)
		link.delay.Store(0)
		if second := c.RoundTrip(); first != 0 || second != delay {
			t.Errorf("the round trip was %v and then %v, want none and then %v", first, second, delay)
		}
	})
}
