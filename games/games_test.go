package games_test

import (
	"testing"

	"ssharcade/games"
	"ssharcade/games/gametest"
)

func TestConformance(t *testing.T) {
	ids := map[string]bool{}
	for _, cabinet := range games.All() {
		id := cabinet.Game.ID
		if ids[id] {
			t.Errorf("two games have the ID %q", id)
		}
		ids[id] = true
		if cabinet.Game.Narrator == nil {
			t.Errorf("%s has no Narrator, for players who use a screen reader", id)
		}
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			gametest.Run(t, cabinet)
		})
	}
}
