package think

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/games/game"
)

// endless returns a game whose review gains a note every tenth of a second for as
// long as it is let, and counts how often one begins and ends.
func endless(begun, ended *int) *game.Def {
	return &game.Def{Review: func(ctx context.Context, _ game.Replay) (notes []game.Note) {
		*begun++
		defer func() { *ended++ }()
		for ctx.Err() == nil {
			notes = append(notes, game.Note{})
			game.Interim(ctx, func() []game.Note { return notes })
			time.Sleep(time.Second / 10)
		}
		return notes
	}}
}

func TestALongReviewIsSharedShownAsItComesAndLetsBotsThink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var begun, ended int
		pool := &Pool{deep: lane{places: make(chan struct{}, 1)}}
		def, reviewer, start := endless(&begun, &ended), NewReviewer(pool), time.Now()
		var readers sync.WaitGroup
		for range 2 {
			readers.Go(func() {
				var shown []time.Duration
				notes, err := reviewer.Review(t.Context(), nil, def, 1, game.Replay{}, func([]game.Note) { shown = append(shown, time.Since(start)) })
				if err != nil || len(notes) < 95 || len(notes) > 105 || len(shown) < 10 || shown[0] > time.Second {
					t.Errorf("got %d notes and %v, after some were shown at %v", len(notes), err, shown)
				}
			})
		}
		time.Sleep(2 * time.Second)
		pool.Think(t.Context(), nil, false, func() {}, func(context.Context) {})
		if waited := time.Since(start) - 2*time.Second; waited > reviewStep {
			t.Errorf("a bot waited %v", waited)
		}
		readers.Wait()
		if notes, _ := reviewer.Review(t.Context(), nil, def, 1, game.Replay{}, nil); len(notes) < 95 || begun != 1 {
			t.Errorf("a later reader got %d notes, of review number %d", len(notes), begun)
		}
	})
}

func TestAReviewEndsWithItsLastReaderAndIsNotRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var begun, ended int
		def, reviewer := endless(&begun, &ended), NewReviewer(NewPool())
		for want := 1; want <= 2; want++ {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			start := time.Now()
			_, err := reviewer.Review(ctx, nil, def, 1, game.Replay{}, nil)
			if cancel(); err != nil || begun != want || ended != want || time.Since(start) > 2*time.Second {
				t.Errorf("after %v, %d reviews have begun and %d ended: %v", time.Since(start), begun, ended, err)
			}
		}
	})
}

func TestARememberedReviewShowsNoNameThatHasGone(t *testing.T) {
	reviews, reviewer := 0, NewReviewer(NewPool())
	def := &game.Def{Review: func(_ context.Context, r game.Replay) []game.Note {
		reviews++
		return []game.Note{{Text: r.Setup.Players[1].Name}}
	}}
	for _, name := range []string{"ada", "ada", "(deleted)", "(deleted)"} {
		replay := game.Replay{Setup: game.Setup{Players: []game.Player{{Name: "bo"}, {Name: name}}}}
		if notes, err := reviewer.Review(t.Context(), nil, def, 1, replay, nil); err != nil || notes[0].Text != name {
			t.Errorf("the review of a match of %s says %v, %v", name, notes, err)
		}
	}
	if reviews != 2 {
		t.Errorf("it was reviewed %d times, want 2", reviews)
	}
}
