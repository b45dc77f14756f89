package web

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// contentPolicy lets a page use the arcade's own files and socket, and nothing else.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// A response is an [http.ResponseWriter] that is sent whole, in one write.
type response struct {
	link     *conn
	status   int
	header   http.Header
	body     bytes.Buffer
	hijacked bool
}

func newResponse(link *conn) *response {
	return &response{link: link, status: http.StatusOK, header: http.Header{
		"Cache-Control":                {"no-store"},
		"Content-Security-Policy":      {contentPolicy},
		"Cross-Origin-Opener-Policy":   {"same-origin"},
		"Cross-Origin-Resource-Policy": {"same-origin"},
		"Referrer-Policy":              {"no-referrer"}, // A path may name a private room.
		"X-Content-Type-Options":       {"nosniff"},
	}}
}

func (w *response) Header() http.Header         { return w.header }
func (w *response) WriteHeader(status int)      { w.status = status }
func (w *response) Write(p []byte) (int, error) { return w.body.Write(p) }

func (w *response) refuse(status int, words string) { http.Error(w, words, status) }

// Hijack sends the header, and hands the connection to a WebSocket.
func (w *response) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	w.hijacked = true
	out := bufio.NewWriterSize(w.link, writeBuffer)
	fmt.Fprintf(out, "HTTP/1.1 %d %s\r\n", w.status, http.StatusText(w.status))
	_ = w.header.Write(out) // Flush reports a failure.
	fmt.Fprint(out, "\r\n")
	w.header = nil
	return w.link, bufio.NewReadWriter(w.link.in, out), out.Flush()
}

// send writes the answer to r, which is nil if it could not be read.
func (w *response) send(to io.Writer, r *http.Request, last bool) error {
	w.header.Set("Date", time.Now().UTC().Format(http.TimeFormat))
	whole := http.Response{
		StatusCode: w.status, ProtoMajor: 1, ProtoMinor: 1, Header: w.header, Request: r, Close: last,
		Body: io.NopCloser(&w.body), ContentLength: int64(w.body.Len()),
	}
	var out bytes.Buffer
	if err := whole.Write(&out); err != nil {
		return err
	}
	_, err := out.WriteTo(to)
	return err
}
