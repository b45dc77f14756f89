package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// atAllSizes expects texts in the smallest window and in the usual one, and
// draws at sizes that leave no room at all.
func atAllSizes(t *testing.T, a *app, texts ...string) {
	t.Helper()
	time.Sleep(time.Second) // The lobby is published a moment late.
	send(a, a.Env.Session.Now())
	for _, w := range []int{1, 3, 7, 300} {
		for _, h := range []int{1, 4, 100} {
			see(a, w, h)
		}
	}
	for _, text := range texts {
		expect(t, a, 40, 16, text)
		expect(t, a, 80, 24, text)
	}
}

func TestSinceYouLeftLeadsToAReply(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		h.script("ada").Session.Close()
		bo := h.script("bo", "tell ada good game")
		ada := h.app("ada", "")
		atAllSizes(t, ada, "bo tells you: good game")
		press(ada, "i")
		atAllSizes(t, ada, "Inbox 1", "bo: good game")
		bo.run("tell ada another?")
		atAllSizes(t, ada, "Inbox 2", "bo: another?")
		press(ada, "enter")
		atAllSizes(t, ada, "Reply", "Profile of bo")
		press(ada, "enter o k enter")
		synctest.Wait()
		if told := bo.Session.Now().Notices; len(told) != 1 || told[0].Text != "ada tells you: ok" {
			t.Errorf("bo is told %+v", told)
		}
		press(ada, "esc")
		if shown, _ := see(ada, 80, 24); strings.Contains(shown, "good game") {
			t.Errorf("the lobby still shows the news:\n%s", shown)
		}
	})
}

func TestFindAndBefriendAPlayerByArrows(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada, zo := h.script("ada", "create connect4 den"), h.script("zo", "join den")
		ada.run("accept zo", "start", "do 4")
		zo.run("do 4", "do resign")
		a := h.app("ada", "leave")
		press(a, "i right enter z o enter")
		atAllSizes(t, a, "You against zo", "1 won, 0 drawn, 0 lost", "1338 (provisional)", "1500 ██")
		press(a, "left enter")
		atAllSizes(t, a, "your friend")
		press(a, "esc")
		atAllSizes(t, a, "Friends 1", "● zo")
		run(a, "who")
		atAllSizes(t, a, "▸★ zo")
		press(a, "enter")
		atAllSizes(t, a, "zo is")
	})
}

func TestRoomAndResultSayWhatIsAtStake(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		atAllSizes(t, h.app("cy", "create connect4 nook rated=no"), "Unrated: it is a casual match")
		ada := h.app("ada", "create connect4 den")
		bo := h.script("bo", "join den")
		atAllSizes(t, ada, "Rated", "bo 1500?")
		run(ada, "accept bo")
		run(ada, "start")
		atAllSizes(t, ada, "rated · bo 1500?")
		bo.run("do resign")
		time.Sleep(5 * time.Second)
		send(ada, ada.Env.Session.Now())
		time.Sleep(5 * time.Second)
		atAllSizes(t, ada, "Unrated: a side had not moved yet")
		expect(t, ada, 80, 24, "Record: 1 won, 0 drawn, 0 lost")
	})
}
