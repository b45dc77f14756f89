package arcade

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

// A pool bounds how much thinking goes on at once. Bots of real-time games have
// a lane of their own, so they never wait for a deep search.
type pool struct {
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

func newPool() *pool {
	cores := runtime.GOMAXPROCS(0)
	return &pool{
		quick: make(chan struct{}, cores),
		deep:  make(chan struct{}, min(2, max(1, cores/2))), // The rest are for play.
	}
}

// think runs a bot's thought when its lane has room, unless ctx ends first.
func (p *pool) think(ctx context.Context, realTime bool, thought func(context.Context)) {
	if realTime {
		inLane(ctx, p.quick, func() time.Duration { return quickThought }, thought)
	} else {
		p.thinkDeeply(ctx, deepThought, thought)
	}
}

func (p *pool) thinkDeeply(ctx context.Context, longest time.Duration, thought func(context.Context)) {
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	inLane(ctx, p.deep, func() time.Duration {
		return min(longest, longestQueue*time.Duration(cap(p.deep))/time.Duration(p.waiting.Load()))
	}, thought)
}

func inLane(ctx context.Context, lane chan struct{}, budget func() time.Duration, thought func(context.Context)) {
	select {
	case lane <- struct{}{}:
	case <-ctx.Done():
		return
	}
	defer func() { <-lane }()
	ctx, cancel := context.WithTimeout(ctx, budget())
	defer cancel()
	thought(ctx)
}
