package match

import "ssharcade/games/game"

// Unsigned reports whether players' words are on show without their names.
func (m *Match) Unsigned() bool {
	state, ok := m.state.(game.Anonymous)
	return ok && state.Unsigned()
}

// Turns returns how many turns a seat's player has had at what the game shares out.
func (m *Match) Turns(seat game.Seat) int {
	if state, ok := m.state.(game.TurnTaker); ok {
		return state.Turns(seat)
	}
	return 0
}
