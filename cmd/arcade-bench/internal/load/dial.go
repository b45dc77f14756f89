package load

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"fmt"
	"image"
	"net"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/cmd/arcade-bench/internal/term"
)

// Cipher is the only one that Dial offers, so that every server uses it.
const Cipher = ssh.CipherAES128GCM

const (
	terminal = "xterm-256color"
	locale   = "en_US.UTF-8"
)

// A Visit is an ssh command line with a terminal.
type Visit struct {
	Addr, User string
	// Command is empty for the lobby.
	Command string
	// Keyed brings a new key. Without one, the visitor is a guest.
	Keyed bool
	// Window is zero for the usual size, which is the only one that OpenSSH is given.
	Window image.Point
}

// Dial makes a visit with Go's SSH client.
func Dial(ctx context.Context, v Visit) (*Client, error) {
	dialer := net.Dialer{Timeout: patience, KeepAlive: -1}
	conn, err := dialer.DialContext(ctx, "tcp", v.Addr)
	if err != nil {
		return nil, fmt.Errorf("connect %s: %w", v.User, err)
	}
	// Thousands of sockets left in TIME_WAIT would use up the ports.
	_ = conn.(*net.TCPConn).SetLinger(0)
	hangUp := func() { conn.Close() }
	defer context.AfterFunc(ctx, hangUp)()
	defer time.AfterFunc(patience, hangUp).Stop()

	c, err := open(countedConn{conn, new(link)}, v)
	if err != nil {
		hangUp()
		return nil, fmt.Errorf("connect %s: %w", v.User, err)
	}
	return c, nil
}

// login opens a session, as a guest or with a new key.
func login(conn net.Conn, v Visit) (*ssh.Session, error) {
	auth := ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return make([]string, len(questions)), nil
	})
	if v.Keyed {
		_, key, err := ed25519.GenerateKey(nil)
		if err != nil {
			return nil, err
		}
		signer, err := ssh.NewSignerFromKey(key)
		if err != nil {
			return nil, err
		}
		auth = ssh.PublicKeys(signer)
	}
	transport, channels, requests, err := ssh.NewClientConn(conn, v.Addr, &ssh.ClientConfig{
		Config:          ssh.Config{Ciphers: []string{Cipher}},
		User:            v.User,
		Auth:            []ssh.AuthMethod{auth},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // The server is our own child.
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(transport, channels, requests).NewSession()
}

func open(conn countedConn, v Visit) (*Client, error) {
	session, err := login(conn, v)
	if err != nil {
		return nil, err
	}
	keys, err := session.StdinPipe()
	if err != nil {
		return nil, err
	}
	screen, err := session.StdoutPipe()
	if err != nil {
		return nil, err
	}
	window := cmp.Or(v.Window, term.Usual)
	if err := session.RequestPty(terminal, window.Y, window.X, nil); err != nil {
		return nil, err
	}
	_ = session.Setenv("LANG", locale) // A server may refuse, as the floor does.
	if v.Command == "" {
		err = session.Shell()
	} else {
		err = session.Start(v.Command)
	}
	if err != nil {
		return nil, err
	}
	return newClient(v.User, window, screen, keys, conn.link, func() { conn.Close() }), nil
}

// A countedConn is a connection to a server. On loopback, and at these rates,
// one read or write is one packet.
type countedConn struct {
	net.Conn
	link *link
}

func (c countedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.link.bytesDown.Add(int64(n))
	c.link.packetsDown.Add(1)
	return n, err
}

func (c countedConn) Write(p []byte) (int, error) {
	c.link.packetsUp.Add(1)
	return c.Conn.Write(p)
}
