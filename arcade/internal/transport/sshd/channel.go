package sshd

import (
	"context"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/gate"
)

// maxRejecting bounds the refusals of channels that a client has yet to read.
const maxRejecting = 256

// A channel is one session of a connection, which may have several. It answers
// the client's requests itself and shows the library only the one that starts
// the session, because the library would keep every variable, agree to forward
// an agent, block on a resize, and copy each frame twice.
type channel struct {
	ssh.Context // The connection's, which is how the middleware finds the channel.
	conn        *conn
	raw         gossh.Channel

	session  *gate.Session
	life     context.Context // Ends when the channel or the connection closes.
	finished chan struct{}   // Made when the session starts, closed when it ends.
}

func channelOf(session ssh.Session) *channel { return session.Context().(*channel) }

func withChannels(srv *ssh.Server) error {
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{
		"session": serveChannel,
		"default": func(_ *ssh.Server, _ *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
			connOf(ctx).Refused(gate.ReasonForbidden)
			connOf(ctx).reject(request, gossh.Prohibited, "this arcade offers games and nothing else")
		},
	}
	srv.RequestHandlers = map[string]ssh.RequestHandler{
		// Every other request is refused as well, but uncounted.
		"tcpip-forward": func(ctx ssh.Context, _ *ssh.Server, _ *gossh.Request) (bool, []byte) {
			connOf(ctx).Refused(gate.ReasonForbidden)
			return false, nil
		},
	}
	return nil
}

// reject refuses a channel. Each refusal holds a goroutine until it is written.
func (c *conn) reject(request gossh.NewChannel, code gossh.RejectionReason, words string) {
	defer c.rejecting.Add(-1)
	if c.rejecting.Add(1) > maxRejecting {
		c.HangUp(gate.ReasonFlood)
		return
	}
	_ = request.Reject(code, words) // It fails only if the client has gone.
}

func serveChannel(srv *ssh.Server, peer *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	c := connOf(ctx)
	// Clients refuse a keepalive, which is answer enough.
	session, err := c.Open(func() { _, _, _ = peer.SendRequest("keepalive@openssh.com", true, nil) })
	if err != nil {
		c.reject(request, gossh.ResourceShortage, err.Error())
		return
	}
	defer session.Close()
	raw, requests, err := request.Accept()
	if err != nil {
		return
	}
	life, end := context.WithCancel(context.Background())
	ch := &channel{Context: ctx, conn: c, raw: raw, session: session, life: life}
	// The whole connection waits on this loop, so it never waits on the session.
	for req := range requests {
		if ch.finished != nil || req.Type != "shell" && req.Type != "exec" {
			_ = req.Reply(ch.answer(req), nil) // If the client has gone, the loop ends.
			continue
		}
		ch.finished = make(chan struct{})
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

// run is the one middleware: it hands a session to the gate.
func run(ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		ch, line := channelOf(session), session.RawCommand()
		defer close(ch.finished)
		status := ch.session.Run(ch.life, gate.Visit{
			User: session.User(), Line: line, In: ch.raw, Out: ch.raw, Err: ch.raw.Stderr(),
			Advice: advice, Refusal: otherTool(line, ch.conn.Address()),
		})
		// These fail only if the client has gone.
		_ = session.CloseWrite()
		_ = session.Exit(status)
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
		return !started && gossh.Unmarshal(req.Payload, &p) == nil && ch.session.SetTerminal(p.Term, p.Columns, p.Rows)
	case "window-change":
		var p struct {
			Columns, Rows uint32
			Rest          []byte `ssh:"rest"`
		}
		return gossh.Unmarshal(req.Payload, &p) == nil && ch.session.Resize(p.Columns, p.Rows)
	case "env":
		var p struct{ Name, Value string }
		return !started && gossh.Unmarshal(req.Payload, &p) == nil && ch.session.Setenv(p.Name, p.Value)
	case "subsystem", "x11-req", "auth-agent-req@openssh.com":
		ch.conn.Refused(gate.ReasonForbidden)
	}
	return false
}
