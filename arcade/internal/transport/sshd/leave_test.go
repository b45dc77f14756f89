package sshd

import (
	"io"
	"net"
	"testing"
	"time"

	"go.uber.org/goleak"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/people"
)

func leftWith(t *testing.T, s *arcadetest.Screen, words string, status int) {
	t.Helper()
	if got := s.WaitExit(); got != status || !s.Restored() {
		t.Errorf("status %d, want %d; restored: %v", got, status, s.Restored())
	}
	s.WaitFor(words)
}

// The connection stays open throughout, as a ControlMaster's does.
func TestLeavingLeavesNoGoroutine(t *testing.T) {
	f := start(t)
	admin := arcadetest.Dial(t, f.addr, "root", f.admin)
	master := f.guest("ada")
	// A connection may start its goroutines after the client's handshake is over,
	// but has them all once it has answered.
	admin.Run("rooms")
	master.Run("rooms")
	before := goleak.IgnoreCurrent()

	closeChannel := func(line string, pty bool) func(*testing.T) {
		return func(t *testing.T) {
			ch := openChannel(t, master)
			if pty {
				request(t, ch, "pty-req", xterm)
			}
			request(t, ch, "exec", execRequest{line})
			_, err := ch.Read(make([]byte, 1))
			check(t, err)
			check(t, ch.Close())
		}
	}
	screen := func(t *testing.T) *arcadetest.Screen {
		return drawn(arcadetest.Dial(t, f.addr, "bo", nil).Screen("connect4"))
	}
	for name, leave := range map[string]func(*testing.T){
		"closing a screen's channel": closeChannel("", true),
		"closing the API's channel":  closeChannel("api", false),
		"closing an unused channel":  func(t *testing.T) { check(t, openChannel(t, master).Close()) },
		"a one-shot command":         func(*testing.T) { master.Run("help") },
		"the end of a screen's input": func(t *testing.T) {
			ch := openChannel(t, master)
			request(t, ch, "pty-req", xterm)
			request(t, ch, "exec", execRequest{})
			check(t, ch.CloseWrite())
			out, err := io.ReadAll(ch)
			check(t, err)
			contains(t, string(out), altScreen)
			contains(t, string(out), string(people.Goodbye)+"\r\n")
		},
		"Ctrl+C with keys after it": func(t *testing.T) {
			s := screen(t)
			s.Type(arcadetest.CtrlC, "abcdef")
			leftWith(t, s, string(people.Goodbye), 0)
		},
		"Ctrl+C in an endless paste": func(t *testing.T) {
			s := screen(t)
			s.Type("\x1b[200~pasted", arcadetest.CtrlC)
			leftWith(t, s, string(people.Goodbye), 0)
		},
		"a kick": func(t *testing.T) {
			s := screen(t)
			contains(t, admin.Run("kick bo spam").Stdout, "Kicked")
			leftWith(t, s, "An admin kicked you out: spam.", 1)
		},
		"a dropped screen": func(t *testing.T) { screen(t).Drop() },
		"a dropped API":    func(t *testing.T) { arcadetest.Dial(t, f.addr, "cy", nil).API().Drop() },
		"quit in the API": func(t *testing.T) {
			arcadetest.Dial(t, f.addr, "cy", nil).API().Must("quit")
			f.waitSessions(0)
		},
	} {
		t.Run(name, leave)
		f.waitSessions(0)
		f.waitConnections(2)
		// A room may outlive its players for a while.
		if err := goleak.Find(before, goleak.IgnoreAnyFunction("ssharcade/arcade.(*room).run")); err != nil {
			t.Fatalf("after %s: %v", name, err)
		}
	}
}

func TestShutdownSaysGoodbye(t *testing.T) {
	f := start(t)
	screen := drawn(f.guest("ada").Screen(""))
	script := f.guest("bo").Screen("api")
	script.WaitFor("hello")
	f.guest("idle")
	f.link("")
	f.waitConnections(4)

	f.stop(time.Hour) // Nobody needs to be waited for.
	leftWith(t, screen, closing, 0)
	script.WaitFor(closing)
	if n := f.Stats().Connections; n != 0 {
		t.Errorf("%d connections are left", n)
	}
}

func TestShutdownCutsOffAFrozenClient(t *testing.T) {
	f := start(t)
	link := &valve{Conn: f.link("")}
	c, err := handshake(link)
	check(t, err)
	request(t, openChannel(t, c), "exec", execRequest{"api"})
	f.waitSessions(1)
	link.shut(t)

	f.stop(20 * time.Millisecond)
	if n := f.Stats().Connections; n != 0 {
		t.Errorf("%d connections are left", n)
	}
}

func TestServeAfterShutdown(t *testing.T) {
	f := start(t)
	f.stop(0)
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, f.Serve(l, f.transport))
	_, err = l.Accept()
	failsWith(t, err, "closed")
}

func TestRealClients(t *testing.T) {
	f := start(t)
	for _, program := range []arcadetest.Program{arcadetest.OpenSSH, arcadetest.Plink, arcadetest.Dbclient} {
		t.Run(string(program), func(t *testing.T) {
			key := arcadetest.NewKey(t)
			wide := arcadetest.Terminal{Width: 300}
			s := program.Screen(t, arcadetest.Login{Addr: f.addr, User: "ada", Key: key, Command: "profile --json", Terminal: wide})
			s.WaitFor(key.Fingerprint())
			s.WaitExit()

			s = program.Screen(t, arcadetest.Login{Addr: f.addr, User: "bo"})
			s.WaitFor(advice.Guest)
			s.Type(arcadetest.CtrlC)
			leftWith(t, s, string(people.Goodbye), 0)
		})
	}
}

func TestRealClientsAnswerKeepalives(t *testing.T) {
	f := start(t, func(s *setup) { s.Keepalive = 10 * time.Millisecond })
	for _, program := range []arcadetest.Program{arcadetest.OpenSSH, arcadetest.Plink, arcadetest.Dbclient} {
		t.Run(string(program), func(t *testing.T) {
			program.Screen(t, arcadetest.Login{Addr: f.addr, User: "ada", Command: "api"}).WaitFor("hello")
			// Nothing else is sent, and a keepalive only once the last was answered.
			const several = 300
			sent := f.Stats().BytesSent
			eventually(t, "keepalives", func() bool { return f.Stats().BytesSent > sent+several })
		})
		f.waitConnections(0)
	}
}
