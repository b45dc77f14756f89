package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/coder/websocket"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/gate"
)

const (
	socketPath = "/socket"
	maxMessage = 64 << 10 // Bytes.
)

// A control is a text message from the page.
type control struct {
	Size   *[2]uint32 `json:"size"`
	Hidden *bool      `json:"hidden"`
	Ack    bool       `json:"ack"`
}

// A socket is one session's WebSocket. Its calls take no context, which would cost
// each frame a timer: the gate closes a connection that is stuck.
type socket struct {
	ws    *websocket.Conn
	life  context.Context // Ends when the page has gone.
	acked chan struct{}
	typed inbox
}

func (s *Server) serveSocket(w *response, r *http.Request, c client) {
	query, g := r.URL.Query(), w.link.gate
	to, ok := parsePlace(query.Get("to"))
	if !ok {
		w.refuse(http.StatusNotFound, "There is no such page.")
		return
	}
	// Only a program sends no origin, and it has nobody else's cookie.
	if origin := strings.ToLower(r.Header.Get("Origin")); origin != "" && origin != c.site.String() && origin != s.cfg.URL {
		g.Refused(gate.ReasonForbidden)
		w.refuse(http.StatusForbidden, "Only the arcade's own page may open its socket.")
		return
	}
	// The library's check of the origin ignores the scheme, and knows nothing of Config.URL.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // It has said why.
	}
	defer func() { _ = ws.CloseNow() }()
	ws.SetReadLimit(maxMessage)
	g.Reached(&c.site)
	g.Redeem(query.Get("code"), c.key())
	g.Admit(gate.Identity{Key: c.key()})

	life, end := context.WithCancel(context.Background())
	defer end()
	k := &socket{ws: ws, life: life, acked: make(chan struct{}, 1)}
	k.typed.arrived.L = &k.typed.mu
	session, err := g.Open(k.ping)
	if err != nil {
		_, _ = io.WriteString(k, err.Error()+"\r\n")
		_ = ws.Close(websocket.StatusPolicyViolation, "")
		return
	}
	defer session.Close()
	visit := gate.Visit{Line: to.Line, In: &k.typed, Out: k, Err: k, Advice: advice, Returns: true, Again: query.Has("again")}
	if to.plain {
		visit.Line = command.Plain + " " + visit.Line
	} else if describeScreen(session, query); g.PrefersPlain(c.key()) {
		visit.Refusal = "You have chosen plain lines: reload this page for them."
	}

	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() {
		code := websocket.StatusNormalClosure
		if session.Run(life, visit) != 0 {
			code = websocket.StatusPolicyViolation
		}
		_ = ws.Close(code, "") // It fails only if the page has gone.
	})
	if fault := k.listen(session); fault != "" {
		g.Refused(gate.ReasonForbidden)
		_ = ws.Close(websocket.StatusUnsupportedData, fault)
	}
	// First, so that a page that may come back is not sent a farewell.
	g.Close()
	end()
	k.typed.close()
}

// describeScreen gives the session the terminal that the page has described.
func describeScreen(session *gate.Session, query url.Values) {
	number := func(name string, otherwise uint64) uint32 {
		n, _ := strconv.ParseUint(query.Get(name), 10, 32) // A wrong one is zero, or the largest.
		return uint32(cmp.Or(n, otherwise))
	}
	session.SetTerminal(gate.BrowserTerm, number("cols", 80), number("rows", 24))
}

// listen takes messages until the page has gone, or says what was wrong with one.
// It never waits on the session, which may be waiting for an ack.
func (k *socket) listen(session *gate.Session) (fault string) {
	var message bytes.Buffer
	for {
		if message.Reset(); message.Cap() > 4*bytes.MinRead {
			message = bytes.Buffer{} // A long paste is not paid for all visit.
		}
		kind, r, err := k.ws.Reader(context.Background())
		if err == nil {
			_, err = message.ReadFrom(r)
		}
		if err != nil {
			return ""
		}
		if kind == websocket.MessageBinary {
			k.typed.add(message.Bytes())
			continue
		}
		var c control
		if json.Unmarshal(message.Bytes(), &c) != nil || c == (control{}) {
			return "a text message is a JSON object with size, hidden or ack"
		}
		if c.Size != nil {
			session.Resize(c.Size[0], c.Size[1])
		}
		if c.Hidden != nil {
			session.Hide(*c.Hidden)
		}
		if c.Ack {
			select {
			case k.acked <- struct{}{}:
			default:
			}
		}
	}
}

// Write sends p as one message.
func (k *socket) Write(p []byte) (int, error) {
	if err := k.ws.Write(context.Background(), websocket.MessageBinary, p); err != nil {
		return 0, err
	}
	return len(p), nil
}

// ping asks the page's script, and not the browser as the protocol's own ping would,
// so that the answer tells that the frames before it have been taken.
func (k *socket) ping() {
	if k.ws.Write(context.Background(), websocket.MessageText, []byte(`{"ping":true}`)) == nil {
		select {
		case <-k.acked:
		case <-k.life.Done():
		}
	}
}

// An inbox holds input until the door reads it. The gate bounds how much.
type inbox struct {
	mu      sync.Mutex
	arrived sync.Cond
	unread  []byte
	closed  bool
}

func (b *inbox) add(p []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.unread = append(b.unread, p...)
	b.arrived.Signal()
}

func (b *inbox) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	b.arrived.Signal()
}

func (b *inbox) Read(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for len(b.unread) == 0 {
		if b.closed {
			return 0, io.EOF
		}
		b.unread = nil
		b.arrived.Wait()
	}
	n := copy(p, b.unread)
	b.unread = b.unread[n:]
	return n, nil
}
