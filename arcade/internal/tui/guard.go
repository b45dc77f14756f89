package tui

import "time"

const (
	// How long keys are taken to be meant for the screen before, when a match
	// starts and when it ends.
	startGuard, endGuard = 300 * time.Millisecond, 700 * time.Millisecond
	// repeatGap is longer than the time between the repeats of a held key.
	repeatGap = 150 * time.Millisecond
)

// A keyGuard swallows the keys that someone is still pressing when the screen
// changes under them.
type keyGuard struct {
	until time.Time
	// all is set if any key may be a stray one. Otherwise only those that would
	// press a button or drop a coin are.
	all bool
}

func (g *keyGuard) raise(d time.Duration, all bool) { g.until, g.all = time.Now().Add(d), all }

// left returns how much longer the guard is up, or zero.
func (g *keyGuard) left() time.Duration {
	if g.until.IsZero() {
		return 0
	}
	d := time.Until(g.until)
	if d <= 0 {
		*g = keyGuard{}
	}
	return max(d, 0)
}

// swallows reports whether to ignore a key. A held key keeps the guard up.
func (g *keyGuard) swallows(key string) bool {
	left := g.left()
	if left == 0 || !g.all && key != "enter" && key != "space" {
		return false
	}
	g.raise(max(left, repeatGap), g.all)
	return true
}
