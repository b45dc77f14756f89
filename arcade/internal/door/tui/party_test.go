package tui

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/banter"
	"ssharcade/games/sketch"
)

// hostParty opens a party on a screen, has some more join it, and returns its name.
func (h *hall) hostParty(games string, others int) (host *app, friends []script, code string) {
	host = h.app("ada", "party games="+games)
	code = host.Env.Tournaments()[0].Name
	for i := range others {
		friends = append(friends, h.script(fmt.Sprint("friend", 200+i), "join "+code))
	}
	return host, friends, code
}

// later lets time pass, and gives each screen its news.
func later(d time.Duration, apps ...*app) {
	time.Sleep(d)
	for _, a := range apps {
		send(a, new(update.Update))
	}
}

func TestPartyMovesItsScreensAlongWithNoKey(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada, friends, code := h.hostParty("connect4,connect4", 39)
		wall := h.app("wall", "watch "+code)
		expect(t, wall, 160, 45, "join "+code, "40 players so far", "friend238")
		expect(t, ada, 40, 16, code, "Start")
		press(ada, "enter")
		ada.CloseAll()
		later(time.Second, ada, wall)
		expect(t, ada, 40, 16, "Four in a", "aim", "Starts in")
		later(9*time.Second, ada, wall)
		expect(t, wall, 160, 45, "you are watching", "Party "+code, "Round 1 of 2", "friend200", "join "+code)
		later(20*time.Second, ada, wall)
		expect(t, wall, 160, 45, "After round 1. Next: Connect 4", "ada", "+100", "friend238", "join "+code)
		expect(t, ada, 40, 16, "After round 1", "+100")
		later(14*time.Second, ada, wall)
		friends[2].run("do 4")
		later(25*time.Second, ada, wall)
		expect(t, wall, 160, 45, "is the champion", "▲")
		expect(t, ada, 40, 16, "is the champion", "Again")
	})
}

func TestEveryPartyRoundSeatsFortyAndEndsByItself(t *testing.T) {
	t.Parallel()
	for _, cab := range arcadetest.Cabinets() {
		def := cab.Game
		if def.Party == nil {
			continue
		}
		if def.Party.Controls == "" || def.Party.Touch == "" {
			t.Errorf("%s has no controls on its card", def.ID)
		}
		for players := 1; players <= 40; players++ {
			options, err := tournament.Round{Game: def}.Options(players)
			if plan := option.Plan(def, options); err != nil || plan.Rated || plan.MaxSeats < players && (plan.MaxSeats != 2 || def.Bot == nil) {
				t.Errorf("%s for %d has the plan %+v: %v", def.ID, players, plan, err)
			}
		}
		synctest.Test(t, func(t *testing.T) {
			ada, _, code := newHall(t).hostParty(def.ID, 3)
			press(ada, "enter")
			later(time.Second, ada)
			expect(t, ada, 80, 24, def.Party.Card[0], def.Party.Card[1], def.Party.Controls)
			ada.Env.Address.InBrowser = true
			expect(t, ada, 80, 24, def.Party.Controls, def.Party.Touch)
			expect(t, ada, 40, 16, strings.Join(strings.Fields(def.Party.Touch)[:3], " "), "Starts in")
			later(9*time.Second, ada)
			if !ada.InPlay() {
				t.Errorf("%s has not begun", def.ID)
			}
			later(def.Party.Length, ada)
			if table, _ := ada.Env.Session.Tournaments().Find(code); len(table.Winners) != 1 {
				t.Errorf("with no move, %s has the winners %v after %v", def.ID, table.Winners, def.Party.Length)
			}
		})
	}
}

func TestAnAnswerCountsWithoutEnterWhenTimeIsUp(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada := h.app("ada", "create banter den players=3")
		bo := h.script("bo", "join den")
		h.script("cy", "join den")
		later(5*time.Second, ada)
		bo.run("do yes")
		press(ada, "x") // It returns once the draft is due.
		later(time.Second, ada)
		if v := ada.Now.View.(*banter.View); v.Step != banter.Vote || v.Yours != "x" {
			t.Errorf("the view is %+v", v)
		}
	})
}

func TestWhoeverHasNotDrawnDrawsInTheRematch(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h := newHall(t)
		ada := h.app("ada", "create sketch den players=6 rounds=1")
		var friends []script
		for i := range 5 {
			friends = append(friends, h.script(fmt.Sprint("friend", 200+i), "join den"))
		}
		drew := map[string]bool{}
		for range 6 {
			later(5*time.Second, ada)
			drew[ada.Now.View.(*sketch.View).Drawer] = true
			press(ada, "esc")
			expect(t, ada, 80, 24, "Wipe and skip")
			ada.CloseAll()
			run(ada, "skip")
			later(5*time.Second, ada)
			run(ada, "again")
			for _, friend := range friends {
				friend.run("again")
			}
		}
		if len(drew) != 6 {
			t.Errorf("only %v drew", drew)
		}
	})
}

func TestAPartyRepeatsNoPromptFromRoundToRound(t *testing.T) {
	t.Parallel()
	cabinets := arcadetest.Cabinets()
	for i, cab := range cabinets {
		if cab.Game.ID == banter.Game.ID {
			def, packs := *cab.Game, *cab.Game.Packs
			packs.Standard = packs.Standard[:9]
			def.Packs, cabinets[i].Game = &packs, &def
		}
	}
	synctest.Test(t, func(t *testing.T) {
		ada, _, _ := newHallOf(t, cabinets).hostParty("banter,banter,banter", 2)
		press(ada, "enter")
		prompts := map[string]bool{}
		for range 30 {
			later(30*time.Second, ada)
			if v, ok := ada.Now.View.(*banter.View); ok {
				prompts[v.Prompt] = true
			}
		}
		if len(prompts) != 9 {
			t.Errorf("nine rounds had only the prompts %v", prompts)
		}
	})
}
