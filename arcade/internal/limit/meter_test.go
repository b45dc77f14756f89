package limit

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var home, away = netip.MustParseAddr("2001:db8::1"), netip.MustParseAddr("192.0.2.1")

// work takes the given time within m's budget, and reports whether it could.
func work(ctx context.Context, m *Meter, takes time.Duration) bool {
	done, err := m.Work(ctx)
	if err != nil {
		return false
	}
	defer done()
	time.Sleep(takes)
	return ctx.Err() == nil
}

func TestAnAddressGetsItsShareOfCPUHoweverItAsks(t *testing.T) {
	const lasts = 2 * time.Minute
	for name, c := range map[string]struct {
		sessions  int
		takes     time.Duration
		reconnect bool
	}{
		"one session":          {1, 10 * time.Millisecond, false},
		"many sessions":        {100, 10 * time.Millisecond, false},
		"long commands":        {100, 90 * time.Millisecond, false},
		"a session for each":   {100, 10 * time.Millisecond, true},
		"long and short-lived": {100, 90 * time.Millisecond, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), lasts)
			defer cancel()
			budgets := NewBudgets(Supply{Scale: 1})
			var used atomic.Int64
			var all sync.WaitGroup
			for range c.sessions {
				all.Go(func() {
					for m := budgets.Open(home); work(ctx, m, c.takes); used.Add(int64(c.takes)) {
						if c.reconnect {
							m.Close()
							m = budgets.Open(home)
						}
					}
				})
			}
			all.Wait()
			if cores := float64(used.Load()) / float64(lasts); cores < 0.32 || cores > 0.39 {
				t.Errorf("%s: used %.2f cores, want a third and the first few seconds", name, cores)
			}
		})
	}
}

func TestBriefWorkTakesTurnsOnlyOnceAnAddressSpendsHeavily(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const crowd, frame = 100, time.Millisecond
		budgets := NewBudgets(Supply{Scale: 1})
		tick := func() time.Duration {
			start := time.Now()
			var all sync.WaitGroup
			for range crowd {
				all.Go(func() {
					m := budgets.Open(home)
					defer m.Close()
					done, err := m.BriefWork(t.Context())
					if err != nil {
						t.Error(err)
						return
					}
					defer done()
					time.Sleep(frame)
				})
			}
			all.Wait()
			return time.Since(start)
		}
		for range lightUse / (crowd * frame) {
			if took := tick(); took != frame {
				t.Errorf("a light address's frames took %v, want them all at once", took)
			}
		}
		tick()
		if took := tick(); took != crowd*frame {
			t.Errorf("a heavy address's frames took %v, want one at a time", took)
		}
	})
}

func TestModestSessionsAreNotHeldUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		budgets := NewBudgets(Supply{Scale: 1})
		neighbour, stranger := budgets.Open(home.Next()), budgets.Open(away)
		for range 30 {
			go func() {
				for m := budgets.Open(home); work(ctx, m, 5*time.Millisecond); {
					m.Spend(0, 500_000)
				}
			}()
		}
		time.Sleep(10 * time.Second)
		if budgets.Open(home).Delay() == 0 {
			t.Fatal("the address is not in debt")
		}
		for range 600 {
			for _, m := range []*Meter{neighbour, stranger} {
				if m.Spend(100*time.Microsecond, 250); m.Delay() > 0 {
					t.Fatalf("a frame of Snake waits %v", m.Delay())
				}
			}
			time.Sleep(100 * time.Millisecond)
		}
		cancel()
		time.Sleep(time.Second)
	})
}

func TestBytesSentAreSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, start := NewBudgets(Supply{Scale: 1}).Open(home), time.Now()
		for range 16 + 120 {
			m.Spend(0, 1<<20)
			_ = m.Wait(t.Context())
		}
		if took := time.Since(start); took < 58*time.Second || took > time.Minute {
			t.Errorf("136 MiB took %v, want about a minute", took)
		}
	})
}

func TestAWorkThatWaitsLetsOthersGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, start := NewBudgets(Supply{Scale: 1}).Open(home), time.Now()
		stuck, _ := m.Work(t.Context())
		if work(t.Context(), m.Fork(), 0); time.Since(start) != longestTurn {
			t.Errorf("the next waited %v", time.Since(start))
		}
		time.Sleep(time.Minute)
		if stuck(); m.Delay() > 0 {
			t.Error("waiting for the disk put the address in debt")
		}
	})
}

