package games_test

import (
	"testing"

	"ssharcade/games"
	"ssharcade/games/game"
)

func TestPracticeGetsHarder(t *testing.T) {
	want := map[string][3]string{
		"chess":    {"mate in 1", "mate in 2", "mate in 3"},
		"connect4": {"win in 2", "win in 3", "win in 4"},
		"guess":    {"crack the code in 8", "crack the code in 7", "crack the code in 5"},
		"snake":    {"eat 6 in 60 seconds", "eat 12 in 60 seconds", "eat 20 in 60 seconds"},
	}
	for _, cabinet := range games.All() {
		def := cabinet.Game
		if def.Daily == nil {
			continue
		}
		for i, level := range []int{1, 4, game.TopLevel} {
			const seed = 2
			p := def.Daily.MakeAt(seed, level)
			if _, err := def.New(p.Setup(def, seed, game.Player{Name: "ada"})); err != nil || p.Task != want[def.ID][i] {
				t.Errorf("%s, level %d: %q, %v; want %q", def.ID, level, p.Task, err, want[def.ID][i])
			}
		}
	}
}
