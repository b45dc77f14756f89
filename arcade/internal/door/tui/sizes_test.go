package tui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/page/play"
	"ssharcade/arcade/internal/update"
	"ssharcade/games"
	"ssharcade/games/screen"
)

func TestEveryScreenAtEverySize(t *testing.T) {
	t.Parallel()
	synctest.Test(t, everyScreenAtEverySize)
}

func everyScreenAtEverySize(t *testing.T) {
	h := newHallOf(t, reviewedCabinets())
	ada, bo := h.script("ada", "create connect4 den"), h.script("bo", "join den")
	ada.run("accept bo", "start", "do 4", "say 你好 "+strings.Repeat("long ", 50))
	bo.run("do 4", "do resign")
	h.script("cy", "say "+strings.Repeat("字", 200), "create connect4 nook")

	for i, screen := range []struct{ line, keys, want string }{
		{"", "", "Your name"},
		{"name a", "", "Rooms"},
		{"name b", "tab left enter", "Trophies"},
		{"name c", "c", "Private"},
		{"name d", "g", "The computer"},
		{"name e", "g tab", "Rooms: 0 free"},
		{"name f", "tab enter enter", "Watch"},
		{"name g", "n enter", "Ignore"},
		{"name h", "/ p", "play"},
		{"name i", "s", "CHAT"},
		{"who", "", "ada"},
		{"join nook", "", "Withdraw"},
		{"create snake pit", "", "Add a bot"},
		{"snake mode=endless", "esc", "Stay"},
		{"connect4", "s", "CONNECT 4"},
		{"snake mode=endless", "", "SNAKE"},
		{"guess players=1", "", "Guess my number"},
		{"chess", "s", "CHESS"},
		{"adventure", "", "ADVENTURE"},
		{"watch den", "", "ada wins."},
		{"top connect4", "", "1662"},
		{"history ada", "", "won"},
		{"replay 1", "", "esc back"},
		{"profile", "", "Bell"},
		{"help", "", "Keys"},
	} {
		a := h.app(fmt.Sprint("user", i), screen.line)
		time.Sleep(time.Second) // The lobby is published a moment late.
		press(a, screen.keys)
		expect(t, a, 40, 16, screen.want)
		expect(t, a, 80, 24, screen.want)
		for _, w := range []int{1, 2, 3, 5, 9, 20, 39, 71, 72, 79, 80, 133, 300} {
			for _, rows := range []int{1, 2, 3, 4, 7, 12, 19, 20, 23, 24, 34, 100} {
				_, picture := see(a, w, rows)
				if picture.Shared != nil && (picture.At != a.match.Stage.Table.Min || !a.match.Stage.Table.In(image.Rect(0, 1, w, rows-page.FooterRows))) {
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
			expect(t, a, 40, 16, fmt.Sprintf("═ GAME %d ═", i), "Rooms 0")
			if shown, _ := see(a, 40, 10); !strings.Contains(strings.ToUpper(shown), fmt.Sprint("GAME ", i)) {
				t.Errorf("game %d of %d is out of sight:\n%s", i, n, shown)
			}
			press(a, "right")
		}
	}
}

func TestTooSmallAWindowIsToldBeforeItIsSeated(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	bo := h.script("bo", "tournament create cup connect4", "create connect4 den")
	a := h.app("ada", "name ada")
	for _, line := range []string{
		"connect4", "create connect4 nook", "join den", "challenge bo connect4", "daily connect4", "tournament join cup",
	} {
		see(a, 36, 12)
		a.footer.dropRefusal()
		run(a, line)
		if expect(t, a, 36, 12, "Connect 4 needs a window of 38x16"); a.Now.Room != nil {
			t.Fatalf("%q gave a seat", line)
		}
	}

	see(a, 40, 16)
	run(a, "join den")
	bo.run("accept ada")
	expect(t, a, 36, 12, "bo accepted you")
	a.footer.next()
	expect(t, a, 36, 12, "Enlarge the window to 38x16")
	bo.run("start")
	expect(t, a, 36, 12, "You were not seated.")
	if phase := bo.Session.Now().Room.Phase; phase != update.Waiting {
		t.Errorf("the room is %v with one player", phase)
	}
}

func TestClockWaitsForAShrunkenWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "create connect4 den clock=10")
		bo := h.script("bo", "join den")
		press(a, "y s")
		stopped := func(w, h int, wait time.Duration) bool {
			see(a, w, h)
			time.Sleep(wait)
			synctest.Wait()
			r := bo.Session.Now().Room
			return r.Phase == update.Playing && r.Clock.Stopped
		}
		if !stopped(30, 10, 59*time.Second) || stopped(40, 16, time.Second) {
			t.Fatal("the clock does not follow the window")
		}
		if stopped(30, 10, 61*time.Second) {
			t.Fatal("a small window holds a match up for ever")
		}
		press(a, "4")
		bo.run("do 4")
	})
}

