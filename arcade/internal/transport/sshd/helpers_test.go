package sshd

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/gate"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/keys"
)

const (
	patience  = 15 * time.Second
	altScreen = "\x1b[?1049h"
	// What the gate says and allows.
	full                           = "The arcade is full. Try again in a few minutes."
	broken                         = "Something went wrong in the arcade. Please connect again."
	dumb                           = "This terminal cannot draw the arcade, as its TERM is dumb. Use another, or play in lines of text: "
	maxChannels, minExtras, maxEnv = 10, 16, 64
	promptTime, unusedTime         = 50 * time.Second, 30 * time.Second
	receiptFrames, maxAhead        = 32, 32 << 10

	closing = "The arcade is closing."
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}

// A fixture is a server with a real arcade behind it.
type fixture struct {
	*gate.Gate
	cfg        gate.Config
	transport  *spy
	t          testing.TB
	addr       string
	dial       func() (net.Conn, error)
	admin      *arcadetest.Key
	adminsFile string
	log        *syncBuffer
}

// A setup is what a test may change before its server starts.
type setup struct {
	gate.Config
	gate.Limits
	listener net.Listener
}

// A fakeScreen takes the place of the real ones.
type fakeScreen func(context.Context, wire.Terminal)

func (s fakeScreen) Run(env command.Env, t wire.Terminal, _ wire.Look, _ command.Request) error {
	s(env.Session.Context(), t)
	return nil
}

// A spy is the transport, and remembers its newest connection.
type spy struct {
	*Server
	newest atomic.Pointer[gate.Conn]
}

func (s *spy) Serve(c *gate.Conn) {
	s.newest.Store(c)
	s.Server.Serve(c)
}

// start serves on loopback, and sweeps often.
func start(t testing.TB, adjust ...func(*setup)) *fixture {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	dial := func() (net.Conn, error) {
		link, err := net.Dial("tcp", l.Addr().String())
		if err != nil {
			return nil, err
		}
		return link, link.SetDeadline(time.Now().Add(patience))
	}
	sweepOften := func(s *setup) { s.Sweep = 10 * time.Millisecond }
	return startOn(t, l, dial, append([]func(*setup){sweepOften}, adjust...)...)
}

// startOn serves until the test ends, and then checks that no goroutine is left.
func startOn(t testing.TB, l net.Listener, dial func() (net.Conn, error), adjust ...func(*setup)) *fixture {
	t.Helper()
	before := goleak.IgnoreCurrent()
	t.Cleanup(func() { goleak.VerifyNone(t, before) })

	f := &fixture{t: t, dial: dial, admin: arcadetest.NewKey(t), log: new(syncBuffer)}
	log := slog.New(slog.NewTextHandler(f.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	admins, path := keyList(t, f.admin)
	f.adminsFile = path
	st, err := store.Open(t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, st.Close()) })
	var defs []*game.Def
	for _, cabinet := range arcadetest.Cabinets() {
		defs = append(defs, cabinet.Game)
	}
	a, err := arcade.New(arcade.Config{Games: defs, Store: st, Log: log, IsAdmin: admins.Allows, Private: true})
	check(t, err)

	su := setup{Limits: gate.DefaultLimits, listener: l, Config: gate.Config{
		Arcade: a, Store: st, Log: log, Admins: admins,
		Screens:        tui.New(tui.Config{Name: "Test Arcade", Cabinets: arcadetest.Cabinets()}),
		MaxConnections: 2000, MaxPerAddress: 200,
	}}
	for _, f := range adjust {
		f(&su)
	}
	f.addr = su.listener.Addr().String()
	su.Config.Limits = su.Limits
	f.cfg = su.Config
	f.Gate, err = gate.New(f.cfg)
	check(t, err)
	server, err := New(arcadetest.NewKey(t))
	check(t, err)
	f.transport = &spy{Server: server}

	served := make(chan error, 1)
	go func() { served <- f.Serve(su.listener, f.transport) }()
	t.Cleanup(func() {
		f.stop(0)
		check(t, <-served)
	})
	return f
}

// stop shuts down as a host does, giving clients that long to hear of it.
func (f *fixture) stop(grace time.Duration) {
	f.cfg.Arcade.Close(closing)
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	f.Shutdown(ctx)
}

func (f *fixture) guest(user string) *arcadetest.Client {
	f.t.Helper()
	return arcadetest.Dial(f.t, f.addr, user, nil)
}

