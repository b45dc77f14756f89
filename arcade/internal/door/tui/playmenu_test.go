package tui

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/update"
	"ssharcade/games"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// playMenu brings a player to a game's Play menu.
func (h *hall) playMenu(user, id string) *app {
	a := h.app(user, "name "+user)
	a.Open(a.lobby.GamePage(a.Context, a.Cabinet(id)))
	return a
}

// inTime runs a test of a new hall under synctest.
func inTime(t *testing.T, test func(t *testing.T, h *hall)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, newHall(t)) })
}

func TestThePlayMenuOffersWhatAppliesToTheMode(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		all := []string{"The computer", "Anyone", "A friend", "Over days", "Alone", "Daily challenge", "Practice", "Speed", "Players", "Clock", "Side", "Days", "First-to", "Rated", "Programs"}
		for i, tc := range []struct{ game, keys, want string }{
			{"snake", "", "The computer,Anyone,A friend,Alone,Daily challenge,Practice,Speed,Players,First-to,Rated,Programs"},
			{"snake", "left left", "Anyone,A friend,Daily challenge,Practice,Speed,Programs"},
			{"snake", "left", "Daily challenge,Practice"},
			{"guess", "", "The computer,Anyone,A friend,Alone,Daily challenge,Practice,Players,First-to,Programs"},
			{"guess", "right", "The computer,Anyone,A friend,Alone,Daily challenge,Practice,Players,First-to,Rated,Programs"},
			{"chess", "", "The computer,Anyone,A friend,Over days,Daily challenge,Practice,Side,First-to,Rated,Programs"},
			{"adventure", "", ""},
		} {
			a := h.playMenu("user"+string(rune('a'+i)), tc.game)
			press(a, tc.keys)
			shown, _ := see(a, 80, 24)
			got := slices.DeleteFunc(slices.Clone(all), func(label string) bool { return !strings.Contains(shown, " "+label+"  ") })
			if strings.Join(got, ",") != tc.want {
				t.Errorf("%s after %q offers %v, want %s:\n%s", tc.game, tc.keys, got, tc.want, shown)
			}
		}
	})
}

func TestThePlayMenuStartsWhatItShows(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		for i, tc := range []struct {
			game, keys, options, players string
			phase                        update.Phase
		}{
			{"snake", "enter", "mode=classic players=4 speed=normal", "medium[bot] medium2[bot] medium3[bot]", update.Playing},
			{"snake", "right s", "mode=rush players=1 speed=normal", "", update.Playing},
			{"guess", "right down left enter", "mode=code players=3", "easy[bot] easy2[bot]", update.Playing},
			{"chess", "left down right enter", "clock=10+0 side=any", "hard[bot]", update.Playing},
			{"chess", "right a", "clock=15+10 side=any", "", update.Waiting},
			{"chess", "left left f enter", "clock=5+3 side=any", "", update.Waiting},
		} {
			name := "user" + string(rune('a'+i))
			a := h.playMenu(name, tc.game)
			press(a, tc.keys)
			settled(a)
			r := a.Now.Room
			if r == nil {
				t.Fatalf("%s, %s: no room", tc.game, tc.keys)
			}
			var others []string
			for _, o := range r.Players {
				if o.Name != name {
					others = append(others, o.Name)
				}
			}
			if r.Options.String() != tc.options || strings.Join(others, " ") != tc.players || r.Phase != tc.phase {
				t.Errorf("%s, %s: %v with %v and %v", tc.game, tc.keys, r.Phase, r.Options, others)
			}
		}
	})
}

func TestAnyoneMeetsWhoeverDiffersOnlyInWhatWasLeftAlone(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		h.script("bo", "play snake players=6", "wait")
		for i, tc := range []struct {
			keys  string
			meets bool
		}{{"a", true}, {"right a", false}, {"down down down down down down down down right a", false}} {
			a := h.playMenu("user"+string(rune('a'+i)), "snake")
			press(a, tc.keys)
			if settled(a); (a.Now.Room.Owner == "bo") != tc.meets {
				t.Errorf("%q leads to %s's room, with %v", tc.keys, a.Now.Room.Owner, a.Now.Room.Options)
			}
		}
	})
}

func TestAGameWithoutModesOrBotsHasAPlayMenu(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cab := games.All()[0]
		def := *cab.Game
		def.Modes, def.Bot, def.Daily, cab.Game = nil, nil, nil, &def
		a := newHallOf(t, []screen.Cabinet{cab}).playMenu("ada", def.ID)
		expect(t, a, 40, 16, "▸ Anyone", "A friend", "Mode", "‹ classic ›", "Players")
		press(a, "down down down left")
		expect(t, a, 40, 16, "‹ wilds ›")
		expectNot(t, a, 40, 16, "Players", "Speed", "A friend")
	})
}

