package sshd

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/gate"
	"ssharcade/arcade/internal/people"

	gossh "golang.org/x/crypto/ssh"
)

// throughValve starts a command, or a screen for none, over a link that the test can stop.
func (f *fixture) throughValve(line string) (*valve, gossh.Channel) {
	f.t.Helper()
	link := &valve{Conn: f.link("")}
	c, err := handshake(link)
	check(f.t, err)
	ch := openChannel(f.t, c)
	if line == "" {
		request(f.t, ch, "pty-req", xterm)
	}
	request(f.t, ch, "exec", execRequest{line})
	return link, ch
}

func TestADeadPeerIsNoticedAndAQuietOneKept(t *testing.T) {
	f := start(t, func(s *setup) { s.Keepalive, s.Dead = 20*time.Millisecond, 400*time.Millisecond })
	quiet := f.guest("bo").API()
	link, _ := f.throughValve("api")
	f.waitSessions(2)
	link.shut(t)
	f.waitRefused(gate.ReasonDead, 1)
	f.waitSessions(1)
	quiet.Must("rooms")
}

func TestAScriptThatStopsReadingIsCutOff(t *testing.T) {
	f := start(t, func(s *setup) { s.Stall = 100 * time.Millisecond })
	_, ch := f.throughValve("api")
	_, err := io.WriteString(ch, strings.Repeat("help\n", 1000))
	check(t, err)
	f.waitRefused(gate.ReasonStalled, 1)
	f.waitSessions(0)
}

const frameSize = 200

// startFrames serves a screen that draws a frame for each value sent to it.
func startFrames(t *testing.T, overdue time.Duration) (*fixture, chan<- struct{}) {
	ticks := make(chan struct{})
	return start(t, func(s *setup) {
		s.Overdue = overdue
		s.Screens = fakeScreen(func(_ context.Context, t wire.Terminal) {
			for range ticks {
				_, _ = t.Out.Write(make([]byte, frameSize))
			}
		})
	}), ticks
}

// takesFrame reports whether the screen takes a frame within the given time.
func takesFrame(ticks chan<- struct{}, within time.Duration) bool {
	select {
	case ticks <- struct{}{}:
		return true
	case <-time.After(within):
		return false
	}
}

func TestASlowLinkHoldsFramesBack(t *testing.T) {
	for name, tt := range map[string]struct {
		overdue time.Duration
		want    int
	}{
		"once a receipt is overdue": {0, receiptFrames + 1},
		"and not before":            {time.Hour, receiptFrames + maxAhead/frameSize + 1},
	} {
		t.Run(name, func(t *testing.T) {
			f, ticks := startFrames(t, tt.overdue)
			defer close(ticks)
			link, _ := f.throughValve("")
			reopen := link.shut(t)
			for got := range tt.want {
				if !takesFrame(ticks, patience) {
					t.Fatalf("%d frames went into a stopped link, want %d", got, tt.want)
				}
			}
			if takesFrame(ticks, 300*time.Millisecond) {
				t.Errorf("more than %d frames went into a stopped link", tt.want)
			}
			reopen()
			if !takesFrame(ticks, patience) {
				t.Error("frames did not flow again")
			}
		})
	}
}

func TestReceiptsAreRare(t *testing.T) {
	f, ticks := startFrames(t, gate.DefaultLimits.Overdue)
	config := &gossh.ClientConfig{Auth: []gossh.AuthMethod{asGuest}, HostKeyCallback: gossh.InsecureIgnoreHostKey()}
	c, _, requests, err := gossh.NewClientConn(f.link(""), "", config)
	check(t, err)
	var asked atomic.Int32
	go func() {
		for req := range requests {
			asked.Add(1)
			_ = req.Reply(false, nil)
		}
	}()
	ch := openChannel(t, c)
	request(t, ch, "pty-req", xterm)
	request(t, ch, "exec", execRequest{})

	const frames = 1000
	for range frames {
		ticks <- struct{}{}
	}
	close(ticks)
	n, err := io.Copy(io.Discard, ch)
	check(t, err)
	if receipts := asked.Load(); n != int64(frames*frameSize+len(people.Goodbye+"\r\n")) || receipts == 0 || receipts > frames/30 {
		t.Errorf("%d bytes and %d receipts for %d frames", n, receipts, frames)
	}
}

func TestUnreadInputCannotPileUp(t *testing.T) {
	f := start(t, func(s *setup) { s.Backlog = 64 << 10 })
	ch := openChannel(t, f.guest("eve"))
	for range 5000 { // A fraction of the window, but many packets.
		_, _ = ch.Write([]byte{'x'})
	}
	f.waitRefused(gate.ReasonFlood, 1)
}

func TestALongInputThatIsReadIsNoFlood(t *testing.T) {
	const size = 12 << 20
	f := start(t, func(s *setup) {
		s.InputBurst = 2 * size
		s.Screens = fakeScreen(func(_ context.Context, t wire.Terminal) {
			for buf := make([]byte, 256<<10); ; time.Sleep(2 * time.Millisecond) {
				if _, err := t.In.Read(buf); err != nil {
					return
				}
			}
		})
	})
	session, err := f.guest("ada").NewSession()
	check(t, err)
	check(t, session.RequestPty("xterm", 24, 80, nil))
	session.Stdin = strings.NewReader(strings.Repeat("x", size))
	check(t, session.Run(""))
}

func TestInputPastItsRateWaits(t *testing.T) {
	const burst = 64 << 10
	f := start(t, func(s *setup) { s.InputRate, s.InputBurst, s.Dead = 1, burst, 300*time.Millisecond })
	ch := openChannel(t, f.guest("eve"))
	go func() {
		for err := error(nil); err == nil; {
			_, err = ch.SendRequest("nonsense", false, make([]byte, 1000))
		}
	}()
	// The server stops reading, so that a client that never pauses seems silent.
	f.waitRefused(gate.ReasonDead, 1)
}

// An unanswerable request for a channel is one whose refusal is never read.
type unanswerable struct {
	gossh.NewChannel
	closed <-chan struct{}
}

func (u unanswerable) Reject(gossh.RejectionReason, string) error {
	<-u.closed
	return io.EOF
}

func TestUnreadRefusalsCannotPileUp(t *testing.T) {
	f := start(t)
	f.login()
	c, closed := &conn{Conn: f.transport.newest.Load()}, make(chan struct{})
	defer close(closed)
	for range maxRejecting + 1 {
		go c.reject(unanswerable{closed: closed}, gossh.Prohibited, "")
	}
	f.waitRefused(gate.ReasonFlood, 1)
}
