package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// app returns a player's screen without a terminal, to be driven by hand.
func (h *hall) app(user, line string) *app {
	a := newApp(h.screens, h.enter(context.Background(), user, keyOf(user)), wire.Look{Depth: wire.Full})
	h.Cleanup(a.leaveMatch)
	if line != "" {
		a.land(command.NewRequest(line, a.Env.Arcade.Games()))
		await(a, a.Init())
	}
	return a
}

// await runs cmd, and the commands that follow from it, as a program would.
func await(a *app, cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			await(a, cmd)
		}
	default:
		send(a, msg)
	}
}

// send gives the app a message, and waits for all that it starts.
func send(a *app, msg tea.Msg) {
	_, cmd := a.Update(msg)
	await(a, cmd)
}

// run has the app run a command line to its end.
func run(a *app, line string) {
	a.Run(a.parse(line))
	await(a, a.takeCmd())
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace, "backspace": tea.KeyBackspace,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

// press presses the keys that are named, with spaces between them.
func press(a *app, keys string) {
	for key := range strings.FieldsSeq(keys) {
		if code, ok := namedKeys[key]; ok {
			send(a, tea.KeyPressMsg{Code: code})
		} else {
			send(a, tea.KeyPressMsg{Code: []rune(key)[0], Text: key})
		}
	}
}

// see returns the viewer's own layer, brought up to date, in a window of some size.
func see(a *app, w, h int) (string, wire.Picture) {
	send(a, new(update.Update))
	c := screen.NewCanvas(w, h)
	picture := a.Draw(c)
	return c.String(), picture
}

func expect(t *testing.T, a *app, w, h int, texts ...string) {
	t.Helper()
	shown, _ := see(a, w, h)
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			t.Errorf("%q is not shown at %dx%d:\n%s", text, w, h, shown)
		}
	}
}

// reviewedCabinets is the catalogue with a review that takes no time.
func reviewedCabinets() []screen.Cabinet {
	cabinets := arcadetest.Cabinets()
	for i, c := range cabinets {
		if def := *c.Game; def.Review != nil {
			def.Review = func(context.Context, game.Replay) []game.Note {
				return []game.Note{{Event: 5, Text: "This lost it.", Better: "4"}}
			}
			cabinets[i].Game = &def
		}
	}
	return cabinets
}

func TestKeysStillPressedAreSwallowed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "create connect4 den")
		bo := h.script("bo", "join den")
		press(a, "y enter")
		for range 30 { // Enter, held for a second after it started the match.
			time.Sleep(33 * time.Millisecond)
			press(a, "enter")
		}
		if !a.Now.YourTurn {
			t.Fatal("the Enter that started the match dropped a coin")
		}
		bo.run("leave")

		run(a, "snake players=1")
		for a.InPlay() {
			time.Sleep(50 * time.Millisecond)
			press(a, "w")
		}
		press(a, "q enter right v")
		expect(t, a, 80, 24, "Play again", "Score ")
		time.Sleep(endGuard)
		press(a, "q")
		expect(t, a, 80, 24, inLobby)
	})
}

func TestNoticesTakeTurns(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "guess players=1")
		h.script("root", "announce "+strings.Repeat("word ", 20)+"the end", "announce second")
		expect(t, a, 80, 24, "Announcement: word")
		time.Sleep(glance)
		expect(t, a, 80, 24, "the end")
		time.Sleep(linger)
		expect(t, a, 80, 24, "Announcement: second")
		time.Sleep(30 * time.Second)
		expect(t, a, 80, 24, "Announcement: second")
		press(a, "left")
		if shown, _ := see(a, 80, 24); strings.Contains(shown, "Announcement") {
			t.Errorf("a notice that has been read stays:\n%s", shown)
		}
	})
}

func TestIdleScreensAskForNoFrames(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	for i, line := range []string{"", "rooms", "help", "profile", "top snake", "history", "create snake den", "leave"} {
		if _, picture := see(h.app(fmt.Sprint("user", i), line), 80, 24); picture.Again != 0 {
			t.Errorf("%q asks for a frame in %v", line, picture.Again)
		}
	}
}

func TestViewersShareOneLayer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		player, watcher := h.app("ada", "snake mode=endless"), h.app("bo", "watch snake-1")
		var layers []*wire.Layer
		for range 2 {
			time.Sleep(2*time.Second + time.Millisecond)
			synctest.Wait()
			_, first := see(player, 80, 24)
			_, second := see(watcher, 100, 30)
			if first.Shared == nil || first.Shared != second.Shared || slices.Contains(layers, first.Shared) {
				t.Fatalf("the layers are %p and %p, after %v", first.Shared, second.Shared, layers)
			}
			layers = append(layers, first.Shared)
		}
	})
}

func TestStoppedClock(t *testing.T) {
	t.Parallel()
	a := newHall(t).app("ada", "create connect4 den")
	press(a, "b s")
	stopped := *a.Now.Room
	stopped.Clock.Stopped, stopped.Wait.For, a.Now.Room = true, update.ForClock, &stopped
	a.guard.lower()
	c := screen.NewCanvas(80, 24)
	if picture := a.Draw(c); picture.Again != 0 || !strings.Contains(c.String(), "Clock stopped") {
		t.Errorf("the next frame is due in %v:\n%s", picture.Again, c)
	}
}

func TestSettingsOverrideTheTerminal(t *testing.T) {
	t.Parallel()
	a := newHall(t).app("ada", "")
	a.Terminal = wire.Look{Depth: wire.Basic, ASCII: true}
	for settings, want := range map[string]wire.Look{
		"colour=auto ascii=auto": a.Terminal,
		"colour=256 ascii=off":   {Depth: wire.Full},
		"colour=16 ascii=off":    {Depth: wire.Basic},
		"colour=none ascii=on":   {Depth: wire.Mono, ASCII: true},
	} {
		run(a, "set "+settings)
		if _, picture := see(a, 80, 24); picture.Look != want {
			t.Errorf("%s: got %+v, want %+v", settings, picture.Look, want)
		}
	}
}

func TestLeaderboardTables(t *testing.T) {
	t.Parallel()
	a := newHall(t).app("ada", "name ada")
	a.Show("top", command.Top{Game: a.Cabinets[0].Game, Standings: []command.Standing{
		{Table: "ratings", Place: 1, Name: "bo", Rating: 1700, Played: 30},
		{Table: "ratings", Place: 2, Name: "cy", Rating: 1600, Played: 2, Provisional: true},
		{Table: "endless", Place: 1, Name: "di", Score: 42},
	}})
	expect(t, a, 80, 24, "Snake: ratings", "1600 provisional", "endless")
	press(a, "down down")
	expect(t, a, 80, 24, "Snake: endless", "42 ")
	press(a, "up")
	expect(t, a, 80, 24, "▸ 2. cy")
}
