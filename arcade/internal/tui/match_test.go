package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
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
		expect(t, a, 60, 20, "ada beat bo")
		bo.run("leave")
		settled(a)
		expect(t, a, 80, 24, "bo left.")

		cy := h.script("cy", "join den")
		a.run("accept cy")
		a.run("start")
		settled(a)
		expect(t, a, 80, 24, "resign", "Invite a friend")
		expectNot(t, a, 80, 24, "bo left.")
		cy.run("say good luck")
		settled(a)
		expect(t, a, 80, 24, "cy: good luck")
	})
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 10: "10th", 12: "12th", 22: "22nd"} {
		if got := ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTimeLeft(t *testing.T) {
	for seconds, want := range map[int]string{60: "60 s", 61: "1:01", 899: "14:59"} {
		if got := timeLeft(seconds); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
