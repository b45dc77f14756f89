package room

import (
	"errors"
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

// CheckIgnoring refuses a player's change to whom they ignore while it would name an author.
func (r *Room) CheckIgnoring() (err error) {
	r.tell(func(s *state) {
		if s.midMatch() && s.match.Unsigned() {
			err = errors.New("that would tell you who wrote what: try again once the authors are shown")
		}
	})
	return err
}

// carryTurns keeps for the next match the turns that the players had in the last.
func (s *state) carryTurns() {
	for seat, m := range s.lineup {
		m.Turns = s.match.Turns(game.Seat(seat))
	}
}
