package tui

import (
	"context"
	"image"
	"io"
	"log/slog"
	"net/netip"
	"testing"

	"go.uber.org/goleak"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	up, down, left, right = arcadetest.Up, arcadetest.Down, arcadetest.Left, arcadetest.Right
	enter, esc, tab       = arcadetest.Enter, arcadetest.Esc, arcadetest.Tab
	clearField            = "\x15"
	// inLobby is text that only the lobby shows.
	inLobby = "q sign out"
)

// A hall is a real arcade with its store and its screens. Its admin is root.
type hall struct {
	testing.TB
	arcade  *arcade.Arcade
	store   *store.Store
	screens *Screens
	dir     string       // The data folder.
	meter   *limit.Meter // For those who enter, or nil.
}

func newHall(t testing.TB) *hall { return newHallOf(t, arcadetest.Cabinets()) }

func newHallOf(t testing.TB, cabinets []screen.Cabinet) *hall {
	t.Helper()
	dir := t.TempDir()
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	var defs []*game.Def
	for _, c := range cabinets {
		defs = append(defs, c.Game)
	}
	a, err := arcade.New(arcade.Config{
		Games: defs, Store: db, Log: slog.New(slog.DiscardHandler),
		IsAdmin: func(key string, _ netip.Addr) bool { return key == keyOf("root") },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { a.Close("Closed.") })
	return &hall{t, a, db, New(Config{Motd: "Welcome to the tests", Cabinets: cabinets}), dir, nil}
}

func keyOf(user string) string { return "SHA256:key-of-" + user }

func (h *hall) enter(ctx context.Context, user, key string) command.Env {
	h.Helper()
	s, err := h.arcade.Enter(ctx, people.Visitor{User: user, Key: key, Addr: netip.IPv6Loopback(), Trusted: true, Meter: h.meter, Advice: advice})
	if err != nil {
		h.Fatal(err)
	}
	h.Cleanup(s.Close)
	return command.Env{Arcade: h.arcade, Store: h.store, Session: s, Address: command.Address{Host: "example.org", Port: 2222}}
}

// A script is a player who has no screen.
type script struct {
	testing.TB
	command.Env
}

func (h *hall) script(user string, lines ...string) script {
	h.Helper()
	s := script{h, h.enter(context.Background(), user, keyOf(user))}
	s.run("name " + user)
	s.run(lines...)
	return s
}

func (s script) run(lines ...string) {
	s.Helper()
	for _, line := range lines {
		if _, err := s.Run(line); err != nil {
			s.Fatalf("%s: %v", line, err)
		}
	}
}

var advice = people.Advice{Key: "an SSH key", Guest: "To keep your name and ratings, run ssh-keygen and connect again.", GetKey: "run ssh-keygen"}

// A window is a player at an emulated terminal. Its exit status is 1 if Run failed.
type window struct{ *arcadetest.Screen }

func (h *hall) visit(user, line string) window { return h.visitAs(user, keyOf(user), line) }

func (h *hall) visitAs(user, key, line string) window {
	h.Helper()
	ctx, drop := context.WithCancel(context.Background())
	env := h.enter(ctx, user, key)
	in, keys := io.Pipe()
	output, out := io.Pipe()
	resizes, done := make(chan image.Point, 1), make(chan struct{})
	status := 0
	go func() {
		defer close(done)
		terminal := wire.Terminal{In: in, Out: out, Size: image.Pt(80, 24), Resizes: resizes}
		if err := h.screens.Run(env, terminal, wire.Look{Depth: wire.Full}, command.NewRequest(line, env.Arcade.Games())); err != nil {
			status = 1
			h.Logf("%s's screen ended: %v", user, err)
		}
		env.Session.Close()
		in.Close()
		out.Close()
	}()
	return window{arcadetest.NewScreen(h, arcadetest.Terminal{}, arcadetest.Link{
		Keys: keys, Output: output,
		Resize: func(w, h int) error { resizes <- image.Pt(w, h); return nil },
		Wait:   func() int { <-done; return status },
		Drop:   func() { drop(); <-done },
	})}
}

// lobby brings a player with a key as far as the lobby.
func (h *hall) lobby(user string) window {
	w := h.visit(user, "name "+user)
	w.WaitFor(inLobby)
	return w
}

// press types keys and waits for the screen to show texts.
func (w window) press(keys string, texts ...string) {
	w.Type(keys)
	w.WaitFor(texts...)
}

// command types a command line and waits for the screen to show texts.
func (w window) command(line string, texts ...string) {
	w.press("/", " Command ")
	w.press(line, "/"+line)
	w.Type(enter)
	w.WaitGone(" Command ")
	w.WaitFor(texts...)
}

// duel starts Connect 4 between ada, who is at a window and moves first, and bo.
func (h *hall) duel() (ada window, bo script) {
	ada = h.visit("ada", "create connect4 den")
	ada.WaitFor("Waiting for players")
	bo = h.script("bo", "join den")
	ada.WaitFor("bo asks to join")
	ada.press("y", "Ready when you are")
	ada.press("s", "Your turn", "resign")
	return ada, bo
}

// win has the first player of a duel line up four.
func win(ada window, bo script) {
	for range 3 {
		ada.Type("4")
		ada.WaitGone("Your turn")
		bo.run("do 1")
		ada.WaitFor("Your turn")
	}
	ada.Type("4")
}
