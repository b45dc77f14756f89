package budget

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestSpent(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, tt := range map[string]struct {
		budget *Budget
		want   int64
	}{
		"limit":   {New(t.Context(), 3*stride), 3 * stride},
		"context": {New(ended, Unlimited), stride},
	} {
		for !tt.budget.Spent() && tt.budget.Nodes() < 10*stride {
			tt.budget.Visit()
		}
		if got := tt.budget.Nodes(); got != tt.want {
			t.Errorf("%s: spent after %d nodes, want %d", name, got, tt.want)
		}
	}
}

func TestVisitYields(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var ran atomic.Bool
	go ran.Store(true)
	for b := New(t.Context(), 8*stride); !b.Spent(); {
		b.Visit()
	}
	if !ran.Load() {
		t.Error("another goroutine did not get to run")
	}
}
