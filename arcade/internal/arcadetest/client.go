package arcadetest

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// A Key is a player's SSH key. Where one is asked for, nil makes a guest.
type Key struct {
	ssh.Signer
	private ed25519.PrivateKey
}

// NewKey returns a new Ed25519 key.
func NewKey(t T) *Key {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatalf("making a key: %v", err)
	}
	signer, err := ssh.NewSignerFromKey(private)
	if err != nil {
		t.Fatalf("making a key: %v", err)
	}
	return &Key{signer, private}
}

// Authorized returns the key's line for an authorized_keys file.
func (k *Key) Authorized() string { return string(ssh.MarshalAuthorizedKey(k.PublicKey())) }

// Fingerprint returns the key's SHA256 fingerprint.
func (k *Key) Fingerprint() string { return ssh.FingerprintSHA256(k.PublicKey()) }

// A Client is one SSH connection, on which any number of sessions can be opened.
type Client struct {
	*ssh.Client
	// HostKey is the key that the server showed.
	HostKey ssh.PublicKey

	t    T
	link *freezer
}

// Dial connects as the holder of key, or as a guest if key is nil.
func Dial(t T, addr, user string, key *Key) *Client {
	t.Helper()
	c, err := TryDial(t, addr, user, key)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return c
}

// TryDial is Dial for a connection that may be refused. The error includes any
// banner that the server sent.
func TryDial(t T, addr, user string, key *Key) (*Client, error) {
	tcp, err := dialLoopback(addr)
	if err != nil {
		return nil, err
	}
	link := &freezer{Conn: tcp}
	c := &Client{t: t, link: link}
	var banner string
	config := &ssh.ClientConfig{
		User:            user,
		Auth:            []ssh.AuthMethod{ssh.KeyboardInteractive(answerNothing)},
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error { c.HostKey = key; return nil },
		BannerCallback:  func(message string) error { banner += message; return nil },
	}
	if key != nil {
		config.Auth = []ssh.AuthMethod{ssh.PublicKeys(key)}
	}
	conn, channels, requests, err := ssh.NewClientConn(link, addr, config)
	if err != nil {
		return nil, fmt.Errorf("connecting to %s as %q: %w %s", addr, user, err, banner)
	}
	c.Client = ssh.NewClient(conn, channels, requests)
	t.Cleanup(func() { c.Close() })
	return c, link.SetDeadline(time.Time{})
}

// dialLoopback returns a link with a deadline for the handshake. Host keys go
// unchecked here, which is sound only on this machine.
func dialLoopback(addr string) (net.Conn, error) {
	if parsed, err := netip.ParseAddrPort(addr); err != nil || !parsed.Addr().IsLoopback() {
		return nil, fmt.Errorf("%q is not a loopback address with a port", addr)
	}
	link, err := net.DialTimeout("tcp", addr, patience)
	if err != nil {
		return nil, err
	}
	return link, link.SetDeadline(time.Now().Add(patience))
}

func answerNothing(_, _ string, questions []string, _ []bool) ([]string, error) {
	if len(questions) > 0 {
		return nil, fmt.Errorf("a guest was asked %q", questions)
	}
	return nil, nil
}

// Drop cuts the TCP link without a word to the server.
func (c *Client) Drop() { c.link.Close() }

// Freeze stops reading from the link, as a laptop does when its lid is shut,
// until Thaw or Drop is called.
func (c *Client) Freeze() { c.link.set(true) }

// Thaw undoes Freeze.
func (c *Client) Thaw() { c.link.set(false) }

// A Result is the outcome of a one-shot command.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// Run does what ssh HOST command does, with no terminal and no input.
func (c *Client) Run(command string) Result {
	c.t.Helper()
	session := c.session()
	defer session.Close()
	var stdout, stderr strings.Builder
	session.Stdout, session.Stderr = &stdout, &stderr
	c.begin(session, command)

	timeout := time.AfterFunc(patience, c.Drop)
	status := exitStatus(session.Wait())
	if !timeout.Stop() || status == NoStatus {
		c.t.Fatalf("%q gave no exit status in %v:\n%s%s", command, patience, &stdout, &stderr)
	}
	return Result{stdout.String(), stderr.String(), status}
}

// Link does what ssh HOST command does, for a caller that reads the output itself.
func (c *Client) Link(command string) Link {
	c.t.Helper()
	session := c.session()
	link := c.linkTo(session)
	c.begin(session, command)
	return link
}

// Screen does what ssh -t HOST command does, on the default [Terminal]. The
// command may be empty.
func (c *Client) Screen(command string) *Screen {
	c.t.Helper()
	return c.ScreenOn(Terminal{}, command)
}

// ScreenOn is Screen on a given terminal.
func (c *Client) ScreenOn(term Terminal, command string) *Screen {
	c.t.Helper()
	term = term.withDefaults()
	session := c.session()
	for _, v := range term.Env {
		name, value, _ := strings.Cut(v, "=")
		_ = session.Setenv(name, value) // Real clients ignore a refusal too.
	}
	link := c.linkTo(session)
	if err := session.RequestPty(term.Term, term.Height, term.Width, nil); err != nil {
		c.t.Fatalf("asking for a terminal: %v", err)
	}
	c.begin(session, command)
	return NewScreen(c.t, term, link)
}

func (c *Client) linkTo(session *ssh.Session) Link {
	c.t.Helper()
	keys, err1 := session.StdinPipe()
	stdout, err2 := session.StdoutPipe()
	stderr, err3 := session.StderrPipe()
	if err := errors.Join(err1, err2, err3); err != nil {
		c.t.Fatalf("opening a session's streams: %v", err)
	}
	return Link{
		Keys:   keys,
		Output: stdout,
		Errors: stderr,
		Resize: func(w, h int) error { return session.WindowChange(h, w) },
		Wait:   func() int { return exitStatus(session.Wait()) },
		Drop:   c.Drop,
	}
}

func (c *Client) session() *ssh.Session {
	c.t.Helper()
	session, err := c.NewSession()
	if err != nil {
		c.t.Fatalf("opening a session: %v", err)
	}
	return session
}

func (c *Client) begin(session *ssh.Session, command string) {
	c.t.Helper()
	var err error
	if command == "" {
		err = session.Shell()
	} else {
		err = session.Start(command)
	}
	if err != nil {
		c.t.Fatalf("starting %q: %v", command, err)
	}
}

// NoStatus is the exit status of a session that ended without one.
const NoStatus = -1

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	if err != nil {
		return NoStatus
	}
	return 0
}
