package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestBracketShowsHowFarEachMatchHasGot(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		org := h.script("org", "tournament create cup connect4")
		ada := h.app("ada", "tournament join cup")
		bo := h.script("bo", "tournament join cup")
		h.script("cy", "tournament join cup")
		h.script("di", "tournament join cup").Session.Close()
		org.run("tournament start cup")
		projector := h.app("projector", "tournament show cup")
		time.Sleep(time.Second / 2)
		expect(t, projector, 200, 55, "Semi-finals", "Final", "├─ in 6 s", "├─ waits 2:00", "ada v di waits 2:00 for di")
		expect(t, projector, 30, 16, "├─ 2:00")
		expect(t, ada, 80, 24, "ada v di: waits 2 minutes for di")
		time.Sleep(7 * time.Second)
		expect(t, projector, 40, 16, "├─ ← live")

		bo.run("do resign")
		org.run("tournament remove cup di")
		time.Sleep(time.Second)
		expect(t, ada, 80, 24, "ada v cy: starts in")
		time.Sleep(7 * time.Second)
		expect(t, ada, 80, 24, "Your turn")
		expectNot(t, ada, 80, 24, "you play cy in", "by forfeit")
		expectNot(t, ada, 200, 55, "clock is stopped")
	})
}

func TestTableGrowsWithTheWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada := h.script("ada", "tournament create cup connect4 format=league", "tournament join cup")
		bo := h.script("bo", "tournament join cup")
		ada.run("tournament start cup")
		time.Sleep(7 * time.Second)
		ada.run("do 1")
		bo.run("do 2")
		ada.run("do resign")
		time.Sleep(time.Second)
		projector := h.app("projector", "tournament show cup")
		expect(t, projector, 200, 55, "1. bo", "▆▆▆▆")
		expect(t, projector, 40, 16, "1. bo", "2. ada")
		expectNot(t, projector, 40, 16, "▆")
	})
}

func TestPrivateTournamentIsHeadedByItsNameAlone(t *testing.T) {
	t.Parallel()
	a := newHall(t).app("ada", "tournament create cup connect4 private=yes")
	expect(t, a, 40, 16, " CUP  Connect 4 knockout", "cup-")
}

func TestSmallestWindowShowsTheScoreOfASeries(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	a := h.app("ada", "create connect4 den first-to=3")
	bo := h.script("bo", "join den")
	press(a, "y s")
	bo.run("do resign", "again")
	run(a, "again")
	expect(t, a, 80, 24, "ada 1, bo 0 · first to 3", "bo to move")
	expect(t, a, 40, 16, "ada 1, bo 0")
}

func TestAKnockoutInHeatsIsDrawnByRound(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		org := h.script("org", "tournament create cup snake players=3")
		for name := range strings.FieldsSeq("ada bo cy di ed") {
			h.script(name, "tournament join cup")
		}
		org.run("tournament start cup")
		projector := h.app("projector", "tournament show cup")
		time.Sleep(time.Second)
		expect(t, projector, 80, 24, "Round 1", "╭ ada", "│ di", "╰ ed", "╭ bo", "╰ cy", "ada v di v ed")
		expect(t, projector, 40, 16, "╭ ada")
	})
}
