package glicko

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The worked example of Glickman's "Example of the Glicko-2 system". The paper
// rounds as it goes, so its last digits are allowed to differ by one.
func TestPapersExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.Idle(1).Update([]Game{
		{Rating{Value: 1400, Deviation: 30}, 1},
		{Rating{Value: 1550, Deviation: 100}, 0},
		{Rating{Value: 1700, Deviation: 300}, 0},
	})
	want := Rating{1464.06, 151.52, 0.05999}
	if math.Abs(got.Value-want.Value) > 0.01 || math.Abs(got.Deviation-want.Deviation) > 0.01 ||
		math.Abs(got.Volatility-want.Volatility) > 0.00001 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestIdle(t *testing.T) {
	r := Rating{1700, 60, 0.06}
	for periods, want := range map[float64]float64{-1: 60, 0: 60, 1: 60.90, 100: 120.27, 1e6: 350} {
		got := r.Idle(periods)
		if math.Abs(got.Deviation-want) > 0.01 || got.Value != r.Value || got.Volatility != r.Volatility {
			t.Errorf("after %v periods: got %+v, want only the deviation to change, to %v", periods, got, want)
		}
	}
	if got := r.Update(nil); got != r {
		t.Errorf("no games gave %+v, want %+v", got, r)
	}
}

// Two equals play 10 games a period. Rated game by game, they must be known as
// well as if each period's games were rated together, which is Glickman's method.
func TestDeviationGrowsWithTimeAlone(t *testing.T) {
	const periods, games = 100, 10
	single, batched := Initial(), Initial()
	for range periods {
		var period []Game
		for i := range games {
			score := float64(i % 2)
			single = single.Idle(1.0 / games)
			single = single.Update([]Game{{Rating{centre, single.Deviation, 0}, score}})
			period = append(period, Game{batched, score})
		}
		batched = batched.Idle(1).Update(period)
	}
	if math.Abs(batched.Deviation-33) > 1 || math.Abs(single.Deviation-batched.Deviation) > 1.5 {
		t.Errorf("settled at %.1f game by game and %.1f by periods, want both near 33", single.Deviation, batched.Deviation)
	}
}

func TestUpsetRaisesVolatility(t *testing.T) {
	r := Rating{1200, 50, 0.06}
	if got := r.Update([]Game{{Rating{2200, 50, 0.06}, 1}}); got.Volatility <= r.Volatility {
		t.Errorf("got %+v, want a volatility above %v", got, r.Volatility)
	}
}

func TestWinBeatsDrawBeatsLoss(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() Rating {
		return Rating{rng.Float64() * 3000, 30 + rng.Float64()*320, 0.03 + rng.Float64()*0.07}
	}
	for range 5000 {
		r, opponent := random(), random()
		after := func(score float64) float64 { return r.Update([]Game{{opponent, score}}).Value }
		loss, draw, win := after(0), after(0.5), after(1)
		if sound := loss < draw && draw < win && loss < r.Value && r.Value < win; !sound {
			t.Fatalf("%+v against %+v: loss %v, draw %v, win %v", r, opponent, loss, draw, win)
		}
	}
}

func TestNewcomerFindsTheirLevel(t *testing.T) {
	r, opponent := Initial(), Rating{1800, 60, 0.06}
	if !r.Provisional() {
		t.Error("a newcomer is not provisional")
	}
	for i := range 40 {
		r = r.Update([]Game{{opponent, float64(i % 2)}})
	}
	if r.Provisional() || math.Abs(r.Value-opponent.Value) > 50 {
		t.Errorf("after an even series with %+v: %+v", opponent, r)
	}
}
