package arcadetest

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/cookiejar"
	"regexp"

	"github.com/coder/websocket"
)

// A Browser does what the arcade's page does, without its script. It keeps cookies.
type Browser struct {
	// Header is sent with every request.
	Header http.Header

	t      T
	server *Server
	client *http.Client
}

// NewBrowser returns one that has never visited the server.
func NewBrowser(t T, server *Server) *Browser {
	jar, _ := cookiejar.New(nil) // It cannot fail.
	dial := func(context.Context, string, string) (net.Conn, error) { return dialLoopback(server.Web) }
	return &Browser{http.Header{}, t, server, &http.Client{Jar: jar, Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}}
}

// A Page is the answer to a request.
type Page struct {
	Status int
	Header http.Header
	Body   string
}

// Get fetches a path.
func (b *Browser) Get(path string) Page {
	b.t.Helper()
	request, err := http.NewRequest(http.MethodGet, "http://"+b.server.Web+path, http.NoBody)
	if err != nil {
		b.t.Fatalf("%v", err)
	}
	request.Header, request.Host = b.Header.Clone(), b.Header.Get("Host")
	response, err := b.client.Do(request)
	if err != nil {
		b.t.Fatalf("%v", err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		b.t.Fatalf("reading %s: %v", path, err)
	}
	return Page{response.StatusCode, response.Header, string(body)}
}

var socketAttribute = regexp.MustCompile(`data-socket="([^"]+)"`)

// Open fetches a page, and opens its socket with any more of a query, such as "&again=1".
func (b *Browser) Open(path, more string) *Socket {
	b.t.Helper()
	tab, err := b.TrySocket(b.socketOf(path) + more)
	if err != nil {
		b.t.Fatalf("%v", err)
	}
	return tab
}

// Link is Open without a screen, for a caller that reads the output itself.
func (b *Browser) Link(path string) Link {
	b.t.Helper()
	_, link, err := b.dial(b.socketOf(path))
	if err != nil {
		b.t.Fatalf("%v", err)
	}
	return link
}

// socketOf fetches a page, and returns the path of its socket.
func (b *Browser) socketOf(path string) string {
	b.t.Helper()
	page := b.Get(path)
	socket := socketAttribute.FindStringSubmatch(page.Body)
	if socket == nil {
		b.t.Fatalf("%s has no socket: %d %s", path, page.Status, page.Body)
	}
	return html.UnescapeString(socket[1])
}

// A Socket is a screen at the end of a socket. Its exit status is the code with which
// that was closed, or [NoStatus].
type Socket struct {
	*Screen
	ws *websocket.Conn
}

// TrySocket opens a socket that may be refused.
func (b *Browser) TrySocket(path string) (*Socket, error) {
	tab, link, err := b.dial(path)
	if err == nil {
		tab.Screen = NewScreen(b.t, Terminal{}, link)
	}
	return tab, err
}

// dial returns a socket that has no screen yet.
func (b *Browser) dial(path string) (*Socket, Link, error) {
	header := http.Header{"Origin": {"http://" + b.server.Web}}
	maps.Copy(header, b.Header)
	//nolint:bodyclose // The library closes it.
	ws, _, err := websocket.Dial(context.Background(), "ws://"+b.server.Web+path, &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: header})
	if err != nil {
		return nil, Link{}, err
	}
	ws.SetReadLimit(-1)
	tab, status := &Socket{ws: ws}, make(chan int, 1)
	output, shown := io.Pipe()
	go func() {
		defer shown.Close()
		for {
			switch kind, message, err := ws.Read(context.Background()); {
			case err != nil:
				status <- int(websocket.CloseStatus(err))
				return
			case kind == websocket.MessageBinary:
				_, _ = shown.Write(message) // The screen reads to the end.
			case json.Valid(message):
				_ = tab.Send(`{"ack":true}`) // If it fails, so does the next read.
			}
		}
	}()
	return tab, Link{
		Keys:   websocket.NetConn(context.Background(), ws, websocket.MessageBinary),
		Output: output,
		Resize: func(w, h int) error { return tab.Send(fmt.Sprintf(`{"size":[%d,%d]}`, w, h)) },
		Wait:   func() int { return <-status },
		Drop:   func() { _ = ws.CloseNow() },
	}, nil
}

// Send sends a text message.
func (t *Socket) Send(message string) error {
	return t.ws.Write(context.Background(), websocket.MessageText, []byte(message))
}
