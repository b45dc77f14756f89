package room

import "time"

// A player who is given a new description of the room draws their whole screen
// again. So in a crowd the players get it in turn, at a fixed rate, and nothing that
// one of them does, such as to chat, has the rest all draw at once.

const (
	// rotaStep is the time between two players' turns: 2 seconds for a thousand.
	rotaStep = 2 * time.Millisecond
	// maxRotaTurns bounds the turns that are made up for after a stall.
	maxRotaTurns = 64
)

// A rota says whose turn it is to get the latest description of the room.
type rota struct {
	index int       // In table.players, of whoever had the last turn.
	at    time.Time // When that turn was due.
}

// crowded reports whether the room has more players than it names.
func (t *table) crowded() bool { return t.Plan.Single && len(t.players) > maxRoster }

// turnRota gives the latest description to those whose turn has come. They see it
// with their next frame.
func (t *table) turnRota(now time.Time) {
	r := &t.rota
	if earliest := now.Add(-maxRotaTurns * rotaStep); r.at.Before(earliest) {
		r.at = earliest
	}
	for ; now.Sub(r.at) >= rotaStep; r.at = r.at.Add(rotaStep) {
		r.index = (r.index + 1) % len(t.players)
		t.players[r.index].room = t.shown
	}
}

// hurry gives m, if it is not nil, the latest description without waiting for its turn.
func (t *table) hurry(m *member) {
	if m != nil {
		m.room, t.behind = nil, append(t.behind, m)
	}
}
