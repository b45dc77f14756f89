package board

import "slices"

// A Game is a position with as much of its past as the laws need. Like a
// Position, it is a value.
type Game struct {
	Position
	// Earlier holds the keys of the positions before this one, oldest first, back
	// to the last capture or pawn's move.
	Earlier []uint64
}

// Then returns the game after a legal move.
func (g *Game) Then(m Move) Game {
	next := Game{Position: g.After(m)}
	if next.Quiet > 0 {
		next.Earlier = append(slices.Clip(g.Earlier), g.Key)
	}
	return next
}

// An End is a way in which a game finishes.
type End string

// The ways to finish on the board. All but the first are draws.
const (
	Checkmate    End = "checkmate"
	Stalemate    End = "stalemate"
	Repetition   End = "threefold repetition"
	FiftyMove    End = "fifty-move rule"
	Insufficient End = "insufficient material"
)

// End returns how the game has finished, or "" if it goes on.
func (g *Game) End() End {
	switch stuck := len(g.Legal()) == 0; {
	case stuck && g.InCheck():
		return Checkmate
	case stuck:
		return Stalemate
	case g.Dead():
		return Insufficient
	case g.Quiet >= FiftyMoves:
		return FiftyMove
	case g.Repeats() >= 2:
		return Repetition
	}
	return ""
}

// Repeats returns how often the position has stood before.
func (g *Game) Repeats() (n int) {
	for _, key := range g.Earlier {
		if key == g.Key {
			n++
		}
	}
	return n
}
