package game

import (
	"context"
	"sync/atomic"
	"time"
)

type hurryKey struct{}

// WatchHurry returns a context for one move of a bot, and a function that reports
// whether [ThinkFor] cut its thinking well short.
func WatchHurry(ctx context.Context) (_ context.Context, hurried func() bool) {
	cut := new(atomic.Bool)
	return context.WithValue(ctx, hurryKey{}, cut), cut.Load
}

// ThinkFor limits a bot that would think for the usual time to what is allowed.
// Call done when it has its move. The move is hurried if it was allowed under a
// third of the usual time, unless it hardly needed even that.
func ThinkFor(ctx context.Context, allowed, usual time.Duration) (_ context.Context, done func()) {
	start := time.Now()
	limited, cancel := context.WithTimeout(ctx, allowed)
	return limited, func() {
		cancel()
		if cut, ok := ctx.Value(hurryKey{}).(*atomic.Bool); ok && allowed < usual/3 && time.Since(start) >= allowed/3 {
			cut.Store(true)
		}
	}
}
