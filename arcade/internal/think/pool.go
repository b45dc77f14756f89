// Package think bounds the work that games do outside their rooms: bots' moves
// and reviews of finished matches.
package think

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/games/game"
)

// A Pool bounds how much thinking goes on at once. Bots of real-time games have
// a lane of their own, so they never wait for a deep search.
type Pool struct{ quick, deep lane }

const (
	quickThought = 20 * time.Millisecond
	deepThought  = time.Second
	// When many wait to think, each gets less time, so that all are served
	// within about longestQueue.
	longestQueue = 3 * time.Second
)

// NewPool returns a pool sized for this machine.
func NewPool() *Pool {
	cores := runtime.GOMAXPROCS(0)
	return &Pool{
		quick: lane{places: make(chan struct{}, cores), brisk: true},
		deep:  lane{places: make(chan struct{}, min(2, max(1, cores/2)))}, // The rest are for play.
	}
}

// Think runs a bot's thought when its lane has room, unless ctx ends first. It
// is charged to meter, and is shorter or later if that has little to spare.
// delayed is called before each wait that may be long.
func (p *Pool) Think(ctx context.Context, meter *limit.Meter, realTime bool, delayed func(), thought func(context.Context)) {
	if realTime {
		p.quick.run(ctx, meter, delayed, quickThought, func() time.Duration { return quickThought }, thought)
	} else {
		p.thinkDeeply(ctx, meter, deepThought, delayed, thought)
	}
}

func (p *Pool) thinkDeeply(ctx context.Context, meter *limit.Meter, longest time.Duration, delayed func(), thought func(context.Context)) {
	p.deep.run(ctx, meter, delayed, longest, func() time.Duration {
		share := longestQueue * time.Duration(cap(p.deep.places)) / time.Duration(1+p.deep.waiting.Load())
		return min(max(longest/50, meter.Afford(longest)), share)
	}, thought)
}

// A lane runs a few thoughts at once.
type lane struct {
	places  chan struct{} // Holds a token for each thought in progress.
	waiting atomic.Int64  // For a place, and not for their meters.
	brisk   bool          // Whether its thoughts are so short that a wait for a place is too.
}

func (l *lane) run(ctx context.Context, meter *limit.Meter, delayed func(), usual time.Duration, budget func() time.Duration, thought func(context.Context)) {
	if !l.enter(ctx, meter, delayed) {
		return
	}
	defer l.leave()
	ctx, done := game.ThinkFor(ctx, budget(), usual)
	defer done()
	start := time.Now()
	thought(ctx)
	meter.SpendThought(time.Since(start))
}

// enter takes a place once meter has paid its debts, unless ctx ends first.
func (l *lane) enter(ctx context.Context, meter *limit.Meter, delayed func()) bool {
	for {
		if debt := meter.ThoughtDelay(); debt > 0 {
			delayed()
			select {
			case <-time.After(min(debt, limit.Recheck)):
			case <-ctx.Done():
				return false
			}
		}
		if !l.queue(ctx, delayed) {
			return false
		}
		if meter.ThoughtDelay() == 0 { // Those ahead in the queue may have run up a debt.
			return true
		}
		l.leave()
	}
}

func (l *lane) leave() { <-l.places }

func (l *lane) queue(ctx context.Context, delayed func()) bool {
	select {
	case l.places <- struct{}{}:
		return true
	default:
	}
	if !l.brisk {
		delayed()
	}
	l.waiting.Add(1)
	defer l.waiting.Add(-1)
	select {
	case l.places <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// Guard runs a game's code outside its room, turning a panic into an error.
func Guard(f func() error) (err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	return f()
}
