package match

import "ssharcade/games/game"

// Skippable reports whether the game has turns that can be wiped and skipped.
func (m *Match) Skippable() bool {
	_, ok := m.state.(game.Skipper)
	return ok
}

// Skip queues the wiping of the current turn of a Skippable match.
func (m *Match) Skip(done func(error)) {
	m.submit(move{Event: game.Event{Kind: game.Skip, Seat: game.Watcher}, done: done})
}

// redact keeps what was wiped out of a finished match's replay.
func (m *Match) redact() {
	if s, ok := m.state.(game.Skipper); ok {
		s.Redact(m.record.Replay.Events)
	}
}
