package think

import (
	"context"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/games/game"
)

// A Reviewer has games comment on finished matches, one at a time. It remembers
// the latest few, since both players tend to ask for the same.
type Reviewer struct {
	pool  *Pool
	turn  lane // Its one place guards known and notes.
	known map[int64][]game.Note
	notes int // In all of known.
}

// NewReviewer returns a reviewer that thinks in pool.
func NewReviewer(pool *Pool) *Reviewer {
	return &Reviewer{pool: pool, turn: lane{places: make(chan struct{}, 1)}, known: map[int64][]game.Note{}}
}

// Review returns def's comments on the match with the given ID. It may think
// for a few seconds, which are charged to meter. An error means that the game panicked.
func (r *Reviewer) Review(ctx context.Context, meter *limit.Meter, def *game.Def, id int64, replay game.Replay) (notes []game.Note, err error) {
	const longest = 3 * time.Second
	if !r.turn.enter(ctx, meter, func() {}) {
		return nil, nil
	}
	defer r.turn.leave()
	if notes, ok := r.known[id]; ok {
		return notes, nil
	}
	unhurried := false // A busy pool gives less time, and a second look may do better.
	r.pool.thinkDeeply(ctx, meter, longest, func() {}, func(ctx context.Context) {
		deadline, _ := ctx.Deadline()
		unhurried = time.Until(deadline) > longest/2
		err = Guard(func() error { notes = def.Review(ctx, replay); return nil })
	})
	if ctx.Err() == nil && unhurried {
		r.remember(id, notes)
	}
	return notes, err
}

// remember bounds notes as well as matches, since a review may have one for every move.
func (r *Reviewer) remember(id int64, notes []game.Note) {
	const mostMatches, mostNotes = 256, 20_000
	if len(r.known) == mostMatches || r.notes+len(notes) > mostNotes {
		clear(r.known)
		r.notes = 0
	}
	r.known[id] = notes
	r.notes += len(notes)
}
