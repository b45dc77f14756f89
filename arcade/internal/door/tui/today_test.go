package tui

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/games"
	"ssharcade/games/screen"
)

// lobbySizes are a small window, a phone, a usual terminal and two large ones.
var lobbySizes = []image.Point{{40, 16}, {40, 33}, {80, 24}, {120, 30}, {160, 50}}

// inWholeArcade runs a test on a fake clock, in an arcade with every game.
func inWholeArcade(t *testing.T, test func(t *testing.T, h *hall)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, newHallOf(t, games.All())) })
}

// published waits until the lobby has been sent round.
func published() { time.Sleep(2 * time.Second) }

// click presses the mouse on some text.
func click(t *testing.T, a *app, size image.Point, text string) {
	t.Helper()
	shown, _ := see(a, size.X, size.Y)
	for y, row := range strings.Split(shown, "\n") {
		if before, _, found := strings.Cut(row, text); found {
			send(a, screen.Pointer{Action: screen.Press, At: image.Pt(screen.Width(before), y)})
			return
		}
	}
	t.Fatalf("%q is not there to click at %v:\n%s", text, size, shown)
}

func TestEveryGameAndThePartyAreOneClickAwayAtEverySize(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		for _, size := range lobbySizes {
			label := strings.ToUpper
			if size.Y == 16 {
				label = func(title string) string { return "  " + title + "   " }
			}
			for i, cab := range games.All() {
				if press(a, "tab"); i%2 == 0 { // From wherever the focus is.
					press(a, "tab")
				}
				click(t, a, size, label(cab.Game.Title))
				if expect(t, a, 80, 24, cab.Game.Blurb, "esc back"); len(a.Stack) != 2 {
					t.Fatalf("at %v, %s did not open", size, cab.Game.ID)
				}
				press(a, "esc")
			}
			click(t, a, size, label("Party"))
			expect(t, a, 80, 24, "New party")
			press(a, "esc")
		}
	})
}

func TestArrowsFollowTheGridOfCards(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		for _, step := range [][2]string{
			{"down", "═ CHESS ═"}, {"right", "═ SKETCH ═"}, {"up", "═ CONNECT 4 ═"}, {"left left", "═ PARTY ═"},
			{"down enter", "Free rooms"}, {"esc up up up enter", "DAILY"},
		} {
			press(a, step[0])
			expect(t, a, 80, 24, step[1])
		}
	})
}

func TestDayTwoLeadsWithWhatIsYours(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		ada := h.script("ada")
		expect(t, h.app("ada", ""), 80, 24, "4 new puzzles today")
		ada.run("daily connect4", "do resign", "leave")
		time.Sleep(24 * time.Hour)
		bo := h.script("bo", "tournament create cup chess", "challenge ada connect4 days=3", "challenge ada chess days=3 side=black")
		ada.run("accept " + ada.Session.Now().Me.Challenges[1].Room)
		a := h.app("ada", "")
		for range 30 {
			bo.run("create guess den", "leave")
			time.Sleep(10 * time.Second)
		}
		for _, size := range lobbySizes {
			expect(t, a, size.X, size.Y, "bo challenges you to Connect 4", "1 game waits for your move", "Keep your 1-day Connect 4 streak", "cup is open to join")
		}
		expect(t, a, 40, 33, "Chess knockout") // A phone gives remarks a row of their own.
		click(t, a, image.Pt(40, 33), "Chess knockout")
		expect(t, a, 80, 24, "cup", "knockout", "Join")

		today, err := command.ShowToday().Ask(a.Env)
		if err != nil {
			t.Fatal(err)
		}
		said, _ := json.Marshal(today)
		for _, want := range []string{`"from":"bo","game":"connect4"`, `{"game":"connect4","played":false,"streak":1}`, `"name":"cup"`} {
			if !strings.Contains(string(said), want) {
				t.Errorf("today lacks %s: %s", want, said)
			}
		}
	})
}

func TestOnlyYourOwnPrivateContestsAreOn(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		ada, cy := h.app("ada", "name ada"), h.app("cy", "name cy")
		bo := h.script("bo", "tournament create hush chess private=yes")
		run(ada, "party")
		ada.CloseAll()
		published()
		expect(t, ada, 80, 24, "Your party ")
		expectNot(t, cy, 80, 24, "Your party", "hush")

		bo.run("tournament create cup chess")
		published()
		before := cy.Env.Session.Now().Lobby
		bo.run("tournament cancel cup")
		if published(); cy.Env.Session.Now().Lobby == before {
			t.Error("an idle lobby is not woken when a tournament goes")
		}
		expectNot(t, cy, 80, 24, "cup is open")
	})
}

func TestEnterNeverOpensAnEntryThatTookAnothersPlace(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		bo := h.script("bo", "challenge ada chess")
		press(a, "up")
		bo.run("leave")
		published()
		if press(a, "enter"); len(a.Stack) != 1 {
			t.Errorf("Enter opened %T", a.Top())
		}
		expect(t, a, 80, 24, "═ SNAKE ═")
	})
}