// link opens a connection and sends the given opening, if any.
func (f *fixture) link(opening string) net.Conn {
	f.t.Helper()
	link, err := f.dial()
	check(f.t, err)
	f.t.Cleanup(func() { link.Close() })
	_, err = io.WriteString(link, opening)
	check(f.t, err)
	return link
}

// handshake logs in over link, as a guest unless methods are given.
func handshake(link net.Conn, methods ...gossh.AuthMethod) (*gossh.Client, error) {
	if len(methods) == 0 {
		methods = []gossh.AuthMethod{asGuest}
	}
	return handshakeWith(link, &gossh.ClientConfig{User: "ada", Auth: methods, HostKeyCallback: gossh.InsecureIgnoreHostKey()})
}

func handshakeWith(link net.Conn, config *gossh.ClientConfig) (*gossh.Client, error) {
	c, channels, requests, err := gossh.NewClientConn(link, "", config)
	if err != nil {
		return nil, err
	}
	return gossh.NewClient(c, channels, requests), nil
}

var asGuest = gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

// answer runs a command and returns all that it printed, and how it failed.
func answer(c *gossh.Client, command string) (string, error) {
	session, err := c.NewSession()
	if err != nil {
		return "", err
	}
	defer session.Close()
	out, err := session.CombinedOutput(command)
	return string(out), err
}

// openChannel opens a session in which nothing is read unless the test does it.
func openChannel(t testing.TB, c gossh.Conn) gossh.Channel {
	t.Helper()
	ch, requests, err := c.OpenChannel("session", nil)
	check(t, err)
	go gossh.DiscardRequests(requests)
	return ch
}

// request reports whether the server grants a request with the given payload.
func request[P any](t testing.TB, ch gossh.Channel, kind string, payload P) bool {
	t.Helper()
	ok, err := ch.SendRequest(kind, true, gossh.Marshal(payload))
	check(t, err)
	return ok
}

type (
	execRequest struct{ Command string }
	envRequest  struct{ Name, Value string }
	sizeRequest struct{ Columns, Rows, Width, Height uint32 }
	ptyRequest  struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
)

var xterm = ptyRequest{Term: "xterm", Columns: 80, Rows: 24}

func drawn(s *arcadetest.Screen) *arcadetest.Screen {
	s.WaitUntil("a first frame", func(text string) bool { return strings.TrimSpace(text) != "" })
	return s
}

func (f *fixture) waitRefused(why gate.Reason, n uint64) {
	f.t.Helper()
	eventually(f.t, "a refusal for "+string(why), func() bool { return f.Stats().Refused[why] >= n })
}

func (f *fixture) waitConnections(n int) {
	f.t.Helper()
	eventually(f.t, "connections to open or close", func() bool { return f.Stats().Connections == n })
}

func (f *fixture) waitSessions(n int) {
	f.t.Helper()
	eventually(f.t, "sessions to start or end", func() bool { return f.cfg.Arcade.Stats().Sessions == n })
}

func eventually(t testing.TB, what string, ready func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !ready(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %v for %s", patience, what)
		}
	}
}

func keyList(t testing.TB, listed ...*arcadetest.Key) (list *keys.List, path string) {
	t.Helper()
	var lines string
	for _, key := range listed {
		lines += key.Authorized()
	}
	path = filepath.Join(t.TempDir(), "keys")
	check(t, os.WriteFile(path, []byte(lines), 0o600))
	list, err := keys.OpenList(path, nil)
	check(t, err)
	return list, path
}

func check(t testing.TB, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

func contains(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("no %q in %q", want, got)
	}
}

func failsWith(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", want)
	}
	contains(t, err.Error(), want)
}

type syncBuffer struct {
	mu sync.Mutex
	b  strings.Builder
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.b.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.b.String()
}

// A valve is a link whose reading can be stopped, as when a network fails.
type valve struct {
	net.Conn
	mu sync.Mutex
}

func (v *valve) Read(p []byte) (int, error) {
	n, err := v.Conn.Read(p)
	v.mu.Lock()
	defer v.mu.Unlock()
	return n, err
}

// shut stops all reading until the result is called or the test ends.
func (v *valve) shut(t testing.TB) (reopen func()) {
	v.mu.Lock()
	reopen = sync.OnceFunc(v.mu.Unlock)
	t.Cleanup(reopen)
	return reopen
}
