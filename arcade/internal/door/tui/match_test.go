package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/parts"
)

func expectNot(t *testing.T, a *app, w, h int, texts ...string) {
	t.Helper()
	shown, _ := see(a, w, h)
	for _, text := range texts {
		if strings.Contains(shown, text) {
			t.Errorf("%q is shown at %dx%d:\n%s", text, w, h, shown)
		}
	}
}

// settled lets the arcade finish what it is doing, and the key guard drop.
func settled(a *app) {
	synctest.Wait()
	a.hearNews()
	time.Sleep(endGuard)
	synctest.Wait()
}

func TestOldNewsStaysOutOfTheNextMatch(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "create connect4 den")
		bo := h.script("bo", "join den")
		press(a, "y s")
		bo.run("do resign")
		settled(a)
		expect(t, a, 80, 24, "Congratulations")
		expectNot(t, a, 80, 24, "ada beat bo")
		expect(t, a, 36, 12, "ada beat bo")
		bo.run("leave")
		settled(a)
		expect(t, a, 80, 24, "bo left.")

		cy := h.script("cy", "join den")
		run(a, "accept cy")
		run(a, "start")
		settled(a)
		expect(t, a, 80, 24, "resign")
		expectNot(t, a, 80, 24, "bo left.")
		cy.run("say good luck")
		settled(a)
		expect(t, a, 80, 24, "cy: good luck")
	})
}

func TestMovingOnWhenDone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "guess")
		bo := h.script("bo", "guess")
		h.script("cy", "guess")
		settled(a)
		press(a, "esc")
		expect(t, a, 80, 24, "Leave and forfeit")
		press(a, "n e")
		settled(a)
		expect(t, a, 80, 24, "p new match", "enter menu")
		press(a, "enter")
		expect(t, a, 80, 24, "leaving costs you nothing", "Play a new match")
		expectNot(t, a, 80, 24, "forfeit")
		press(a, "esc p")
		expect(t, a, 80, 24, "number 1 in the queue")
		bo.run("do 5") // The round goes on.
	})
}

func TestMovingOnFromSnakeKeepsTheOptions(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := newHall(t).app("ada", "snake players=8 speed=fast")
		press(a, "s")
		settled(a)
		first := a.Now.Room.Name
		press(a, "p")
		if parts.RoomName(a.Now.Room) != first {
			t.Fatal("p abandoned a live snake")
		}
		for a.InPlay() && !a.match.Finished(a.Context) { // Nobody steers it, and seven bots outlast it.
			time.Sleep(50 * time.Millisecond)
			a.hearNews()
		}
		press(a, "p")
		if r := a.Now.Room; r == nil || r.Name == first || r.Options["speed"] != "fast" || r.Seats != 8 {
			t.Errorf("p led to %+v", r)
		}
	})
}

func TestMessagesGoWhenTheyNoLongerHold(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a, asker := h.app("ada", "create connect4 den"), h.app("cy", "join den")
		press(a, "n s")
		expect(t, a, 80, 24, "needs 2 players")
		expect(t, asker, 80, 24, "ada rejected")
		asker.Run(command.Watch("den"))
		expectNot(t, asker, 80, 24, "ada rejected")

		bo := h.script("bo", "join den")
		settled(a)
		expectNot(t, a, 80, 24, "needs 2 players")
		press(a, "y s")
		settled(a)
		press(a, "x")
		expect(t, a, 80, 24, "x does nothing here")
		press(a, "4 4")
		expect(t, a, 80, 24, "not your turn")
		bo.run("do 1")
		settled(a)
		expectNot(t, a, 80, 24, "not your turn")
	})
}

func TestLateInvitationLandsAsAWatcher(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	_, bo := h.duel()
	cy := h.visit("cy", "join den")
	cy.WaitFor("you are watching", "has started")
	bo.run("leave")
	cy.WaitFor("ada wins.", "j join in")
	cy.WaitGone("has started")
}

func TestStoppedClockLeavesNoCoinInTheAir(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		a := h.app("ada", "create connect4 den")
		bo := h.script("bo", "join den")
		press(a, "y s")
		bo.Session.Close()
		settled(a)
		press(a, "4")
		settled(a)
		expect(t, a, 80, 24, "Clock stopped")
		// The coins at rest are in the shared layer. This one is the next.
		if shown, _ := see(a, 120, 40); strings.Count(shown, "●") != 1 {
			t.Errorf("a coin is still falling:\n%s", shown)
		}
	})
}

func TestRoomsShowOnlyWhatIsOfUse(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		solo := h.app("cy", "snake players=1")
		settled(solo)
		expect(t, solo, 80, 24, "steer")
		expectNot(t, solo, 80, 24, "join snake")

		h.script("bo", "name bo")
		a := h.app("ada", "challenge bo connect4")
		expect(t, a, 80, 24, "CONNECT 4  challenge")
	})
}

func TestHintsStayUnderTheBoardInALargeWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := newHall(t).app("ada", "snake players=1")
		settled(a)
		shown, _ := see(a, 200, 60)
		above, _, found := strings.Cut(shown, "steer")
		if rows := strings.Count(above, "\n"); !found || rows != a.match.Stage.Table.Max.Y+1 {
			t.Errorf("the hints are on row %d:\n%s", rows, shown)
		}
	})
}

func TestAWorldOffersNoRoomsOrScores(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := newHall(t).app("ada", "top adventure")
		expect(t, a, 80, 24, "LEADERBOARD", "Adventure keeps no scores.")
		press(a, "tab")
		expectNot(t, a, 80, 24, "Adventure")
		a.Open(a.lobby.GamePage(a.Context, a.Cabinet("adventure")))
		expect(t, a, 80, 24, "Step into the world")
		expectNot(t, a, 80, 24, "rooms")
	})
}