func TestEveryModeIsOneThatItsGameTakes(t *testing.T) {
	for _, cab := range games.All() {
		for _, m := range cab.Game.Modes {
			if _, err := cab.Game.Check(m.Options); err != nil || screen.Width(m.Help) > screen.SmallWidth {
				t.Errorf("%s, %s: %v, with help %q", cab.Game.ID, m.Title, err, m.Help)
			}
		}
	}
}

func TestFormsFollowTheirChoices(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		h.script("bo")
		a := h.playMenu("ada", "chess")
		press(a, "left f down down down")
		expect(t, a, 40, 16, "‹ 10+0 ›", "First-to")
		press(a, "right")
		expectNot(t, a, 40, 16, "Clock", "First-to")
		press(a, "left up up up b o")
		expect(t, a, 40, 16, "‹ 10+0 ›")
		expectNot(t, a, 40, 16, "Room name")
		press(a, "enter")
		expect(t, a, 80, 24, "Waiting for bo to answer")

		cy := h.app("cy", "tournaments")
		press(cy, "enter down enter")
		expect(t, cy, 80, 24, "connect4-cup", "Days", "Size", "Programs")
		expectNot(t, cy, 80, 24, "Minutes", "Colour", "First-to")
		press(cy, "down left down right")
		expect(t, cy, 80, 24, "‹ arena ›", "Minutes", "‹ 45 ›")
		expectNot(t, cy, 80, 24, "Days")
		press(cy, "enter")
		if cup, err := command.ShowTournament("connect4-cup").Ask(cy.Env); err != nil || cup.Minutes != 45 {
			t.Errorf("the arena is %+v, %v", cup.Snapshot, err)
		}
	})
}

func TestMatchesAndOffersAreOneList(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		h.script("ada", "create connect4 den days=1", "create chess nook days=3", "quit")
		h.script("bo", "join den", "challenge ada chess days=2")
		for _, line := range []string{"matches", "offers"} {
			a := h.app("ada", line)
			settled(a)
			expect(t, a, 80, 24, "against bo", "offer to anyone", "challenge from bo")
			expect(t, a, 40, 16, "against bo", "to anyone", "from bo")
		}
	})
}

func TestInvitationsAreForFreeSeatsAndRoomyWindows(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		const way = "example.org join"
		ada := h.app("ada", "create connect4 den")
		expect(t, ada, 40, 16, "join den")
		run(ada, "bot")
		settled(ada)
		expectNot(t, ada, 80, 24, way)
		run(ada, "start")
		settled(ada)
		expectNot(t, ada, 160, 50, way)

		bo := h.app("bo", "snake mode=endless")
		settled(bo)
		expect(t, bo, 160, 50, way)
		expectNot(t, bo, 70, 19, way)
	})
}

func TestANewcomersFirstGameWaitsForTheirKey(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		for i, keys := range []string{"enter", "a", "s", "d", "p", "right enter"} {
			a := h.playMenu("user"+string(rune('a'+i)), "snake")
			a.Env.Session.SetBeginner(true)
			press(a, keys)
			later(30*time.Second, a)
			expect(t, a, 80, 24, "Press an arrow key to start")
			expectNot(t, a, 80, 24, "Starting in")
			run(a, "leave")
		}
	})
}

func TestANewcomersSnakeWaitsWhereOthersPlayOn(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		for _, mode := range []string{"endless", "wilds"} {
			h.script("old"+mode, "snake mode="+mode)
			a := h.app(mode, "name "+mode)
			a.Env.Session.SetBeginner(true)
			run(a, "snake mode="+mode)
			later(30*time.Second+time.Second/2, a)
			expect(t, a, 80, 24, "Starting in 30, or steer now")
			expect(t, a, 40, 16, "Starting in 30, or steer now")
			press(a, "up")
			later(time.Second+time.Second/4, a)
			expectNot(t, a, 80, 24, "Starting in")
		}
	})
}

func TestJoiningJudgesOptionsByTheRoom(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		h.script("ada", "create guess den mode=code players=8")
		h.script("bo", "create guess nook mode=code rated=no")
		h.script("cy", "create guess luck")
		di := h.script("di", "join den rated=yes", "join nook rated=no")
		for room, want := range map[string]string{"den rated=no": "den has rated=yes", "luck rated=yes": "a matter of luck"} {
			if _, err := di.Run("join " + room); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("join %s: %v", room, err)
			}
		}
		if _, err := command.PlayBots(di.Arcade.Games()[0], game.Options{"mode": "wilds"}, game.Easy).Ask(di.Env); err == nil {
			t.Error("the wilds were played against the computer")
		}
	})
}

func TestHistoryLeadsToTheExport(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		ada, bo := h.script("ada", "create connect4 den"), h.script("bo", "join den")
		ada.run("accept bo", "start", "do 4")
		bo.run("do 4", "do resign")
		a := h.app("cy", "history ada")
		expect(t, a, 40, 16, "e export all")
		press(a, "e")
		expect(t, a, 80, 24, "example.org export ada > FILE")
	})
}