func TestAShrunkenWindowWinsNoTimeFromAPerson(t *testing.T) {
	t.Parallel()
	for options, start := range map[string]string{"clock=1+0": "y s", "days=1": ""} {
		synctest.Test(t, func(t *testing.T) {
			h := newHall(t)
			a := h.app("ada", "create connect4 den "+options)
			bo := h.script("bo", "join den")
			if start == "" {
				a = h.app("ada", "join den")
			}
			press(a, start)
			see(a, 30, 10)
			synctest.Wait()
			if r := bo.Session.Now().Room; r.Phase != update.Playing || r.Clock.Stopped {
				t.Errorf("with %s the room is %v, and its clock %+v", options, r.Phase, r.Clock)
			}
		})
	}
}

func TestPlayerWhoIsOutSeesAChallenge(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "create guess den")
		h.script("bo", "join den")
		h.script("cy", "join den")
		settled(a)
		h.script("di", "challenge ada connect4")
		expectNot(t, a, 80, 24, "challenges you")
		press(a, "e")
		expect(t, a, 80, 24, "di challenges you")
		press(a, "! y")
		settled(a)
		expect(t, a, 80, 24, "CONNECT 4", "resign")
	})
}

func TestEveryGameFitsTheSmallestWindow(t *testing.T) {
	t.Parallel()
	for _, cab := range New(Config{Cabinets: games.All()}).catalogue.Cabinets {
		if !cab.Fits(image.Pt(screen.SmallWidth, page.SmallHeight)) {
			t.Errorf("%s needs %+v", cab.Game.ID, cab.Smallest())
		}
	}
}

func TestPatternsAreASettingAndFollowFromNoColour(t *testing.T) {
	t.Parallel()
	a := newHall(t).app("ada", "connect4")
	press(a, "s")
	_, painted := see(a, 80, 24)
	for _, setting := range []string{"patterns=on", "patterns=off colour=none"} {
		run(a, "set "+setting)
		if _, picture := see(a, 80, 24); !play.Scene(a.Context).Settings.Patterns || picture.Shared == painted.Shared {
			t.Errorf("with %s the board is drawn as before", setting)
		}
	}
}

func TestChatIsBesideALargeBoard(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	a := h.app("ada", "create connect4 den")
	bo := h.script("bo", "join den")
	press(a, "y s")
	bo.run("say one", "say two")
	expect(t, a, 200, 55, "│ Chat", "│ bo: one", "│ bo: two")
	expect(t, a, 40, 16, "bo: two")
	expectNot(t, a, 40, 16, "bo: one")
}

func TestSnakesKeepTheirSeatsThroughARematch(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada, bo := h.script("ada", "create snake pit players=2"), h.script("bo", "join pit")
		seat, first := ada.Session.Now().Seat, ada.Session.Now().Room.Match
		for ada.Session.Now().Room.Phase != update.Over {
			time.Sleep(time.Second)
		}
		ada.run("again")
		bo.run("again")
		if now := ada.Session.Now(); now.Room.Match == first || now.Seat != seat {
			t.Errorf("ada had seat %d in match %d, and has %d in match %d", seat, first, now.Seat, now.Room.Match)
		}
	})
}
