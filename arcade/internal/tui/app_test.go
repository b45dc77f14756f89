package tui

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/tui/wire"
	"ssharcade/games"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// app returns a player's screen without a terminal, to be driven by hand.
func (h *hall) app(user, line string) *app {
	a := newApp(h.screens, h.enter(context.Background(), user, keyOf(user)), wire.Look{Depth: wire.Full})
	h.Cleanup(a.leaveMatch)
	if line != "" {
		a.land(line)
	}
	return a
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
			a.Update(tea.KeyPressMsg{Code: code})
		} else {
			a.Update(tea.KeyPressMsg{Code: []rune(key)[0], Text: key})
		}
	}
}

// see returns the viewer's own layer, brought up to date, in a window of some size.
func see(a *app, w, h int) (string, wire.Picture) {
	a.Update(arcade.Update{})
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
	cabinets := games.All()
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

func TestEveryScreenAtEverySize(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo := h.script("ada", "create connect4 den"), h.script("bo", "join den")
	ada.run("accept bo", "start", "do 4", "say 你好 "+strings.Repeat("long ", 50))
	bo.run("do resign")
	h.script("cy", "say "+strings.Repeat("字", 200), "create connect4 nook")

	for i, screen := range []struct{ line, keys, want string }{
		{"", "", "Your name"},
		{"name a", "", "Rooms"},
		{"name b", "down down left", "Chat"},
		{"name c", "c", "Private"},
		{"name d", "g", "Quick play"},
		{"name e", "g tab", "Free rooms"},
		{"name f", "down down enter", "Watch"},
		{"name g", "down down right enter", "Ignore"},
		{"name h", "/ p", "play"},
		{"name i", "down down left enter", "CHAT"},
		{"who", "", "ada"},
		{"join nook", "", "Withdraw"},
		{"create snake pit", "", "Add a bot"},
		{"snake mode=endless", "esc", "Stay"},
		{"snake mode=endless", "", "SNAKE"},
		{"adventure", "", "ADVENTURE"},
		{"watch den", "", "ada wins."},
		{"top connect4", "", "1662"},
		{"history ada", "", "won"},
		{"replay 1", "", "esc back"},
		{"profile", "", "Bell"},
		{"help", "", "Keys"},
	} {
		a := h.app(fmt.Sprint("user", i), screen.line)
		press(a, screen.keys)
		expect(t, a, 40, 12, screen.want)
		expect(t, a, 80, 24, screen.want)
		for _, w := range []int{1, 2, 3, 5, 9, 20, 39, 71, 72, 79, 80, 133, 300} {
			for _, rows := range []int{1, 2, 3, 4, 7, 12, 19, 20, 23, 24, 34, 100} {
				_, picture := see(a, w, rows)
				if picture.Shared != nil && (w < 80 || rows < 24 || !picture.At.In(image.Rect(0, 0, w-79, rows-22))) {
					t.Errorf("%q at %dx%d has a shared layer at %v", screen.line, w, rows, picture.At)
				}
			}
		}
	}
}

func TestAnyNumberOfCabinets(t *testing.T) {
	t.Parallel()
	for _, n := range []int{1, 2, 5, 8} {
		var cabinets []screen.Cabinet
		for i := range n {
			c := games.All()[0]
			def := *c.Game
			def.ID, def.Title = fmt.Sprint("game", i), fmt.Sprint("Game ", i)
			c.Game = &def
			cabinets = append(cabinets, c)
		}
		a := newHallOf(t, cabinets).app("ada", "name ada")
		for i := range n {
			expect(t, a, 80, 24, fmt.Sprintf("═ GAME %d ═", i))
			expect(t, a, 40, 12, fmt.Sprintf("  Game %d", i))
			press(a, "right")
		}
	}
}

func TestMonkey(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("enter enter enter enter esc esc up up down down down left right right tab space backspace " +
		"home end pgup pgdown t / ? ! y n q p v g c l h j w s b r e o 1 4 字")
	lines := []string{"snake", "snake players=1", "connect4", "guess", "adventure", "create connect4 den", "join den", "watch den",
		"challenge m0 snake", "challenge m1 connect4", "replay 1", "replay 2", "leave", "accept", "start", "who", "profile"}
	synctest.Test(t, func(t *testing.T) {
		cabinets := reviewedCabinets()
		for i, c := range cabinets {
			if def := *c.Game; def.Bot != nil { // Hard thinking would take real time.
				bot := def.Bot
				def.Bot = func(_ game.Level, seed uint64) game.Bot { return bot(game.Easy, seed) }
				cabinets[i].Game = &def
			}
		}
		h := newHallOf(t, cabinets)
		random := rand.New(rand.NewPCG(1, 2))
		apps, seen := make([]*app, 4), map[string]bool{}
		for range 8000 {
			i := random.IntN(len(apps))
			if apps[i] == nil || apps[i].env.Session.Context().Err() != nil {
				if apps[i] != nil {
					apps[i].env.Session.Close()
					apps[i].leaveMatch()
				}
				apps[i] = h.app(fmt.Sprint("m", i), "")
			}
			a := apps[i]
			switch n := random.IntN(40); n {
			case 0:
				a.run(lines[random.IntN(len(lines))])
			case 1:
				a.Update(tea.PasteMsg{Content: "y\n\x1b[31m4"})
			default:
				press(a, keys[random.IntN(len(keys))])
			}
			time.Sleep(time.Duration(random.IntN(60)) * time.Millisecond)
			see(a, 30+random.IntN(90), 8+random.IntN(30))
			seen[fmt.Sprintf("%T", a.top())] = true
		}
		if len(seen) < 10 {
			t.Errorf("the monkey found only %v", seen)
		}
		for _, a := range apps {
			a.leaveMatch()
		}
		if n := len(h.screens.boards.byMatch); n != 0 {
			t.Errorf("%d boards are kept that nobody looks at", n)
		}
	})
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
		if !a.now.YourTurn {
			t.Fatal("the Enter that started the match dropped a coin")
		}
		bo.run("leave")

		a.run("snake players=1")
		for a.inPlay() {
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
			time.Sleep(time.Second + time.Millisecond)
			synctest.Wait()
			_, first := see(player, 80, 24)
			_, second := see(watcher, 120, 40)
			if first.Shared == nil || first.Shared != second.Shared || slices.Contains(layers, first.Shared) {
				t.Fatalf("the layers are %p and %p, after %v", first.Shared, second.Shared, layers)
			}
			layers = append(layers, first.Shared)
		}
	})
}

