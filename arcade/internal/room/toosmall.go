package room

import (
	"slices"
	"time"

	"ssharcade/games/game"
)

// Resized tells the room that a window has become too small for its game, or
// large enough again.
func (r *Room) Resized() { r.tell(func(*state) {}) }

// cannotSee says why m's session cannot show the game, if it cannot.
func (m *member) cannotSee(def *game.Def) error {
	if m.session == nil {
		return nil
	}
	return m.session.CheckShows(def.ID)
}

// unseatTooSmall gives up the seats of players whose windows have become too small
// while they waited. It reports whether the match can still start.
func (s *state) unseatTooSmall() bool {
	seated := len(s.players)
	for _, m := range slices.Clone(s.players) {
		if err := m.cannotSee(s.Game); err != nil {
			s.unseat(m, "You were not seated. "+err.Error())
		}
	}
	switch {
	case len(s.players) == seated:
	case s.owner == nil:
		return false
	case len(s.players) < s.Plan.MinSeats:
		s.beginWaiting()
		return false
	}
	return true
}

// pauseForSmall treats a window that shrinks too far during a match as a dropped
// link: the clock waits for its player, for as long and as often.
func (s *state) pauseForSmall(now time.Time) {
	if !s.midMatch() {
		return
	}
	for _, m := range s.players {
		tooSmall := m.cannotSee(s.Game) != nil
		if tooSmall && !m.tooSmall {
			m.drops++
			m.pausedUntil = now.Add(s.Plan.Grace)
		} else if !tooSmall || !now.Before(m.pausedUntil) {
			m.pausedUntil = time.Time{}
		}
		m.tooSmall = tooSmall
	}
}
