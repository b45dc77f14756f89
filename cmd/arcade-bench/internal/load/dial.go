package load

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"image"
	"io"
	"net"

	"golang.org/x/crypto/ssh"

	"ssharcade/cmd/arcade-bench/internal/term"
)

// Cipher is the only one that Dial offers, so that every server uses it.
const Cipher = ssh.CipherAES128GCM

const (
	terminal = "xterm-256color"
	locale   = "en_US.UTF-8"
)

// A Visit is an ssh command line.
type Visit struct {
	Addr, User string
	// Command is empty for the lobby.
	Command string
	// Keyed brings the key that goes with User. Without one, the visitor is a guest.
	Keyed bool
	// Window is zero for the usual size.
	Window image.Point
	// From is the address to come from, if it matters.
	From net.IP

	// The rest is for Go's client. Config is its own, but for the cipher.
	Config ssh.Config
	// Link, if set, counts the traffic.
	Link *Link
}

// Dial makes a visit with Go's SSH client and a terminal.
func Dial(ctx context.Context, v Visit) (*Client, error) {
	v.Link = new(Link)
	conn, err := Connect(ctx, v)
	if err != nil {
		return nil, err
	}
	defer bound(ctx, conn)()
	window := cmp.Or(v.Window, term.Usual)
	s, err := Start(conn, v.Command, window)
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("start the session of %s: %w", v.User, err)
	}
	return newClient(v.User, window, s, s, v.Link, func() { conn.Close() }), nil
}

// bound closes conn if ctx or patience ends before release is called.
func bound(ctx context.Context, conn io.Closer) (release func()) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	return func() { stop(); cancel() }
}

// key is the same for every visit of one user. It is only ever shown to our own child.
func (v Visit) key() ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(v.User))
	return ed25519.NewKeyFromSeed(seed[:])
}

// DialTCP connects, and says nothing.
func DialTCP(ctx context.Context, v Visit) (net.Conn, error) {
	dialer := net.Dialer{Timeout: patience, KeepAlive: -1}
	if v.From != nil {
		dialer.LocalAddr = &net.TCPAddr{IP: v.From}
	}
	conn, err := dialer.DialContext(ctx, "tcp", v.Addr)
	if err != nil {
		return nil, fmt.Errorf("connect %s: %w", v.User, err)
	}
	// Thousands of sockets left in TIME_WAIT would use up the ports.
	_ = conn.(*net.TCPConn).SetLinger(0)
	return conn, nil
}

// Connect logs in, as a guest or with a key. The connection outlives ctx.
func Connect(ctx context.Context, v Visit) (*ssh.Client, error) {
	auth := ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return make([]string, len(questions)), nil
	})
	if v.Keyed {
		signer, _ := ssh.NewSignerFromKey(v.key()) // It cannot fail.
		auth = ssh.PublicKeys(signer)
	}
	conn, err := DialTCP(ctx, v)
	if err != nil {
		return nil, err
	}
	defer bound(ctx, conn)()
	if v.Link != nil {
		conn = countedConn{conn, v.Link}
	}
	v.Config.Ciphers = []string{Cipher}
	transport, channels, requests, err := ssh.NewClientConn(conn, v.Addr, &ssh.ClientConfig{
		Config:          v.Config,
		User:            v.User,
		Auth:            []ssh.AuthMethod{auth},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // The server is our own child.
	})
	if err != nil {
		return nil, fmt.Errorf("connect %s: %w", v.User, err)
	}
	return ssh.NewClient(transport, channels, requests), nil
}

// A Session is a command that is running. Writing to it types.
type Session struct {
	*ssh.Session
	io.Reader
	io.Writer
}

// Start runs a command, or else the lobby, in a window unless that is zero.
func Start(conn *ssh.Client, command string, window image.Point) (s Session, err error) {
	if s.Session, err = conn.NewSession(); err != nil {
		return s, err
	}
	s.Writer, _ = s.StdinPipe() // These fail only after Start.
	s.Reader, _ = s.StdoutPipe()
	if window != (image.Point{}) {
		err = s.RequestPty(terminal, window.Y, window.X, nil)
		_ = s.Setenv("LANG", locale) // A server may refuse, as the floor does.
	}
	if err == nil && command == "" {
		err = s.Shell()
	} else if err == nil {
		err = s.Start(command)
	}
	if err != nil {
		s.Close()
	}
	return s, err
}

// A countedConn is a connection to a server. On loopback, and at these rates,
// one read or write is one packet.
type countedConn struct {
	net.Conn
	link *Link
}

func (c countedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.link.BytesDown.Add(int64(n))
	c.link.PacketsDown.Add(1)
	return n, err
}

func (c countedConn) Write(p []byte) (int, error) {
	c.link.PacketsUp.Add(1)
	return c.Conn.Write(p)
}
