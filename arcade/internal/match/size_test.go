package match_test

import (
	"testing"
	"time"

	"ssharcade/arcade/internal/match"
)

func TestSizeCountsWhatTheGameKeeps(t *testing.T) {
	withMatch(t, time.Hour, func(r rig) {
		r.Game().MoveSize = 300
		r.Act(0, match.Move{Text: "go"}, nil)
		r.Advance()
		if got, want := r.Size(), match.EventSize+300+len("go"); got != want {
			r.Errorf("the size is %d, want %d", got, want)
		}
	})
}