func TestJudge(t *testing.T) {
	for _, tc := range []struct {
		ranks []int
		seat  game.Seat
		want  string
	}{
		{[]int{1, 2}, 0, "Congratulations, you won!"},
		{[]int{1, 2}, 1, "You lost. Better luck next time!"},
		{[]int{2, 1}, game.Watcher, "p1 wins."},
		{[]int{1, 1}, 0, "It is a draw."},
		{[]int{2, 2}, 1, "Nobody wins."},
		{[]int{1, 1, 3}, 1, "Congratulations, joint first!"},
		{[]int{1, 1, 3}, game.Watcher, "p0 and p1 win."},
		{[]int{1}, 0, "Congratulations!"},
		{[]int{2}, 0, "Final score: 7"},
	} {
		var places []arcade.Place
		for i, rank := range tc.ranks {
			places = append(places, arcade.Place{Name: fmt.Sprint("p", i), Rank: rank, Score: 7})
		}
		if got := judge(places, tc.seat).words; got != tc.want {
			t.Errorf("ranks %v, seat %d: got %q, want %q", tc.ranks, tc.seat, got, tc.want)
		}
	}
}

func benchmarkDraw(b *testing.B, a *app) {
	c := screen.NewCanvas(80, 24)
	b.ReportAllocs()
	for b.Loop() {
		a.Draw(c)
	}
}

func BenchmarkDrawMatch(b *testing.B) {
	benchmarkDraw(b, newHall(b).app("ada", "snake mode=endless"))
}

func BenchmarkDrawLobby(b *testing.B) {
	for _, n := range []int{10, 10000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			a, lobby := newHall(b).app("ada", "name ada"), new(arcade.Lobby)
			for i := range n {
				name := fmt.Sprint("player", i)
				lobby.People = append(lobby.People, arcade.Person{Name: name})
				lobby.Rooms = append(lobby.Rooms, arcade.Listing{Name: name, Game: "snake", Open: i%2 == 0, Names: []string{name}})
			}
			a.now.Lobby = lobby
			benchmarkDraw(b, a)
		})
	}
}
