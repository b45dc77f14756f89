package think

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade/internal/limit"
)

func TestAQueueOfBotsKeepsToTheBudgetOfItsAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const period = 8 * time.Second
		ctx, cancel := context.WithTimeout(t.Context(), period)
		defer cancel()
		pool, budgets := NewPool(), limit.NewBudgets(1)
		var spent atomic.Int64
		var bots sync.WaitGroup
		for range 160 {
			meter := budgets.Open(netip.MustParseAddr("192.0.2.1"))
			bots.Go(func() {
				for ctx.Err() == nil {
					pool.Think(ctx, meter, false, func(ctx context.Context) {
						start := time.Now()
						<-ctx.Done()
						spent.Add(int64(time.Since(start)))
					})
				}
			})
		}
		bots.Wait()
		// What it has at once, its share of the period, and the deepest debt.
		const earned, owed = 3*time.Second + period/4, 1700 * time.Millisecond
		if got := time.Duration(spent.Load()); got < earned/2 || got > earned+owed {
			t.Errorf("the bots thought for %v in %v", got, period)
		}
	})
}
