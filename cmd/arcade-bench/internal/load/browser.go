package load

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"ssharcade/cmd/arcade-bench/internal/term"
)

// Browse makes a visit as the arcade's page does, as a guest and without TLS. No link
// runs a command, so it takes a name and types that.
func Browse(ctx context.Context, v Visit) (*Client, error) {
	link, window := new(Link), cmp.Or(v.Window, term.Usual)
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		conn, err := DialTCP(ctx, v)
		return countedConn{conn, link}, err
	}
	url := fmt.Sprintf("ws://%s/socket?to=/&cols=%d&rows=%d", v.Addr, window.X, window.Y)
	client := &http.Client{Transport: &http.Transport{DialContext: dial}}
	ws, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, fmt.Errorf("connect %s: %w", v.User, err)
	}
	ws.SetReadLimit(-1)
	page := &page{ws: ws}
	c := newClient(v.User, window, page, page, link, func() { _ = ws.CloseNow() })
	for _, step := range []struct{ await, press string }{
		{"Your name", strings.Repeat("\x7f", len("player12345")) + v.User}, {v.User, "\r"},
		{"sign out", "/" + v.Command}, {v.Command, "\r"},
	} {
		if _, err := c.Await(ctx, step.await); err != nil {
			c.Close()
			return nil, err
		}
		c.Press(step.press)
	}
	return c, nil
}

// A page reads frames from a socket, answers its pings and writes keys to it.
type page struct {
	ws     *websocket.Conn
	unread []byte
}

func (p *page) Read(into []byte) (int, error) {
	for len(p.unread) == 0 {
		kind, message, err := p.ws.Read(context.Background())
		if err != nil {
			return 0, io.EOF
		} else if kind == websocket.MessageBinary {
			p.unread = message
		} else if err := p.ws.Write(context.Background(), websocket.MessageText, []byte(`{"ack":true}`)); err != nil {
			return 0, err
		}
	}
	n := copy(into, p.unread)
	p.unread = p.unread[n:]
	return n, nil
}

func (p *page) Write(keys []byte) (int, error) {
	return len(keys), p.ws.Write(context.Background(), websocket.MessageBinary, keys)
}
