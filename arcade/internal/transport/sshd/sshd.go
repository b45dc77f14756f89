// Package sshd is the SSH transport. It proves a visitor's key, and brings the
// bytes and the window's size of each session to the gate. It offers nothing else.
package sshd

import (
	"encoding/binary"
	"fmt"
	"sync/atomic"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/gate"
)

// version is how the server introduces itself.
const version = "SSHArcade"

// A Server is a [gate.Transport]. It is safe for concurrent use.
type Server struct{ ssh *ssh.Server }

// New returns a server that identifies itself with hostKey.
func New(hostKey gossh.Signer) (*Server, error) {
	srv, err := wish.NewServer(withAuth(hostKey), withChannels, wish.WithMiddleware(run))
	if err != nil {
		return nil, fmt.Errorf("setting up the SSH server: %w", err)
	}
	return &Server{srv}, nil
}

// Serve speaks SSH on c until it closes.
func (s *Server) Serve(c *gate.Conn) { s.ssh.HandleConn(&conn{Conn: c}) }

// A conn is a connection as the SSH library reads and writes it.
type conn struct {
	*gate.Conn
	banner    gossh.ServerPreAuthConn // Nil once a refusal has been explained.
	writes    atomic.Int64
	rejecting atomic.Int32
}

// Write notes when the host key has gone out, since the client may then ask its
// user to confirm it.
func (c *conn) Write(p []byte) (int, error) {
	const hostKeyWrite = 3 // After the version and the list of algorithms.
	if c.writes.Add(1) == hostKeyWrite {
		c.Prompting(true)
	}
	return c.Conn.Write(p)
}

// Refusal turns a client away in words, at no cost in cryptography: the
// protocol allows its message of disconnection before any key is agreed.
func (*Server) Refusal(words string) []byte {
	const tooManyConnections = 12 // RFC 4253, section 11.1.
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: words})

	// A packet is its length, that of its padding, the payload and at least four
	// bytes of padding, and comes to a multiple of eight.
	padding := 4 + (8-(4+1+len(payload)+4)%8)%8
	out := []byte("SSH-2.0-" + version + "\r\n")
	out = binary.BigEndian.AppendUint32(out, uint32(1+len(payload)+padding))
	out = append(out, byte(padding))
	out = append(out, payload...)
	return append(out, make([]byte, padding)...)
}
