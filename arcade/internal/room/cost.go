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
func (t *table) charge(start time.Time) {
	for _, m := range t.players {
		if m.window != nil {
			t.setPayer(m.window)
			break
		}
	}
	t.debtor.Spend(time.Since(start), 0)
}

// setPayer leaves the one room that everyone shares to the host: its cost is not one
// player's doing, and nobody can open another.
func (t *table) setPayer(w *people.Window) {
	if !t.Plan.Single {
		t.payer.Store(w.Meter)
	}
}

// A recording is the memory that one player's moves take until the match ends.
type recording struct {
	meter  *limit.Meter // Outlasts their window, as the match may. Nil for the first few moves.
	unpaid int          // Bytes.
}

// chargeMove makes w the one who pays for the work at hand, and refuses a move
// that w's address has no room to record.
func (t *table) chargeMove(m *member, w *people.Window, text string) error {
	const (
		lump        = 32 << 10
		compression = 32 // How much smaller a replay is on the disk.
	)
	if t.debtor = w.Meter; w.Meter == nil || t.Plan.DropIn {
		return nil
	}
	if t.OverDays { // Its moves are kept on the disk, and in memory only for a visit.
		return w.Meter.Store(match.EventSize + len(text))
	}
	r := &m.recording
	if r.unpaid >= lump {
		if r.meter == nil {
			r.meter = w.Meter.Fork()
		}
		if err := r.meter.Store(r.unpaid / compression); err != nil {
			return err
		}
		if _, err := r.meter.Hold(r.unpaid); err != nil {
			return err
		}
		r.unpaid = 0
	}
	r.unpaid += match.EventSize + t.Game.MoveSize + len(text)
	return nil
}

// releaseRecordings gives back the memory that the match's moves were charged.
func (t *table) releaseRecordings() {
	for _, m := range t.lineup {
		m.recording.meter.Close()
		m.recording = recording{}
	}
}
