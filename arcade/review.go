package arcade

import (
	"context"
	"time"

	"ssharcade/games/game"
)

// reviews remembers the latest few, since both players tend to ask for the same.
type reviews struct {
	turn  chan struct{} // Held by the one review in progress; it guards known.
	known map[int64][]game.Note
}

// Review returns the game's comments on the stored match with the given ID. It
// may think for a few seconds, and returns none for a game that makes none.
func (a *Arcade) Review(ctx context.Context, gameID string, id int64, replay game.Replay) []game.Note {
	const longest, kept = 3 * time.Second, 256
	def, err := a.game(gameID)
	if err != nil || def.Review == nil {
		return nil
	}
	select {
	case a.reviews.turn <- struct{}{}:
	case <-ctx.Done():
		return nil
	}
	defer func() { <-a.reviews.turn }()
	notes, ok := a.reviews.known[id]
	if ok {
		return notes
	}
	unhurried := false // A busy pool gives less time, and a second look may do better.
	a.thinkers.thinkDeeply(ctx, longest, func(ctx context.Context) {
		deadline, _ := ctx.Deadline()
		unhurried = time.Until(deadline) > longest/2
		err = guard(func() error { notes = def.Review(ctx, replay); return nil })
	})
	if err != nil {
		a.log.Error("review panicked", "game", gameID, "match", id, "err", err)
	}
	if ctx.Err() == nil && unhurried {
		if a.reviews.known == nil || len(a.reviews.known) == kept {
			a.reviews.known = map[int64][]game.Note{}
		}
		a.reviews.known[id] = notes
	}
	return notes
}
