package room

import (
	"slices"
	"time"
)

// Resized tells the room that a window has become too small for its game, or
// large enough again.
func (r *Room) Resized() { r.tell(func(*table) {}) }

// cannotSee says why m's window cannot show the game, if it cannot.
func (t *table) cannotSee(m *member) error {
	if m.window == nil {
		return nil
	}
	return m.window.CheckShows(t.Game.ID)
}

// unseatCramped gives up the seats of players whose windows have become too small
// while they waited. It reports whether the match can still start.
func (t *table) unseatCramped() bool {
	seated := len(t.players)
	for _, m := range slices.Clone(t.players) {
		if err := t.cannotSee(m); err != nil {
			t.remove(m, "You were not seated. "+err.Error())
		}
	}
	switch {
	case len(t.players) == seated:
	case t.owner == nil:
		return false
	case len(t.players) < t.Plan.MinSeats:
		t.beginWaiting()
		return false
	}
	return true
}

// excuseCramped treats a window that shrinks too far during a match as a dropped
// link: the clock waits for its player, for as long and as often.
func (t *table) excuseCramped(now time.Time) {
	if !t.midMatch() {
		return
	}
	for _, m := range t.players {
		cramped := t.cannotSee(m) != nil
		if cramped && !m.cramped {
			m.drops++
			m.excusedUntil = now.Add(t.Plan.Grace)
		} else if !cramped || !now.Before(m.excusedUntil) {
			m.excusedUntil = time.Time{}
		}
		m.cramped = cramped
	}
}

// excused reports whether the clock waits while it is m's turn.
func (m *member) excused() bool {
	return m != nil && m.drops <= maxClockStops && (!m.heldUntil.IsZero() || !m.excusedUntil.IsZero())
}
