package sshd

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/limit"
	"ssharcade/games/text"
)

// A channel is one session of a connection, which may have several. It answers
// the client's requests itself and shows the library only the one that starts
// the session, because the library would keep every variable, agree to forward
// an agent, block on a resize, and copy each frame twice.
type channel struct {
	ssh.Context // The connection's, which is how the middleware finds the channel.
	conn        *conn
	raw         gossh.Channel

	life     context.Context // Ends when the channel or the connection closes.
	finished chan struct{}   // Made when the session starts, closed when it ends.
	writes   watch
	input    gauge
	meter    *limit.Meter
	cells    int         // Of the largest window that meter has been charged for.
	resized  image.Point // The newest size, for the loop that answers requests.

	// These do not change once the session has started.
	pty     bool
	noRoom  error // Why its address cannot afford a screen of that size.
	term    string
	env     []string
	size    image.Point
	resizes chan image.Point // Holds the newest size not yet read.
}

func channelOf(session ssh.Session) *channel { return session.Context().(*channel) }

func (s *Server) withChannels(srv *ssh.Server) error {
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{
		"session": s.serveChannel,
		"default": func(_ *ssh.Server, _ *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
			connOf(ctx).reject(request, reasonForbidden, gossh.Prohibited, "this arcade offers games and nothing else")
		},
	}
	srv.RequestHandlers = map[string]ssh.RequestHandler{
		// Every other request is refused as well, but uncounted.
		"tcpip-forward": func(ctx ssh.Context, _ *ssh.Server, _ *gossh.Request) (bool, []byte) {
			connOf(ctx).refused(reasonForbidden)
			return false, nil
		},
	}
	return nil
}

// reject refuses a channel. Each refusal holds a goroutine until it is written.
func (c *conn) reject(request gossh.NewChannel, why Reason, code gossh.RejectionReason, words string) {
	defer c.rejecting.Add(-1)
	if c.rejecting.Add(1) > maxRejecting {
		c.hangUp(reasonFlood)
		return
	}
	c.refused(why)
	_ = request.Reject(code, words) // It fails only if the client has gone.
}

func (s *Server) serveChannel(srv *ssh.Server, peer *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	life, end := context.WithCancel(context.Background())
	defer end()
	c := connOf(ctx)
	ch := &channel{Context: ctx, conn: c, life: life, meter: c.meter.Fork()}
	defer ch.meter.Close()
	c.meter.Spend(sessionCost, 0)
	if _, err := ch.meter.Hold(sessionMemory); err != nil {
		c.reject(request, reasonCost, gossh.ResourceShortage, err.Error())
		return
	}
	if words := c.add(ch, peer); words != "" {
		c.reject(request, reasonChannels, gossh.ResourceShortage, words)
		return
	}
	defer c.remove(ch)

	raw, requests, err := request.Accept()
	if err != nil {
		return
	}
	ch.raw = raw
	// The whole connection waits on this loop, so it never waits on the session.
	for req := range requests {
		if ch.finished != nil || req.Type != "shell" && req.Type != "exec" {
			_ = req.Reply(ch.answer(req), nil) // If the client has gone, the loop ends.
			continue
		}
		ch.finished = make(chan struct{})
		c.countRunning(+1)
		ssh.DefaultSessionHandler(srv, peer, opened{request, raw, req}, ch)
	}
	end()
	if ch.finished != nil {
		<-ch.finished
	}
}

// opened is a channel that is already accepted, and has only one request.
type opened struct {
	gossh.NewChannel
	raw   gossh.Channel
	start *gossh.Request
}

func (o opened) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	requests := make(chan *gossh.Request, 1)
	requests <- o.start
	close(requests)
	return o.raw, requests, nil
}

// add counts a new channel, or says why there is no room for it. There is
// always room for a connection's first.
func (c *conn) add(ch *channel, peer gossh.Conn) (refusal string) {
	s := c.s
	s.mu.Lock()
	defer s.mu.Unlock()
	switch most := s.cfg.MaxConnections; {
	case s.stopped() || isClosed(c.closed):
		return "the arcade is closing"
	case len(c.channels) == 0:
	case !c.placed, most > 0 && s.extras >= max(most/4, minExtras):
		return "the arcade is full: it has no room for another session on this connection"
	case len(c.channels) >= maxChannels:
		return fmt.Sprintf("too many sessions on one connection: the limit is %d", maxChannels)
	default:
		s.extras++
	}
	ch.input.received = c.received.Load()
	if c.peer == nil {
		c.peer = peer
	}
	c.channels = append(c.channels, ch)
	s.work.Add(1)
	return ""
}

func (c *conn) remove(ch *channel) {
	s := c.s
	defer s.work.Done()
	s.mu.Lock()
	defer s.mu.Unlock()
	c.channels = slices.DeleteFunc(c.channels, func(other *channel) bool { return other == ch })
	if len(c.channels) > 0 {
		s.extras--
	} else if s.stopped() {
		c.Close()
	}
}

// countRunning keeps the deadline stopped while any session runs.
func (c *conn) countRunning(change int) {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	if !c.placed {
		return // Nothing prolongs its stay.
	}
	if c.running += change; c.running > 0 || isClosed(c.closed) {
		c.deadline.Stop()
	} else {
		c.deadline.Reset(unusedTime)
	}
}

// answer carries out a request that does not start the session, or refuses it.
// RFC 4254, section 6, gives the payloads.
func (ch *channel) answer(req *gossh.Request) bool {
	started := ch.finished != nil
	switch req.Type {
	case "pty-req":
		var p struct {
			Term          string
			Columns, Rows uint32
			Rest          []byte `ssh:"rest"`
		}
		if started || ch.pty || gossh.Unmarshal(req.Payload, &p) != nil {
			return false
		}
		ch.noRoom = ch.holdWindow(point(p.Columns, p.Rows))
		ch.pty, ch.term, ch.size = true, clean(p.Term), point(p.Columns, p.Rows)
		ch.resizes = make(chan image.Point, 1)
		return true
	case "window-change":
		var p struct {
			Columns, Rows uint32
			Rest          []byte `ssh:"rest"`
		}
		if !ch.pty || gossh.Unmarshal(req.Payload, &p) != nil || ch.holdWindow(point(p.Columns, p.Rows)) != nil {
			return false
		}
		select {
		case <-ch.resizes:
		default:
		}
		// A dimension of zero says nothing.
		size := point(p.Columns, p.Rows)
		ch.resized = image.Pt(cmp.Or(size.X, ch.resized.X, ch.size.X), cmp.Or(size.Y, ch.resized.Y, ch.size.Y))
		ch.resizes <- ch.resized
		return true
	case "env":
		var p struct{ Name, Value string }
		if started || len(ch.env) >= maxEnv || gossh.Unmarshal(req.Payload, &p) != nil {
			return false
		}
		ch.env = append(ch.env, clean(p.Name+"="+p.Value))
		return true
	case "subsystem", "x11-req", "auth-agent-req@openssh.com":
		ch.conn.refused(reasonForbidden)
	}
	return false
}

// point only keeps a size from overflowing. The screen has its own bounds.
func point(columns, rows uint32) image.Point {
	const huge = 1 << 15
	return image.Pt(int(min(columns, huge)), int(min(rows, huge)))
}

// clean makes a word from the client short and safe to show.
func clean(s string) string {
	return strings.Clone(text.Clean(s[:min(len(s), maxWord)]))
}
