package sshd

import (
	"context"
	"image"
	"io"
	"net"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/gate"
)

func TestOneShot(t *testing.T) {
	c := start(t).guest("ada")
	for _, tt := range []struct {
		line, stdout, stderr string
		status               int
	}{
		{line: "", stdout: "play GAME"},
		{line: "rooms --json", stdout: "[]\n"},
		{line: "snake", stderr: "ssh -t -p", status: 1},
		{line: "romos", stderr: "rooms", status: 1},
		{line: "sh -c id", stderr: "unknown command", status: 1},
		{line: "uname -a", stderr: "unknown command", status: 1},
		{line: "api" + strings.Repeat(" ", command.MaxLine), stderr: command.ErrTooLong.Error(), status: 1},
	} {
		got := c.Run(tt.line)
		contains(t, got.Stdout, tt.stdout)
		contains(t, got.Stderr, tt.stderr)
		if got.Status != tt.status || (got.Stdout == "") != (tt.stdout == "") || strings.Contains(got.Stdout, "\r") {
			t.Errorf("%.20q gave %+v", tt.line, got)
		}
	}
}

func TestTerminalsThatAreNotDrawnOn(t *testing.T) {
	c := start(t).guest("ada")
	for _, tt := range []struct {
		term, line, want string
		status           int
	}{
		{"xterm", "rooms --JSON", "[]\r\n", 0},
		{"xterm", "romos", "rooms", 1},
		{"dumb", "", dumb + "ssh ", 1},
		{"DUMB", "snake", dumb, 1},
		{"dumb", "help", "play GAME", 0},
	} {
		s := c.ScreenOn(arcadetest.Terminal{Term: tt.term}, tt.line)
		if status := s.WaitExit(); status != tt.status || strings.Contains(s.Raw(), "\x1b") {
			t.Errorf("%q on %s gave status %d and %q", tt.line, tt.term, status, s.Raw())
		}
		contains(t, s.Raw(), tt.want)
	}
}

func TestAPIAnswersEverythingBeforeTheEndOfInput(t *testing.T) {
	session, err := start(t).guest("ada").NewSession()
	check(t, err)
	const lines = 500
	session.Stdin = strings.NewReader(strings.Repeat("rooms\n", lines))
	out, err := session.Output(" API ")
	check(t, err)
	if n := strings.Count(string(out), `"type":"ok"`); n != lines {
		t.Errorf("%d answers to %d lines", n, lines)
	}
}

func TestAPIOnATerminal(t *testing.T) {
	s := start(t).guest("ada").Screen("api")
	s.WaitFor(`"hello"`)
	s.Type("rooms", arcadetest.Enter)
	s.WaitFor(`{"type":"ok","data":[]}`)
	s.Type(arcadetest.CtrlC)
	if status := s.WaitExit(); status != 0 || strings.Contains(s.Raw(), "\x1b") {
		t.Errorf("status %d after %q", status, s.Raw())
	}
}

func TestLinesToPaste(t *testing.T) {
	for public, want := range map[string]string{
		"":                   "ssh -t -p PORT localhost snake",
		"arcade.example":     "ssh -t -p PORT arcade.example snake",
		"arcade.example:22":  "ssh -t arcade.example snake",
		"2001:db8::1":        "ssh -t -p PORT 2001:db8::1 snake",
		"[2001:db8::1]:2022": "ssh -t -p 2022 2001:db8::1 snake",
	} {
		t.Run(public, func(t *testing.T) {
			f := start(t, func(s *setup) { s.PublicHost = public })
			_, port, _ := net.SplitHostPort(f.addr)
			contains(t, f.guest("ada").Run("snake").Stderr, strings.Replace(want, "PORT", port, 1))
		})
	}
}

