package store

import (
	"testing"

	"ssharcade/games/game"
)

func TestAReplayKeepsItsRevision(t *testing.T) {
	for _, revision := range []int{0, 1, 300} {
		data, err := encodeReplay(game.Replay{Version: 2, Setup: game.Setup{Revision: revision, Seed: 7}})
		if err != nil {
			t.Fatal(err)
		}
		if r, err := decodeReplay(data, nil); err != nil || r.Version != 2 || r.Setup.Revision != revision || r.Setup.Seed != 7 {
			t.Errorf("revision %d comes back as %+v (%v)", revision, r, err)
		}
	}
}
