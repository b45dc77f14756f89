// Package budget limits a search, and keeps it from hogging a core.
package budget

import (
	"context"
	"math"
	"runtime"
)

// Unlimited is a limit that no search reaches.
const Unlimited = math.MaxInt64

// stride is how many nodes pass between yields: well under a millisecond's worth.
const stride = 2048

// A Budget counts the nodes of a search. It is used by one goroutine.
type Budget struct {
	ctx          context.Context
	nodes, limit int64
	spent        bool
}

// New returns a budget that is spent once ctx ends or about limit nodes have
// been visited. The first two thousand are always granted, so that even a
// search with no time has an answer.
func New(ctx context.Context, limit int64) *Budget {
	return &Budget{ctx: ctx, limit: limit}
}

// Visit counts one node.
func (b *Budget) Visit() {
	b.nodes++
	if b.nodes%stride == 0 {
		b.check()
	}
}

// check lets other goroutines run. Left alone, the scheduler would give the
// search 10 ms at a time, which a real-time game on the same core would feel.
func (b *Budget) check() {
	runtime.Gosched()
	b.spent = b.nodes >= b.limit || b.ctx.Err() != nil
}

// Spent reports whether the search must stop.
func (b *Budget) Spent() bool { return b.spent }

// Nodes returns the number of nodes visited.
func (b *Budget) Nodes() int64 { return b.nodes }
