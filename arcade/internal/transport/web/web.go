// Package web is the browser's transport. It serves a page that shows the arcade's
// frames, knows a browser by its cookie, and brings the bytes of a WebSocket to the
// gate. docs/programmers/api.md describes the links and the messages.
package web

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"ssharcade/arcade/internal/gate"
)

const (
	maxHeader = 16 << 10 // Bytes of a request before its body.
	// A socket keeps these buffers. Its keys and most of its frames are far smaller.
	readBuffer, writeBuffer = 512, 2 << 10
	// A connection is kept for the files of one page and no longer, since it counts
	// against its address, which a whole office may share.
	idleTime  = time.Second
	reuseTime = 4 * time.Second
	// drainTime lets a client read a refusal before its unread bytes reset the link.
	drainTime = 500 * time.Millisecond
)

// Config describes the browser door.
type Config struct {
	// Name is the arcade's.
	Name string
	// URL is the public address, such as https://play.example.com, if there is one.
	URL string
	// Proxies are the reverse proxies whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// TLS, if not nil, is for the clients that begin with its handshake.
	TLS *tls.Config
}

// A Server is a [gate.Relayed] transport. It is safe for concurrent use.
//
// It reads requests itself, where an [http.Server] would add goroutines and buffers
// to each connection, and limits beside the gate's.
type Server struct {
	cfg    Config
	assets assets
}

// New returns a server with its files compressed and ready.
func New(cfg Config) (*Server, error) {
	assets, err := loadAssets()
	if err != nil {
		return nil, fmt.Errorf("preparing the browser's files: %w", err)
	}
	return &Server{cfg, assets}, nil
}

// Relays is part of [gate.Relayed].
func (s *Server) Relays() []netip.Prefix { return s.cfg.Proxies }

// Refusal is a whole HTTP response.
func (*Server) Refusal(words string) []byte {
	var out bytes.Buffer
	w := newResponse(nil)
	w.refuse(http.StatusTooManyRequests, words)
	_ = w.send(&out, nil, true) // A buffer does not fail.
	return out.Bytes()
}

// A conn is a connection as HTTP reads and writes it.
type conn struct {
	net.Conn // Inside any TLS.
	gate     *gate.Conn
	secure   bool
	quota    io.LimitedReader // Bounds a header.
	in       *bufio.Reader
}

// Serve answers requests on c, the last of which may open a socket.
func (s *Server) Serve(c *gate.Conn) {
	link, err := s.unwrap(c)
	if err != nil {
		return
	}
	link.quota.R = link.Conn
	link.in = bufio.NewReaderSize(&link.quota, readBuffer)
	for opened := time.Now(); ; {
		// A proxy's next request would be someone else's.
		if last := c.IsRelay() || time.Since(opened) > reuseTime; !s.exchange(link, last) {
			return
		}
		c.Rest()
		_ = link.SetReadDeadline(time.Now().Add(idleTime)) // If these fail, so does the read.
		link.quota.N = maxHeader
		if _, err := link.in.Peek(1); err != nil {
			return
		}
		_ = link.SetReadDeadline(time.Time{})
	}
}

// exchange answers one request, and reports whether another may follow.
func (s *Server) exchange(link *conn, last bool) bool {
	w := newResponse(link)
	link.quota.N = maxHeader - int64(link.in.Buffered())
	r, err := http.ReadRequest(link.in)
	_, broken := errors.AsType[*net.OpError](err)
	switch {
	case err != nil && link.quota.N <= 0:
		w.refuse(http.StatusRequestHeaderFieldsTooLarge, fmt.Sprintf("That request is too long: the limit is %d bytes.", maxHeader))
	case broken, errors.Is(err, io.EOF):
		return false
	case err != nil:
		w.refuse(http.StatusBadRequest, "That is not an HTTP request.")
	case r.Method != http.MethodGet && r.Method != http.MethodHead || r.ContentLength != 0:
		w.Header().Set("Allow", "GET, HEAD")
		w.refuse(http.StatusMethodNotAllowed, "The arcade's pages can only be fetched.")
	default:
		link.quota.N = math.MaxInt64
		link.gate.Step()
		s.route(w, r)
		last = last || r.Close
		return !w.hijacked && w.send(link, r, last) == nil && !last
	}
	if w.send(link, r, true) == nil {
		_ = link.SetReadDeadline(time.Now().Add(drainTime))
		_, _ = io.CopyN(io.Discard, link.Conn, 4*maxHeader)
	}
	return false
}

func (s *Server) route(w *response, r *http.Request) {
	c, ok := s.identify(w, r)
	switch {
	case !ok:
	case strings.HasPrefix(r.URL.Path, staticPath):
		s.assets.serve(w, r)
	case r.URL.Path == socketPath:
		s.serveSocket(w, r, c)
	default:
		s.servePage(w, r, c)
	}
}
