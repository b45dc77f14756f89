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
)

// A Pool bounds how much thinking goes on at once. Bots of real-time games have
// a lane of their own, so they never wait for a deep search.
type Pool struct {
	quick, deep chan struct{}
	waiting     atomic.Int64 // In the deep lane.
}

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
		quick: make(chan struct{}, cores),
		deep:  make(chan struct{}, min(2, max(1, cores/2))), // The rest are for play.
	}
}

// Think runs a bot's thought when its lane has room, unless ctx ends first. It
// is charged to meter, and is shorter or later if that has little to spare.
func (p *Pool) Think(ctx context.Context, meter *limit.Meter, realTime bool, thought func(context.Context)) {
	if realTime {
		inLane(ctx, meter, p.quick, func() time.Duration { return quickThought }, thought)
	} else {
		p.thinkDeeply(ctx, meter, deepThought, thought)
	}
}

func (p *Pool) thinkDeeply(ctx context.Context, meter *limit.Meter, longest time.Duration, thought func(context.Context)) {
	if meter.Wait(ctx) != nil { // Before it counts as waiting, which shortens others' thoughts.
		return
	}
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	inLane(ctx, meter, p.deep, func() time.Duration {
		return min(max(longest/10, meter.Afford(longest)), longestQueue*time.Duration(cap(p.deep))/time.Duration(p.waiting.Load()))
	}, thought)
}

func inLane(ctx context.Context, meter *limit.Meter, lane chan struct{}, budget func() time.Duration, thought func(context.Context)) {
	if meter.Wait(ctx) != nil {
		return
	}
	select {
	case lane <- struct{}{}:
	case <-ctx.Done():
		return
	}
	defer func() { <-lane }()
	ctx, cancel := context.WithTimeout(ctx, budget())
	defer cancel()
	start := time.Now()
	thought(ctx)
	meter.Spend(time.Since(start), 0)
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
