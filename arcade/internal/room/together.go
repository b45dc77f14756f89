package room

import (
	"slices"
	"time"

	"ssharcade/games/game"
)

// checkMutesEvery spares each move a look at the sanctions of every player.
const checkMutesEvery = time.Second

// reportStandings tells a game that is played together who is there and who is muted.
func (s *state) reportStandings(now time.Time) {
	if !s.Plan.Together || !s.midMatch() || s.gathering() {
		return
	}
	checkMutes := now.Sub(s.mutesChecked) >= checkMutesEvery
	if checkMutes {
		s.mutesChecked = now
	}
	for seat, m := range s.seats {
		if m == nil || !m.isPerson() {
			continue
		}
		if checkMutes && present(m) {
			m.muted = m.session.CheckMute() != nil
		}
		s.match.Report(game.Seat(seat), game.Standing{Away: !present(m), Muted: m.muted})
	}
}

// knowsMore reports whether from knows a secret of the match that to does not.
func (s *state) knowsMore(from, to *member) bool {
	knows := func(m *member) bool { return m != nil && slices.Contains(s.match.InSecret(), m.seat) }
	return s.midMatch() && to != nil && knows(from) && !knows(to)
}
