package mate

import (
	"math/rand/v2"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/rough"
)

// What sways the player of the games that puzzles come from, in hundredths of a pawn.
const (
	whim = 40
	// zeal is for each step that a piece takes towards the enemy king, once the opening is over.
	zeal, opening = 14, 8
	// reluctance keeps pieces on the board, where an even exchange is on offer.
	reluctance = 45
)

// attack returns the move of a player who guards its pieces and goes for the king,
// but sees no mate coming. It costs a fraction of any bot's. It is zero if there
// is no legal move.
func attack(p *board.Position, dice *rand.Rand) (best board.Move) {
	var buffer [board.MaxMoves]board.Move
	most, king := 0, p.King(p.Turn.Other())
	for _, m := range candidates(p, &buffer) {
		after := *p
		if !after.Play(m) {
			continue
		}
		score := dice.IntN(whim) - rough.Score(&after)
		if kind := p.Kind(m.From()); p.Number > opening && kind != board.King && kind != board.Pawn {
			score += zeal * (board.Distance(m.From(), king) - board.Distance(m.To(), king))
		}
		if p.Takes(m) != board.None {
			score -= reluctance
		}
		if best != 0 && score <= most { // What it leaves to be taken can only make it worse.
			continue
		}
		if score -= 100 * spoils(&after); best == 0 || score > most {
			best, most = m, score
		}
	}
	return best
}

// spoils returns the most points that the side to move wins by a capture.
func spoils(p *board.Position) (points int) {
	var buffer [board.MaxMoves]board.Move
	for _, m := range p.AppendNoisy(buffer[:0]) {
		points = max(points, p.Exchange(m))
	}
	return points
}
