package player

import (
	"math/rand/v2"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/rough"
)

// What a beginner likes, in hundredths of a pawn.
const (
	loveOfChecks   = 35
	loveOfCaptures = 25
	loveOfTheQueen = 15
	beginnersWhim  = 30
)

// beginnersMove plays as a beginner does. It takes what is offered, gives checks
// and brings its queen out. It looks only for the reply that captures at once,
// so it walks into forks and mates, and it overlooks some enemy pieces
// altogether, most of all those that strike from afar.
func beginnersMove(g *board.Game, dice *rand.Rand) (best board.Move) {
	noticed := notice(&g.Position, dice)
	bestScore := 0
	for _, m := range g.Legal() {
		after := g.Then(m)
		end := after.End()
		if end == board.Checkmate {
			return m
		}
		score := dice.IntN(beginnersWhim)
		if end == "" && after.Repeats() == 0 {
			score += appeal(&g.Position, m) - rough.Score(&after.Position) - 100*feared(&after.Position, noticed)
		}
		if best == 0 || score > bestScore {
			best, bestScore = m, score
		}
	}
	return best
}

// notice returns the enemy pieces that the beginner keeps in mind for one move.
func notice(p *board.Position, dice *rand.Rand) (noticed board.Set) {
	// overlooked is the chance in a hundred for each kind.
	overlooked := [...]int{board.Pawn: 4, board.Knight: 20, board.Bishop: 30, board.Rook: 20, board.Queen: 15, board.King: 0}
	for sq := range p.Sides[p.Turn.Other()].All() {
		if dice.IntN(100) >= overlooked[p.Kind(sq)] {
			noticed |= sq.Set()
		}
	}
	return noticed
}

func appeal(p *board.Position, m board.Move) (bonus int) {
	if after := p.After(m); after.InCheck() {
		bonus += loveOfChecks
	}
	if p.Takes(m) != board.None {
		bonus += loveOfCaptures
	}
	if p.Kind(m.From()) == board.Queen && p.Number <= openingMoves {
		bonus += loveOfTheQueen
	}
	return bonus
}

// feared returns the most points that one of the noticed pieces wins by a capture.
func feared(p *board.Position, noticed board.Set) (points int) {
	for _, m := range p.Legal() {
		if noticed.Has(m.From()) && p.Takes(m) != board.None {
			points = max(points, p.Exchange(m))
		}
	}
	return points
}
