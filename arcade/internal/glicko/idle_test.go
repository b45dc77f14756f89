package glicko

import "testing"

// The manual gives these times, for rating periods of five days.
func TestTimeAwayMakesARatingProvisionalAgain(t *testing.T) {
	for _, c := range []struct{ games, fewestDays, mostDays int }{{12, 80, 120}, {40, 360, 460}} {
		r := Initial()
		for i := range c.games {
			r = r.Update([]Game{{Opponent: Rating{Value: r.Value, Deviation: 60}, Score: float64(i % 2)}})
		}
		days := 0
		for !r.Idle(float64(days) / 5).Provisional() {
			days++
		}
		if days < c.fewestDays || days > c.mostDays {
			t.Errorf("after %d games it takes %d days, want %d to %d", c.games, days, c.fewestDays, c.mostDays)
		}
	}
}
