package daily

import (
	"slices"
	"testing"
)

func TestStreakForgivesOneDayAWeek(t *testing.T) {
	const today = "2028-03-02"
	// Each case ends with today, and x is a day played.
	for days, want := range map[string]int{
		"":                0,
		"x":               1,
		"xxx.":            3,
		"xxx..":           3,
		"xxx...":          0,
		"xx.xx":           4,
		"xx..xx":          2,
		"xx.xxxxx.x":      6,
		"xx.xxxxxx.x":     9,
		"x.x.xxxxxx.xxxx": 11,
	} {
		s := streak{next: after(today, -1)}
		for i, mark := range slices.Backward([]byte(days)) {
			if mark == 'x' && !s.add(after(today, i+1-len(days))) {
				break
			}
		}
		if s.days != want {
			t.Errorf("%q is a streak of %d, want %d", days, s.days, want)
		}
	}
}
