package gate

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

// These tests use a transport of their own, on a fake clock. Those of package
// sshd put the gate behind real clients.

// lines is a whole transport. A client sends its command line, and is a guest.
type lines struct {
	// run, if set, takes the place of the doors.
	run func(*Session)
}

func (lines) Refusal(words string) []byte { return []byte(words) }

func (l lines) Serve(c *Conn) {
	in := bufio.NewReader(c)
	line, err := in.ReadString('\n')
	if err != nil {
		return
	}
	c.Admit(Identity{})
	s, err := c.Open(func() {})
	if err != nil {
		fmt.Fprintln(c, err)
		return
	}
	defer s.Close()
	if l.run != nil {
		l.run(s)
		return
	}
	s.Run(context.Background(), Visit{User: "ada", Line: line, In: in, Out: c, Err: c})
}

type noScreens struct{}

func (noScreens) Run(command.Env, wire.Terminal, wire.Look, command.Request) error {
	return errors.New("no screens")
}

// A pipeEnd passes for a TCP connection.
type pipeEnd struct {
	net.Conn
	from netip.Addr
}

func (pipeEnd) LocalAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.0.2.1:22"))
}
func (p pipeEnd) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(netip.AddrPortFrom(p.from, 1)) }

// withGate runs test with a gate that has a real arcade behind it.
func withGate(t *testing.T, cfg Config, test func(*testing.T, *Gate)) {
	synctest.Test(t, func(t *testing.T) {
		var err error
		cfg.Store, err = store.Open(t.TempDir())
		check(t, err)
		defer cfg.Store.Close()
		cfg.Arcade, err = arcade.New(arcade.Config{Games: []*game.Def{snake.Game}, Store: cfg.Store})
		check(t, err)
		cfg.Screens = noScreens{}
		g, err := New(cfg)
		check(t, err)
		g.work.Go(g.sweep)
		defer func() {
			cfg.Arcade.Close("")
			ctx, cancel := context.WithCancel(context.Background())
			cancel()
			g.Shutdown(ctx)
		}()
		test(t, g)
	})
}

// dial sends opening over a new link, and waits until the gate has done what it can.
func dial(t *testing.T, g *Gate, over lines, opening string) net.Conn {
	return dialFrom(t, g, "192.0.2.1", over, opening)
}

func dialFrom(t *testing.T, g *Gate, from string, over lines, opening string) net.Conn {
	client, server := net.Pipe()
	t.Cleanup(func() { client.Close() })
	g.sockets <- struct{}{}
	g.accept(pipeEnd{server, netip.MustParseAddr(from)}, over)
	go func() { _, _ = io.WriteString(client, opening) }()
	synctest.Wait()
	return client
}

func wantAnswer(t *testing.T, link net.Conn, want string) {
	t.Helper()
	got, err := io.ReadAll(link)
	if check(t, err); !strings.Contains(string(got), want) {
		t.Errorf("no %q in %q", want, got)
	}
}