func TestAWorkAllocatesNothing(t *testing.T) {
	m := NewBudgets(Supply{Scale: 1}).Open(home)
	if n := testing.AllocsPerRun(100, func() { work(t.Context(), m, 0) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestMemoryIsRefusedUntilReleased(t *testing.T) {
	m := NewBudgets(Supply{Scale: 1}).Open(home)
	other := m.Fork()
	fits := func(bytes int) bool {
		release, err := other.Hold(bytes)
		if err == nil {
			release()
		}
		return !errors.Is(err, ErrMemory)
	}
	release, _ := m.Hold(22 << 20)
	if fits(10<<20+1) || !fits(10<<20) {
		t.Error("10 MiB are not exactly what is left")
	}
	m.Close()
	release()
	if fits(32<<20+1) || !fits(32<<20) {
		t.Error("closing and releasing did not give back exactly what was held")
	}
}

func TestAnAnswerTakesThePlaceOfTheLast(t *testing.T) {
	m := NewBudgets(Supply{Scale: 1}).Open(home)
	other := m.Fork()
	for i, step := range []struct {
		meter *Meter
		mib   int
		want  error
	}{
		{m, 22, nil}, {m, 27, nil}, {other, 6, ErrMemory}, {other, 5, nil},
		{m, 28, ErrMemory}, {other, 32, nil}, {other, 0, nil}, {m, 32, nil},
	} {
		if err := step.meter.HoldAnswer(step.mib << 20); !errors.Is(err, step.want) {
			t.Fatalf("step %d gave %v, want %v", i, err, step.want)
		}
	}
	m.Close()
	if err := other.HoldAnswer(32 << 20); err != nil {
		t.Errorf("closing gave nothing back: %v", err)
	}
}

func TestStorageOutlastsAVisit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budgets := NewBudgets(Supply{Scale: 1})
		store := func(bytes int) error {
			m := budgets.Open(home)
			defer m.Close()
			return m.Store(bytes)
		}
		first := store(32 << 20)
		time.Sleep(time.Hour)
		if second := store(1 << 20); first != nil || !errors.Is(second, ErrStored) {
			t.Errorf("32 MiB: %v; another an hour later: %v", first, second)
		}
		time.Sleep(48 * time.Hour)
		if budgets.Open(away); len(budgets.bySite) != 1 {
			t.Error("a budget that has refilled is still remembered")
		}
	})
}

func TestAffordLeavesAReserve(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewBudgets(Supply{Scale: 1}).Open(home)
		before := m.Afford(time.Second)
		m.Spend(3*time.Second, 0)
		if after := m.Afford(time.Second); before != time.Second || after != time.Second-reserve {
			t.Errorf("afforded %v, then %v", before, after)
		}
	})
}

func TestBotsYieldToScreensAndNeverDelayThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewBudgets(Supply{Scale: 1}).Open(home)
		if m.SpendThought(time.Minute); m.ThoughtDelay() == 0 || m.Afford(time.Second) != 0 {
			t.Error("bots may think on after a minute")
		}
		if m.Spend(time.Millisecond, 100); m.Delay() > 0 {
			t.Errorf("a screen waits %v for bots", m.Delay())
		}
	})
}

func TestTheReserveIsForModestAddressesAndMatches(t *testing.T) {
	budgets := NewBudgets(Supply{Scale: 1, Memory: 16 << 20})
	heavy, modest, trusted := budgets.Open(home), budgets.Open(away), budgets.OpenTrusted()
	for i, step := range []struct {
		hold func(int) (func(), error)
		mib  int
		want error
	}{
		{heavy.Hold, 14, nil}, {heavy.Hold, 1, ErrFull}, {modest.Hold, 1, nil}, {trusted.Hold, 1, nil},
		{modest.Hold, 1, ErrFull}, {trusted.Hold, 1, ErrFull}, {heavy.HoldForMatch, 1, nil}, {heavy.HoldForMatch, 18, ErrMemory},
	} {
		if _, err := step.hold(step.mib << 20); !errors.Is(err, step.want) {
			t.Fatalf("step %d gave %v, want %v", i, err, step.want)
		}
	}
	for _, m := range []*Meter{heavy, modest, trusted} {
		m.Occupy(1)
		m.Close()
	}
	if held := budgets.Held(); held != 0 {
		t.Errorf("%d bytes are still held", held)
	}
}

func TestWaitingOnABusyHostIsNotCharged(t *testing.T) {
	for used, slowed := range map[time.Duration]bool{200 * time.Millisecond: false, time.Second: true} {
		synctest.Test(t, func(t *testing.T) {
			budgets := NewBudgets(Supply{Scale: 1})
			m := budgets.Open(home)
			for range 60 {
				m.Spend(10*time.Second, 0)
				time.Sleep(time.Second)
				budgets.Reconcile(used)
			}
			if m.Spend(time.Millisecond, 0); m.Delay() > 0 != slowed {
				t.Errorf("using %v a second, the delay is %v", used, m.Delay())
			}
		})
	}
}
