package tui

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/games/game"
)

// practiceHall has a Connect 4 whose puzzles for practice are those that next gives.
func practiceHall(t *testing.T, next func(daily game.Puzzle) game.Puzzle) *hall {
	cabinets := arcadetest.Cabinets()
	for i, cabinet := range cabinets {
		if cabinet.Game.ID == "connect4" {
			def, daily := *cabinet.Game, *cabinet.Game.Daily
			daily.Practice = func(uint64, int) game.Puzzle { return next(daily.Make(1)) }
			def.Daily, cabinets[i].Game = &daily, &def
		}
	}
	return newHallOf(t, cabinets)
}

func TestPracticeFollowsThePlayerAndLeavesTheDailyAlone(t *testing.T) {
	for name, key := range map[string]string{"with a key": keyOf("ada"), "as a guest": ""} {
		t.Run(name, func(t *testing.T) {
			h := practiceHall(t, func(game.Puzzle) game.Puzzle {
				return game.Puzzle{Task: "win in 1", Options: game.Options{"clock": "0"}, Data: "1 112233"}
			})
			ada := h.visitAs("ada", key, "practice connect4")
			ada.WaitFor("Level 1 · win in 1")
			ada.press("4", "Solved, at level 1.", "next puzzle")
			ada.command("again", "Level 2")
			ada.press("4", "Solved, at level 2.")
			ada.command("again", "Level 3")
			ada.press("7", "Missed, at level 3.")
			ada.command("again", "Level 2")
			ada.command("leave", inLobby)
			ada.press("d", "DAILY", "practice")
			if screen := ada.String(); strings.Contains(screen, "●") || strings.Contains(screen, "streak 1") {
				t.Errorf("practice counted as a daily challenge:\n%s", screen)
			}
			ada.command("practice connect4", "Level 2")
		})
	}
}

func TestPracticeIsNeverTheDailyChallenge(t *testing.T) {
	ada := practiceHall(t, func(daily game.Puzzle) game.Puzzle { return daily }).script("ada", "name ada")
	for line, want := range map[string]string{"practice connect4": "can be set", "practice adventure": "has no puzzles"} {
		if _, err := ada.Run(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", line, err, want)
		}
	}
}
