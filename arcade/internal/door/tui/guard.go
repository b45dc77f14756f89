package tui

import (
	"time"
)

const (
	// How long keys are taken to be meant for the screen before, when a match
	// starts and when it ends.
	startGuard, endGuard = 300 * time.Millisecond, 700 * time.Millisecond
	// repeatGap is longer than the time between the repeats of a held key.
	repeatGap = 150 * time.Millisecond
	// busyFor is how long after a key more are likely to follow.
	busyFor = 2 * time.Second
)

// The sets of keys that a keyGuard may swallow.
func buttonKey(key string) bool { return key == "enter" || key == "space" }

func menuKey(key string) bool { return buttonKey(key) || key == "left" || key == "right" }

func anyKey(string) bool { return true }

// A keyGuard swallows the keys that someone is still pressing when the screen
// changes under them.
type keyGuard struct {
	lastKey, until time.Time
	stray          func(key string) bool
}

// raise swallows the stray keys for d. Someone who has yet to press a key cannot
// be pressing one still.
func (g *keyGuard) raise(d time.Duration, stray func(key string) bool) {
	if !g.lastKey.IsZero() {
		g.until, g.stray = time.Now().Add(d), stray
	}
}

func (g *keyGuard) lower() { g.stray = nil }

// busy reports whether the player has just been pressing keys.
func (g *keyGuard) busy() bool { return time.Since(g.lastKey) < busyFor }

// left returns how much longer the guard is up, or zero.
func (g *keyGuard) left() time.Duration {
	if g.stray == nil {
		return 0
	}
	d := time.Until(g.until)
	if d <= 0 {
		g.lower()
	}
	return max(d, 0)
}

// swallows notes a key and reports whether to ignore it. A held key keeps the
// guard up.
func (g *keyGuard) swallows(key string) bool {
	g.lastKey = time.Now()
	left := g.left()
	if left == 0 || !g.stray(key) {
		return false
	}
	g.raise(max(left, repeatGap), g.stray)
	return true
}
