package web

import (
	"bytes"
	"crypto/tls"
	"io"
	"net"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"ssharcade/arcade/internal/gate"
)

// Certified returns TLS settings that get and renew a certificate for one host, and
// keep it in a folder. Let's Encrypt makes its
// check on port 443 of that host. failed is told why a certificate could not be had.
func Certified(host, folder string, failed func(error)) *tls.Config {
	m := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(host), Cache: autocert.DirCache(folder),
	}
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		NextProtos: []string{"http/1.1", acme.ALPNProto},
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			cert, err := m.GetCertificate(hello)
			if err != nil && hello.ServerName == host {
				failed(err)
			}
			return cert, err
		},
	}
}

// unwrap shakes hands if the client begins with TLS. One port takes both, so that
// whoever comes without it can be told where to go.
func (s *Server) unwrap(c *gate.Conn) (*conn, error) {
	if s.cfg.TLS == nil {
		return &conn{Conn: c, gate: c}, nil
	}
	first := make([]byte, 1)
	if _, err := io.ReadFull(c, first); err != nil {
		return nil, err
	}
	whole := reread{c, io.MultiReader(bytes.NewReader(first), c)}
	const handshakeRecord = 22
	if first[0] != handshakeRecord {
		return &conn{Conn: whole, gate: c}, nil
	}
	c.Meter().Spend(gate.SignatureCost, 0)
	secured := tls.Server(whole, s.cfg.TLS)
	return &conn{Conn: secured, gate: c, secure: true}, secured.Handshake()
}

// reread is a connection with what has been read of it put back.
type reread struct {
	net.Conn
	in io.Reader
}

func (r reread) Read(p []byte) (int, error) { return r.in.Read(p) }
