package room

import (
	"slices"
	"time"
)

// mostHeldBack is how long one player's budget may stop the clock in a match.
// Without a bound, overspending on purpose would stop it for good.
const mostHeldBack = time.Minute

// A holdBack is a stop of the clock while the arcade makes a player's screen wait.
type holdBack struct {
	until time.Time
	used  time.Duration // In this match, up to until.
}

// extend lets the stop last for delay from now, as far as the bound allows, and
// reports whether any of it is left.
func (h *holdBack) extend(now time.Time, delay time.Duration) bool {
	left := max(0, h.until.Sub(now))
	more := min(max(0, delay-left), mostHeldBack-h.used)
	h.until, h.used = now.Add(left+more), h.used+more
	return left+more > 0
}

// screensHeldBack reports whether all for whom the clock runs are waiting for
// their addresses' budgets. Like a bot's wait, that stops a real-time match only
// if it has just one person.
func (s *state) screensHeldBack() bool {
	s.heldBackUntil = time.Time{}
	if !s.midMatch() || s.Plan.DropIn || s.OverDays || s.Plan.RealTime && s.people() > 1 {
		return false
	}
	now, turn := time.Now(), s.match.Turn()
	var first time.Time
	for _, m := range s.players {
		if !m.isPerson() || !s.Plan.RealTime && !slices.Contains(turn, m.seat) {
			continue
		}
		if m.session == nil || !m.heldBack.extend(now, m.session.Meter.HeldBack()) {
			return false
		}
		if first.IsZero() || m.heldBack.until.Before(first) {
			first = m.heldBack.until
		}
	}
	s.heldBackUntil = first
	return !first.IsZero()
}
