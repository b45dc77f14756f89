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
	"ssharcade/games/game"
)

func TestAQueueOfBotsKeepsToTheBudgetOfItsAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const period = 8 * time.Second
		ctx, cancel := context.WithTimeout(t.Context(), period)
		defer cancel()
		pool, budgets := NewPool(), limit.NewBudgets(limit.Supply{Scale: 1})
		var spent atomic.Int64
		var bots sync.WaitGroup
		for range 160 {
			meter := budgets.Open(netip.MustParseAddr("192.0.2.1"))
			bots.Go(func() {
				for ctx.Err() == nil {
					pool.Think(ctx, meter, false, func() {}, func(ctx context.Context) {
						start := time.Now()
						<-ctx.Done()
						spent.Add(int64(time.Since(start)))
					})
				}
			})
		}
		bots.Wait()
		// What it has at once, its share of the period, and the thoughts under way.
		const earned, owed = 4*time.Second + period*2/5, 100 * time.Millisecond
		if got := time.Duration(spent.Load()); got < earned/2 || got > earned+owed {
			t.Errorf("the bots thought for %v in %v", got, period)
		}
	})
}

func TestReviewsOfAnAddressInDebtHoldUpNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		def := &game.Def{Review: func(ctx context.Context, _ game.Replay) []game.Note {
			<-ctx.Done()
			return nil
		}}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		reviewer, budgets := NewReviewer(NewPool()), limit.NewBudgets(limit.Supply{Scale: 1})
		for id := range int64(160) {
			meter := budgets.Open(netip.MustParseAddr("192.0.2.1"))
			go func() { _, _ = reviewer.Review(ctx, meter, def, id, game.Replay{}, nil) }() // def does not panic.
		}
		synctest.Wait()
		start := time.Now()
		if _, err := reviewer.Review(ctx, nil, def, -1, game.Replay{}, nil); err != nil || time.Since(start) > 10*time.Second {
			t.Errorf("another player's review took %v: %v", time.Since(start), err)
		}
	})
}

func TestReviewsOfLongMatchesAreNotAllKept(t *testing.T) {
	var reviews int
	def := &game.Def{Review: func(context.Context, game.Replay) []game.Note {
		reviews++
		return make([]game.Note, 12_000)
	}}
	reviewer := NewReviewer(NewPool())
	for _, id := range []int64{1, 1, 2, 1} {
		if _, err := reviewer.Review(t.Context(), nil, def, id, game.Replay{}, nil); err != nil {
			t.Fatal(err)
		}
	}
	if reviews != 3 {
		t.Errorf("there were %d reviews, want one for each change of match", reviews)
	}
}

func TestARealTimeBotIsDelayedOnlyByDebt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, meter := NewPool(), limit.NewBudgets(limit.Supply{Scale: 1}).Open(netip.MustParseAddr("192.0.2.1"))
		for _, inDebt := range []bool{false, true} {
			if inDebt {
				meter.Spend(time.Minute, 0)
			}
			delayed := false
			pool.Think(t.Context(), meter, true, func() { delayed = true }, func(context.Context) {})
			if delayed != inDebt {
				t.Errorf("in debt is %v, but delayed is %v", inDebt, delayed)
			}
		}
	})
}
