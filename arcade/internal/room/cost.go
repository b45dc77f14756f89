package room

import (
	"time"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
)

// What a room costs is charged to the addresses of the people in it. A move is
// its player's cost. The clock and the bots are the cost of the payer: the
// first player who is connected or, failing that, the last watcher to come.

// charge bills the work that the room's goroutine has done since start.
func (s *state) charge(start time.Time) {
	for _, m := range s.players {
		if m.session != nil {
			s.setPayer(m.session)
			break
		}
	}
	s.debtor.Spend(time.Since(start), 0)
}

// setPayer leaves the one room that everyone shares to the host: its cost is not one
// player's doing, and nobody can open another.
func (s *state) setPayer(sess *people.Session) {
	if !s.Plan.Single {
		s.payer.Store(sess.Meter)
	}
}

// A recording is the memory that one player's moves take until the match ends.
type recording struct {
	meter  *limit.Meter // Outlasts their session, as the match may. Nil for the first few moves.
	unpaid int          // Bytes.
}

// recordInMemory refuses a move that its player's address has no room to record.
func (s *state) recordInMemory(m *member, meter *limit.Meter, text string) error {
	const (
		lump        = 32 << 10
		compression = 32 // How much smaller a replay is on the disk.
	)
	r := &m.recording
	if r.unpaid >= lump {
		if r.meter == nil {
			r.meter = meter.Fork()
		}
		if err := r.meter.Store(r.unpaid / compression); err != nil {
			return err
		}
		if _, err := r.meter.HoldForMatch(r.unpaid); err != nil {
			return err
		}
		r.unpaid = 0
	}
	r.unpaid += match.EventSize + s.Game.MoveSize + len(text)
	return nil
}