func check(t *testing.T, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

func TestAnyTransportReachesTheDoors(t *testing.T) {
	withGate(t, Config{}, func(t *testing.T, g *Gate) {
		for line, want := range map[string]string{
			"":                         "play GAME",
			" ROOMS  --Json\r":         "[]\n",
			"plain rooms --json":       "[]\n",
			"\x1b[31mromos":            "did you mean rooms?",
			"snake":                    "ssh -t 192.0.2.1 snake",
			"Plain romos\nquit":        "Sorry: unknown command",
			"api\nquit":                `"type":"hello"`,
			"API  bot\nquit":           `"bot":true`,
			strings.Repeat("x", 5_000): command.ErrTooLong.Error(),
		} {
			wantAnswer(t, dial(t, g, lines{}, line+"\n"), want)
		}
	})
}

func TestAnyTransportMeetsTheLimits(t *testing.T) {
	for want, cfg := range map[string]Config{full: {MaxConnections: 1}, "the limit is 1.": {MaxPerAddress: 1}} {
		withGate(t, cfg, func(t *testing.T, g *Gate) {
			dial(t, g, lines{}, "api\n")
			wantAnswer(t, dial(t, g, lines{}, "rooms\n"), want)
		})
	}
}

func TestASlowHandshakeKeepsItsTurnOnlyOnABusyMachine(t *testing.T) {
	withGate(t, Config{}, func(t *testing.T, g *Gate) {
		dial(t, g, lines{}, "slow")
		for range busySteps {
			wantAnswer(t, dial(t, g, lines{}, "rooms --json\n"), "[]")
		}
		time.Sleep(DefaultLimits.Turn)
		if synctest.Wait(); len(g.turns) != 1 {
			t.Error("the turn was lost while others advanced")
		}
		time.Sleep(DefaultLimits.Turn)
		if synctest.Wait(); len(g.turns) != 0 {
			t.Error("the turn was kept while nobody advanced")
		}
	})
}

func TestTheClockStopsInTheQueue(t *testing.T) {
	limits := DefaultLimits
	limits.Turns = 1
	withGate(t, Config{Limits: limits}, func(t *testing.T, g *Gate) {
		g.turns <- struct{}{}
		time.AfterFunc(time.Hour, func() { <-g.turns })
		began := time.Now()
		wantAnswer(t, dial(t, g, lines{}, "rooms --json\n"), "[]")
		if took := time.Since(began); took != time.Hour {
			t.Errorf("it took %v, want an hour", took)
		}
	})
}

func TestAddressesAreForgotten(t *testing.T) {
	withGate(t, Config{MaxPerAddress: 32}, func(t *testing.T, g *Gate) {
		wantAnswer(t, dial(t, g, lines{}, "rooms --json\n"), "[]")
		time.Sleep(2 * DefaultLimits.Sweep)
		g.mu.Lock()
		defer g.mu.Unlock()
		if n := len(g.networks) + len(g.conns) + g.pending.Len() + g.places; n != 0 {
			t.Errorf("%d things are remembered", n)
		}
	})
}

// A stuck writer blocks until its connection closes.
type stuck struct{ c *Conn }

func (w stuck) Write([]byte) (int, error) {
	<-w.c.closed
	return 0, net.ErrClosed
}

func TestEveryWriterIsWatched(t *testing.T) {
	for name, writer := range map[string]func(*Session) io.Writer{
		"output": (*Session).stdout,
		"errors": (*Session).stderr,
		"frames": func(s *Session) io.Writer { return &pacer{s: s} },
		"socket": func(s *Session) io.Writer { return s.conn },
	} {
		withGate(t, Config{}, func(t *testing.T, g *Gate) {
			failed := make(chan error)
			dial(t, g, lines{run: func(s *Session) {
				s.life, s.visit = context.Background(), Visit{Out: stuck{s.conn}, Err: stuck{s.conn}}
				s.conn.countRunning(+1)
				_, err := writer(s).Write([]byte("unread"))
				failed <- err
			}}, "\n")
			if err, n := <-failed, g.Stats().Refused[ReasonStalled]; err == nil || n != 1 {
				t.Errorf("%s: error %v, and %d stalls", name, err, n)
			}
		})
	}
}

func TestWordsFromTheClientAreCleanedAndCapped(t *testing.T) {
	const nasty = "\x1b]0;title\a\u202e\xff\u009b"
	var s Session
	s.SetTerminal("xterm\x1b[2J\u202e\xff", 1<<32-1, 24)
	for range 2 * maxEnv {
		s.Setenv("LANG", nasty+strings.Repeat("x", 5000))
	}
	if s.term != "xterm" || s.size != image.Pt(1<<15, 24) || len(s.env) != maxEnv {
		t.Errorf("TERM %q, size %v and %d variables", s.term, s.size, len(s.env))
	}
	if v := s.env[0]; len(v) > maxWord || strings.TrimRight(v, "x") != "LANG=" {
		t.Errorf("kept the variable %q", v)
	}
}

func TestABadPublicHostIsRefused(t *testing.T) {
	for _, bad := range []string{"host:port", "host:70000", "ssh://host", "two words"} {
		if _, err := parsePublicHost(bad); err == nil || !strings.Contains(err.Error(), bad) {
			t.Errorf("%q gave %v", bad, err)
		}
	}
}

func TestOnlyAFailedScreenIsLogged(t *testing.T) {
	var log strings.Builder
	s := Session{conn: &Conn{g: &Gate{cfg: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}}}}
	for _, err := range []error{nil, io.EOF, fmt.Errorf("writing: %w", errGone)} {
		if words, status := s.farewell(err, nil); words != string(people.Goodbye) || status != 0 {
			t.Errorf("%v gave %q and status %d", err, words, status)
		}
	}
	if words, status := s.farewell(errors.New("panic: boom"), nil); words != broken || status != 1 {
		t.Errorf("a panic gave %q and status %d", words, status)
	}
	if strings.Count(log.String(), "a screen failed") != 1 {
		t.Errorf("logged %q", log.String())
	}
}