func TestTheLobbyShowsAPublicMatchWithoutWatchingIt(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		expect(t, a, 160, 50, "Snake, as the bots play it", "bot1")
		bo, cy := h.script("bo", "create chess den side=white clock=3+2"), h.script("cy", "join den")
		bo.run("accept cy", "start", "do e4")
		published()
		expect(t, a, 160, 50, "● LIVE", "Chess 3+2 in den · bo v cy", "1. e4", "cy to move")
		cy.run("do c5")
		time.Sleep(time.Second)
		expect(t, a, 160, 50, "c5")
		if n := bo.Session.Now().Room.Watchers; n != 0 {
			t.Errorf("the room counts %d watchers", n)
		}
		expect(t, a, 80, 24, "Watch Chess 3+2 in den")
		click(t, a, image.Pt(160, 50), "1. e4")
		if a.Now.RoomName() != "den" {
			t.Errorf("a click on the board leads to %q", a.Now.RoomName())
		}
	})
}

func TestTheLobbyShowsNoPrivateMatchAndNobodysWords(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		bo := h.script("bo", "create snake den mode=endless private=yes")
		cy := h.script("cy", "daily chess")
		h.script("di", "adventure")
		eve := h.script("eve", "create sketch easel players=2")
		h.script("fay", "join easel")
		published()
		if eve.Session.Now().View == nil {
			t.Fatal("Sketch has not begun")
		}
		expectNot(t, a, 160, 50, "LIVE")
		for _, s := range []script{bo, cy} {
			if room := s.Session.Now().Room.Name; a.Env.Session.Glimpse(room).Room != nil {
				t.Errorf("%s can be glimpsed", room)
			}
		}
	})
}

func TestACrowdOfLobbiesGetsFewPictures(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		h.script("bo", "snake mode=endless")
		next := func() time.Duration {
			published()
			_, picture := see(a, 160, 50)
			return picture.Again
		}
		if wait := next(); wait != 200*time.Millisecond {
			t.Errorf("a lobby on its own waits %v", wait)
		}
		for i := range 99 {
			h.script(fmt.Sprint("idler", i))
		}
		if wait := next(); wait != 2*time.Second {
			t.Errorf("one of 100 waits %v", wait)
		}
		was, _ := see(a, 160, 50)
		time.Sleep(time.Second)
		if now, _ := see(a, 160, 50); now != was {
			t.Errorf("the picture changed before it was due:\n%s\n%s", was, now)
		}
		time.Sleep(time.Minute)
		if wait := next(); wait != 20*time.Second {
			t.Errorf("one that is left alone waits %v", wait)
		}
	})
}

func TestTheLobbyHasSomethingToShowOfEveryCard(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "name ada")
		for _, want := range []string{
			"Snake, as the bots", "Connect 4, as the bots", "Guess", "Adventure: how it goes",
			"Chess, as the bots", "Sketch: how it goes", "Banter: how it goes", "Party: how it goes",
		} {
			expect(t, a, 160, 50, "╭─ "+want)
			expect(t, a, 120, 30, "╭─ "+want)
			press(a, "right")
		}
	})
}

func TestRoomsAreListedInPlainWords(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		a := h.app("ada", "rooms")
		for i, line := range []string{"snake mode=wilds", "snake mode=endless", "chess days=3", "create snake pit players=12", "connect4 size=9x7"} {
			h.script(fmt.Sprint("player", i), line)
		}
		published()
		expect(t, a, 80, 24, "Snake wilds", "Snake endless", "Chess 3 days a move", "Snake 12 players in pit", "Connect 4 9x7")
		expectNot(t, a, 80, 24, "=", "snake-", "chess-")
	})
}

func TestTheLobbySuggestsAnOfferToThoseWhoCanTakeIt(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		ada, bo := h.app("ada", "play chess days=1"), h.app("bo", "name bo")
		published()
		expect(t, bo, 80, 24, "Join Chess")
		expectNot(t, ada, 80, 24, "Join Chess")
		guest := h.visitAs("cy", "", "name cy")
		guest.WaitFor("Rooms 1")
		if shown := guest.String(); strings.Contains(shown, "Join Chess") {
			t.Errorf("a guest is shown:\n%s", shown)
		}
	})
}

func TestTheLobbyDoesNotInviteThoseWhoHaveJoined(t *testing.T) {
	inWholeArcade(t, func(t *testing.T, h *hall) {
		h.script("ada", "tournament create cup connect4")
		h.script("bo", "tournament join cup")
		for name, want := range map[string]string{
			"ada": "cup is open to join · Connect 4 knockout · yours",
			"bo":  "cup has yet to start · you are in",
			"cy":  "cup is open to join · Connect 4 knockout · 1 player",
		} {
			a := h.app(name, "name "+name)
			published()
			expect(t, a, 160, 50, want)
		}
	})
}
