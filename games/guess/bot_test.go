package guess

import (
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestStrongerBotsSolveMore(t *testing.T) {
	const rounds = 500
	solved := make(map[game.Level]int)
	for _, level := range []game.Level{game.Easy, game.Medium, game.Hard} {
		for seed := range uint64(rounds) {
			r, b := start(t, seed, 1), Game.Bot(level, seed)
			for !r.Status().Over() {
				if d, act := b.Pause(r.View(0), 0); !act || d < time.Second/2 || d > 4*time.Second {
					t.Fatalf("%s: Pause = %v, %v; want a person's pause", level, d, act)
				}
				apply(t, r, game.Event{Kind: game.Act, Text: b.Move(t.Context(), r.View(0), 0)})
			}
			if _, act := b.Pause(r.View(0), 0); act || b.Move(t.Context(), r.View(0), 0) != "" {
				t.Fatalf("%s plays on after the end", level)
			}
			if r.Status().Ranks[0] == 1 {
				solved[level]++
			}
		}
	}
	t.Logf("solved of %d: %v", rounds, solved)
	if solved[game.Hard] != rounds || solved[game.Medium] >= rounds || solved[game.Easy] >= solved[game.Medium] {
		t.Error("want hard to solve them all, medium fewer, and easy fewer still")
	}
}
