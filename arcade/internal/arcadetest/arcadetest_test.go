package arcadetest

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/crypto/ssh"
)

var buildEcho = sync.OnceValues(func() (string, error) { return build("./testdata/echo") })

func startEcho(t T, args ...string) *Server {
	t.Helper()
	binary, err := buildEcho()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return start(t, binary, t.TempDir(), args)
}

// A spy is a T that notes failures and skips without passing them on.
type spy struct {
	*testing.T
	said     string
	cleanups []func()
}

func (s *spy) Cleanup(f func())                  { s.cleanups = append(s.cleanups, f) }
func (s *spy) Errorf(format string, args ...any) { s.said += fmt.Sprintf(format, args...) }
func (s *spy) Fatalf(format string, args ...any) { s.Errorf(format, args...); runtime.Goexit() }
func (s *spy) Skipf(format string, args ...any)  { s.Fatalf("skip: "+format, args...) }

func wantComplaint(t *testing.T, want string, test func(T)) {
	t.Helper()
	s := &spy{T: t}
	var wg sync.WaitGroup
	wg.Go(func() { test(s) })
	wg.Wait()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	if !strings.Contains(s.said, want) {
		t.Errorf("the test was told %q, want %q", s.said, want)
	}
}

func TestServerRestartsOnItsFolder(t *testing.T) {
	server := startEcho(t)
	hostKey := func() string { return ssh.FingerprintSHA256(Dial(t, server.Addr, "ada", nil).HostKey) }
	first := hostKey()

	server.Kill()
	if strings.Contains(server.Log(), "stopped") {
		t.Error("a killed server had time to log")
	}
	server.Restart()
	if second := hostKey(); second != first {
		t.Errorf("the host key changed from %s to %s", first, second)
	}
	server.Stop()
	server.WaitLog("stopped")
}

func TestServerFailures(t *testing.T) {
	wantComplaint(t, "has a data race", func(t T) { startEcho(t, "--say", "WARNING: DATA RACE").WaitLog("RACE") })
	wantComplaint(t, "not defined: -bogus", func(t T) { startEcho(t, "--bogus") })
}

func TestRun(t *testing.T) {
	got := Dial(t, startEcho(t).Addr, "ada", NewKey(t)).Run("who --json")
	if want := (Result{"out who --json", "err", 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// play goes through a session of the echo server.
func play(t *testing.T, s *Screen, who string) {
	t.Helper()
	s.WaitFor(who, "80x24")
	if s.Restored() {
		t.Error("the terminal counts as restored in mid-session")
	}
	s.Type(Up)
	s.WaitFor("世● <up>")
	if x, y := s.Find("<up>"); x != 6 || y != 1 || s.Cell(x, y).Style.Attrs != uv.AttrBold {
		t.Errorf("the key is shown at %d,%d as %+v", x, y, s.Cell(x, y))
	}
	s.Paste("two\nlines")
	s.WaitGone("<up>")
	s.Resize(100, 30)
	s.WaitFor("100x30", "<two lines>")

	s.Type(CtrlC)
	if status := s.WaitExit(); status != 3 || !s.Restored() || !strings.Contains(s.String(), "bye: program was interrupted") {
		t.Errorf("status %d, restored %t, after %q", status, s.Restored(), s.Raw())
	}
}

func TestScreen(t *testing.T) {
	server := startEcho(t)
	play(t, Dial(t, server.Addr, "ada", NewKey(t)).Screen(""), "ada guest=false")

	bo := Dial(t, server.Addr, "bo", nil).ScreenOn(Terminal{Width: 40, Height: 12, Env: []string{"LANG=C"}}, "snake")
	bo.WaitFor("bo guest=true 40x12", "? @")
	bo.Drop()
	server.WaitLog("bo left")
	if status := bo.WaitExit(); status != NoStatus || bo.Restored() {
		t.Errorf("after a drop: status %d, restored %t", status, bo.Restored())
	}
}

func TestPrograms(t *testing.T) {
	server := startEcho(t)
	for _, program := range []Program{OpenSSH, Plink, Dbclient} {
		for _, key := range []*Key{nil, NewKey(t)} {
			who := fmt.Sprintf("ada guest=%t", key == nil)
			t.Run(string(program)+" "+who, func(t *testing.T) {
				play(t, program.Screen(t, Login{Addr: server.Addr, User: "ada", Key: key}), who)
			})
		}
	}
	wantComplaint(t, "skip: no-such-client is not installed", func(t T) {
		Program("no-such-client").Screen(t, Login{Addr: server.Addr})
	})
}

func TestAPI(t *testing.T) {
	server := startEcho(t)
	api := Dial(t, server.Addr, "ada", nil).API()
	if want := (Hello{API: 1, Name: "ada", Guest: true}); api.Hello != want {
		t.Errorf("hello is %+v, want %+v", api.Hello, want)
	}
	if _, err := api.Do("nonsense"); err == nil || err.Error() != "no such command" {
		t.Errorf("nonsense gave %v", err)
	}
	if data := Decode[string](t, api.Must("den")); data != "den" {
		t.Errorf("the data is %q", data)
	}
	room := api.WaitRoom(func(r Room) bool { return r.Room == "den" })
	if view := Decode[struct{ Moves []int }](t, room.View); !slices.Equal(view.Moves, []int{4}) {
		t.Errorf("the view is %s", room.View)
	}
	server.Kill()
	if _, err := api.Do("den"); !errors.Is(err, ErrEnded) {
		t.Errorf("a dead server gave %v", err)
	}
}

func TestWaitingFailsWithTheScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantComplaint(t, "30s passed before it showed [\"absent\"]. The screen:\n| present", func(t T) {
			silence, end := io.Pipe()
			output := io.MultiReader(strings.NewReader("\x1b[6npresent"), silence)
			NewScreen(t, Terminal{}, Link{Output: output, Drop: func() { end.Close() }}).WaitFor("absent")
		})
		wantComplaint(t, "ended before \"present\" was gone", func(t T) {
			s := NewScreen(t, Terminal{}, Link{Output: strings.NewReader("present")})
			s.WaitExit()
			s.WaitGone("present")
		})
	})
}

func TestRestored(t *testing.T) {
	for output, want := range map[string]bool{
		"\x1b[31mred\x1b[39m": true,
		"\x1b[31m":            false,
		"\x1b[?1049h":         false,
		"\x1b[?25l":           false,
		"\x1b[?7l":            false,
		"\x1b[?2004h":         false,
		"\x1b[?1000h":         false,
	} {
		s := NewScreen(t, Terminal{}, Link{Output: strings.NewReader(output)})
		if s.WaitExit(); s.Restored() != want {
			t.Errorf("after %q, restored is %t", output, !want)
		}
	}
}
