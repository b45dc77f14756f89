package sshd

import (
	"context"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/door/tui/wire"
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

// A countedLink counts the packets that reach the client.
type countedLink struct {
	net.Conn
	packets atomic.Int64
}

func (l *countedLink) Read(p []byte) (int, error) {
	defer l.packets.Add(1)
	return l.Conn.Read(p)
}

func TestAReceiptInATickingRoomGoesWithAFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const tick, receipts = 100 * time.Millisecond, 20
		const frames = receipts*receiptFrames + 10
		start := make(chan struct{})
		f := startInMemory(t, func(s *setup) {
			s.Screens = fakeScreen(func(ctx context.Context, t wire.Terminal) {
				<-start
				for range frames {
					_, _ = t.Out.Write(make([]byte, frameSize))
					t.Drawn(time.Now().Add(tick))
					time.Sleep(tick)
				}
				<-ctx.Done()
			})
		})
		link := &countedLink{Conn: f.link("")}
		client, err := handshake(link)
		check(t, err)
		defer client.Close()
		ch := openChannel(t, client)
		request(t, ch, "pty-req", xterm)
		request(t, ch, "exec", execRequest{})
		synctest.Wait()
		link.packets.Store(0)
		close(start)
		time.Sleep(frames * tick)
		// The goroutine that asks may now and then get ahead of Drawn.
		if got := link.packets.Load(); got < frames || got > frames+receipts/2 {
			t.Errorf("%d frames and %d receipts took %d packets", frames, receipts, got)
		}
	})
}
