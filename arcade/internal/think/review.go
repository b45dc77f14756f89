package think

import (
	"context"
	"iter"
	"sync"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/games/game"
)

const (
	// A review thinks in steps, between which bots and other reviews have their turns.
	// A step ends at the first [game.Interim] after reviewStep. The review ends if its
	// first step reaches firstStep, or all of them longestReview.
	reviewStep, firstStep, longestReview = 400 * time.Millisecond, 3 * time.Second, 10 * time.Second
	// longestWait is when a player on a busy server gets the notes so far as the last.
	longestWait = 30 * time.Second
)

// A Reviewer has games comment on finished matches. Both players tend to ask for
// the same, so they share a review that is under way, and the latest are remembered.
type Reviewer struct {
	pool *Pool
	turn lane // Its one place is for the review that takes a step.

	mu      sync.Mutex
	running map[subject]*review
	known   map[subject][]game.Note
	notes   int // In all of known.
}

// A subject is a match under the names that its players have now. Notes quote those,
// and must not show one that has since been changed or erased.
type subject struct {
	match int64
	names string
}

func subjectOf(id int64, replay game.Replay) subject {
	s := subject{match: id}
	for _, p := range replay.Setup.Players {
		s.names += p.Name + "\n"
	}
	return s
}

// A review is a coroutine that runs [game.Def.Review].
type review struct {
	readers int // Guarded by Reviewer.mu.

	// busy holds a token while the rest is used: by a step, which also has
	// Reviewer.turn, or by the last reader's leaving, which may come at any time.
	busy         chan struct{}
	resume       func() (struct{}, bool)
	cancel, stop func()
	began        time.Time // Of the step under way.
	used         time.Duration
	notes        []game.Note
	err          error
	// hurried is set if it was cut short where a second look may do better.
	done, hurried bool
}

// NewReviewer returns a reviewer that thinks in pool.
func NewReviewer(pool *Pool) *Reviewer {
	return &Reviewer{pool: pool, turn: lane{places: make(chan struct{}, 1)}, running: map[subject]*review{}, known: map[subject][]game.Note{}}
}

// Review returns def's comments on the match with the given ID, and meanwhile
// hands those so far to show, unless it is nil. It may think for some seconds,
// which are charged to meter. An error means that the game panicked.
func (r *Reviewer) Review(ctx context.Context, meter *limit.Meter, def *game.Def, id int64, replay game.Replay, show func([]game.Note)) (notes []game.Note, err error) {
	about := subjectOf(id, replay)
	v, notes := r.join(def, about, replay)
	if v == nil {
		return notes, nil
	}
	leave := sync.OnceFunc(func() { r.leave(about, v) })
	defer leave()
	defer context.AfterFunc(ctx, leave)()
	for start, done := time.Now(), false; !done && ctx.Err() == nil && (notes == nil || time.Since(start) < longestWait); {
		if !r.turn.enter(ctx, meter, func() {}) {
			break
		}
		v.busy <- struct{}{}
		if !v.done {
			r.step(ctx, meter, about, v)
		}
		notes, done, err = v.notes, v.done, v.err
		<-v.busy
		if r.turn.leave(); !done && show != nil {
			show(notes)
		}
	}
	return notes, err
}

// join returns the match's review, or its notes if they are known.
func (r *Reviewer) join(def *game.Def, about subject, replay game.Replay) (*review, []game.Note) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if notes, ok := r.known[about]; ok {
		return nil, notes
	}
	if r.running[about] == nil {
		r.running[about] = newReview(def, replay)
	}
	r.running[about].readers++
	return r.running[about], nil
}

// leave ends a review when its last reader has gone.
func (r *Reviewer) leave(about subject, v *review) {
	r.mu.Lock()
	v.readers--
	last := v.readers == 0
	if last {
		delete(r.running, about)
	}
	r.mu.Unlock()
	if last {
		v.cancel()
		v.busy <- struct{}{}
		v.stop()
		<-v.busy
	}
}

func newReview(def *game.Def, replay game.Replay) *review {
	ctx, cancel := context.WithCancel(context.Background())
	v := &review{cancel: cancel, busy: make(chan struct{}, 1)}
	v.resume, v.stop = iter.Pull(func(pause func(struct{}) bool) {
		ctx := game.WithInterim(ctx, func(notes func() []game.Note) {
			if v.used == 0 || time.Since(v.began) >= reviewStep {
				v.notes = notes()
				pause(struct{}{})
			}
		})
		v.err = Guard(func() error { v.notes = def.Review(ctx, replay); return nil })
	})
	return v
}

// step lets a review think until it next pauses. Only the first step is shortened
// by a busy pool: later ones wait instead, since there is something to show.
func (r *Reviewer) step(ctx context.Context, meter *limit.Meter, about subject, v *review) {
	thought := func(allowed context.Context) {
		deadline, _ := allowed.Deadline()
		v.began = time.Now()
		defer time.AfterFunc(deadline.Sub(v.began), v.cancel).Stop()
		_, paused := v.resume()
		v.hurried = v.hurried || v.used == 0 && deadline.Sub(v.began) <= firstStep/2 && !time.Now().Before(deadline)
		v.done, v.used = !paused, v.used+max(time.Since(v.began), 1)
	}
	if v.used == 0 {
		r.pool.thinkDeeply(ctx, meter, firstStep, func() {}, thought)
	} else {
		r.pool.deep.run(ctx, meter, func() {}, reviewStep, func() time.Duration { return longestReview - v.used }, thought)
	}
	if v.done && !v.hurried && v.err == nil && ctx.Err() == nil {
		r.remember(about, v.notes)
	}
}

// remember bounds notes as well as matches, since a review may have one for every move.
func (r *Reviewer) remember(about subject, notes []game.Note) {
	const mostMatches, mostNotes = 256, 20_000
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.known) == mostMatches || r.notes+len(notes) > mostNotes {
		clear(r.known)
		r.notes = 0
	}
	r.known[about] = notes
	r.notes += len(notes)
}
