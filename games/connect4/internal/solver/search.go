package solver

import (
	"math/bits"

	"ssharcade/games/internal/budget"
)

// A search is one goroutine's use of a Solver.
type search struct {
	*Solver
	budget *budget.Budget
}

// A child is a move that waits to be searched.
type child struct {
	cell uint64
	// threats are those of the player who makes the move, once it is made.
	threats uint64
	promise int
}

// bound settles whether p scores more than target. If it does, the result is a
// lower bound above target; if not, an upper bound no more than target. Once
// the budget is spent the result means nothing.
//
// The mover must have no move that wins at once. The opponent's threats are
// passed in as danger, since the caller has worked them out.
func (s *search) bound(p position, danger uint64, target int) int {
	s.budget.Visit()
	moves := p.safeMoves(danger)
	if moves == 0 {
		return -winScore(p.coins + 1)
	}
	if p.coins >= cells-2 {
		return 0
	}

	// Neither side can win with its next coin.
	lower, upper := -winScore(p.coins+3), winScore(p.coins+2)
	if lower > target {
		return lower
	}
	if p.coins%2 == 0 && target >= -1 {
		upper = min(upper, p.followUp())
	}
	if upper <= target {
		return upper
	}

	// A forced move is cheaper to make than to look up.
	if moves&(moves-1) == 0 {
		next := p.play(moves)
		return -s.bound(next, threats(next.other)&next.empty(), -target-1)
	}

	slot := s.slot(p)
	known := slot.load()
	if lower = max(lower, known.lower()); lower > target {
		return lower
	}
	if upper = min(upper, known.upper()); upper <= target {
		return upper
	}

	var room [columns]child
	children := order(room[:0], p, moves)
	if score := s.glance(p, children, target); score > target {
		return score
	}

	start := s.budget.Nodes()
	best := -maxScore
	for _, c := range children {
		score := -s.bound(p.play(c.cell), c.threats, -target-1)
		if s.budget.Spent() {
			return 0
		}
		if score > target {
			slot.store(score, upper, s.budget.Nodes()-start)
			return score
		}
		best = max(best, score)
	}
	slot.store(lower, best, s.budget.Nodes()-start)
	return best
}

// order appends the moves to children, the most promising first: those that
// leave the most threats, then those that force the reply, then the central.
func order(children []child, p position, moves uint64) []child {
	for _, column := range centreFirst {
		cell := moves & columnCells(column)
		if cell == 0 {
			continue
		}
		next := p.play(cell)
		c := child{cell: cell, threats: threats(next.other) & next.empty()}
		c.promise = 2 * bits.OnesCount64(c.threats)
		if c.threats&next.playable() != 0 {
			c.promise++
		}
		i := len(children)
		children = append(children, c)
		for ; i > 0 && children[i-1].promise < c.promise; i-- {
			children[i] = children[i-1]
		}
		children[i] = c
	}
	return children
}

// glanceUntil is the number of coins from which searching a move costs little
// more than looking it up.
const glanceUntil = 28

// glance looks for a move that is known without any search to score more than
// target. It returns a lower bound on the score of p.
func (s *search) glance(p position, children []child, target int) int {
	if p.coins%2 == 1 && target <= 0 {
		for _, c := range children {
			if score := -p.play(c.cell).followUp(); score > target {
				return score
			}
		}
	}
	if p.coins < glanceUntil {
		for _, c := range children {
			if score := -s.slot(p.play(c.cell)).load().upper(); score > target {
				return score
			}
		}
	}
	return -maxScore
}