func TestNothingButGames(t *testing.T) {
	f := start(t)
	c := f.guest("ada")

	_, err := c.Dial("tcp", f.addr)
	failsWith(t, err, "games and nothing else")
	for _, kind := range []string{"direct-streamlocal@openssh.com", "tun@openssh.com", "x11"} {
		_, _, err := c.OpenChannel(kind, nil)
		failsWith(t, err, "games and nothing else")
	}
	_, err = c.Listen("tcp", "127.0.0.1:0")
	failsWith(t, err, "denied")
	_, err = c.ListenUnix(t.TempDir() + "/socket")
	failsWith(t, err, "denied")

	ch := openChannel(t, c)
	for _, kind := range []string{"subsystem", "auth-agent-req@openssh.com", "x11-req", "signal", "break", "pty-req", "window-change"} {
		if request(t, ch, kind, struct{ Name string }{"sftp"}) {
			t.Errorf("%s was granted", kind)
		}
	}
	if !request(t, ch, "exec", execRequest{"api"}) || request(t, ch, "exec", execRequest{"api"}) {
		t.Error("a channel must still run one command, and only one")
	}
	if n := f.Stats().Refused[gate.ReasonForbidden]; n != 8 {
		t.Errorf("%d refusals were counted, want 8", n)
	}
}

func TestVariablesAreCapped(t *testing.T) {
	raw := openChannel(t, start(t).guest("ada"))
	for i := range 2 * maxEnv {
		if granted := request(t, raw, "env", envRequest{"LANG", "C"}); granted != (i < maxEnv) {
			t.Fatalf("variable %d: granted = %v", i, granted)
		}
	}
}

func TestUserNameIsCleanedForTheLog(t *testing.T) {
	f := start(t)
	f.guest("\x1b[31mada\u202e\n" + strings.Repeat("x", 10000)).Run("join secret-room")
	eventually(t, "the visit to be logged", func() bool { return strings.Contains(f.log.String(), "msg=visit") })
	log := f.log.String()
	contains(t, log, `level=DEBUG msg=visit user="ada xxx`)
	if len(log) > 1000 || strings.Contains(log, "secret-room") {
		t.Errorf("logged %q", log)
	}
}

func TestResizeFloodAtEveryDoor(t *testing.T) {
	f := start(t)
	for _, line := range []string{"", "api", "help --json", "never started"} {
		c := f.guest("ada")
		ch := openChannel(t, c)
		go func() { _, _ = io.Copy(io.Discard, ch) }()
		request(t, ch, "pty-req", xterm)
		flood := func() {
			for i := range uint32(500) {
				// A one-shot command may have ended already.
				_, _ = ch.SendRequest("window-change", false, gossh.Marshal(sizeRequest{Columns: i * i, Rows: i}))
			}
		}
		flood()
		if line != "never started" {
			request(t, ch, "exec", execRequest{line})
		}
		flood()
		contains(t, c.Run("rooms --json").Stdout, "[]")
		c.Close()
		f.waitSessions(0)
	}
}

func TestTheNewestSizeWins(t *testing.T) {
	seen := make(chan wire.Terminal, 1)
	f := start(t, func(s *setup) {
		s.Screens = fakeScreen(func(ctx context.Context, t wire.Terminal) { seen <- t; <-ctx.Done() })
	})
	raw := openChannel(t, f.guest("ada"))
	request(t, raw, "pty-req", xterm)
	request(t, raw, "exec", execRequest{})
	for columns := range uint32(50) {
		request(t, raw, "window-change", sizeRequest{Columns: columns, Rows: 30})
	}
	if got := <-(<-seen).Resizes; got != image.Pt(49, 30) {
		t.Errorf("the size is %v", got)
	}
}

func TestAPanicEndsOneSession(t *testing.T) {
	f := start(t, func(s *setup) { s.Screens = fakeScreen(func(context.Context, wire.Terminal) { panic("boom") }) })
	c := f.guest("ada")
	for range 2 {
		if s := c.Screen(""); s.WaitExit() != 1 || s.Raw() != broken+"\r\n" {
			t.Errorf("got %q", s.Raw())
		}
	}
	contains(t, f.log.String(), "panic=boom")
}
