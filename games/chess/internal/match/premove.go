package match

import (
	"errors"
	"fmt"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/game"
)

// maxPremoves bounds the premoves of one player, since each is tried against every
// move of the opponent's, and again whenever the game is replayed.
const maxPremoves = 500

// A premove is what the seat that waits means to play. Its zero value is none.
type premove struct {
	move board.Move
	text string
	lag  time.Duration
}

// holds reports whether the premove's text still names its move in p. A capture
// does not if there is nothing to take.
func (pm premove) holds(parse notation.Parser, p *board.Position) bool {
	if pm.move == 0 {
		return false
	}
	move, err := parse(p, pm.text)
	return err == nil && move == pm.move
}

// setPremove is for the seat whose turn it is not.
func (m *match) setPremove(e game.Event, text string) error {
	if m.premoves[e.Seat] == maxPremoves {
		return fmt.Errorf("one game allows only %d premoves: wait for your turn", maxPremoves)
	}
	move, err := m.parsePremove(&m.now.Game.Position, text)
	if errors.Is(err, notation.ErrNotAMove) {
		return notAMove(text)
	} else if err != nil {
		return err
	}
	m.premoves[e.Seat]++
	m.premove = premove{move, text, e.Lag}
	m.showPremove()
	return nil
}

// showPremove makes the view of the seat that has one. Nobody else is woken.
func (m *match) showPremove() {
	if move := m.premove.move; move != 0 {
		v := *m.public
		v.Premove, v.Planned = move.String(), move
		m.private = &v
	}
}
