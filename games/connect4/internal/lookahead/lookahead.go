// Package lookahead chooses Connect 4 moves on a board of any size, by looking
// a few moves ahead and judging the positions that it finds there.
package lookahead

import (
	"math/bits"
	"slices"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/internal/budget"
)

const (
	// win, less the number of coins on the board, is the score for winning.
	// Scores beyond decided are proven; the rest are guesses.
	win      = 10_000
	decided  = win - 100
	infinity = 2 * win

	maxColumns = 16
)

// A Style says how to search.
type Style struct {
	// Depth is how many moves to look ahead, not counting forced ones. Zero
	// leaves it to the budget.
	Depth int
	// Whims, if set, holds a bonus for each column. A threat is worth about 30.
	Whims []int
	// Table, if set, remembers positions between and within searches.
	Table *Table
}

// CentreFirst returns the columns of a board, counted from 0, from the middle
// outwards.
func CentreFirst(shape *board.Shape) []int {
	columns := make([]int, shape.Columns)
	for i := range columns {
		columns[i] = i
	}
	offCentre := func(column int) int { return max(2*column+1-shape.Columns, shape.Columns-2*column-1) }
	slices.SortStableFunc(columns, func(a, b int) int { return offCentre(a) - offCentre(b) })
	return columns
}

// Rank returns the columns that have room, counted from 0, with the one that it
// would play first. The game must not be over.
func Rank(bud *budget.Budget, b board.Board, style Style) []int {
	s := search{budget: bud, table: style.Table, judge: newJudge(b.Shape), order: CentreFirst(b.Shape)}
	ranked := slices.DeleteFunc(slices.Clone(s.order), func(column int) bool {
		return b.Playable()&b.Column(column) == 0
	})
	promote := func(i int) {
		column := ranked[i]
		copy(ranked[1:], ranked[:i])
		ranked[0] = column
	}

	// A win needs no thought, and nor does the only move that avoids a loss.
	obvious := b.Threats(b.Mover) & b.Playable()
	if obvious == 0 {
		obvious = b.Threats(b.Other) & b.Playable()
	}
	if obvious != 0 {
		promote(slices.IndexFunc(ranked, func(column int) bool { return obvious&b.Column(column) != 0 }))
		return ranked
	}

	limit := bits.OnesCount64(b.Empty())
	if style.Depth > 0 {
		limit = min(limit, style.Depth)
	}
	for depth := 1; depth <= limit; depth++ {
		best := -infinity
		for i := range ranked {
			whim := 0
			if style.Whims != nil {
				whim = style.Whims[ranked[i]]
			}
			score := s.scoreMove(b, ranked[i], depth, best-whim) + whim
			if bud.Spent() {
				return ranked
			}
			if score > best {
				best = score
				promote(i)
			}
		}
		if best > decided || best < -decided {
			break
		}
	}
	return ranked
}

type search struct {
	budget *budget.Budget
	table  *Table
	judge  judge
	order  []int
}

// scoreMove returns the score of any legal move that does not win at once. It
// is exact if it is above alpha.
func (s *search) scoreMove(b board.Board, column, depth, alpha int) int {
	next := b.Play(b.Playable() & b.Column(column))
	if next.Threats(next.Mover)&next.Playable() != 0 {
		return next.Coins() - win
	}
	return -s.negamax(next, depth-1, -infinity, -alpha)
}

// negamax returns the mover's score, exact if it is between alpha and beta and
// otherwise a bound. The mover must have no move that wins at once.
func (s *search) negamax(b board.Board, depth, alpha, beta int) int {
	s.budget.Visit()
	moves := b.Playable()
	if moves == 0 {
		return 0
	}
	danger := b.Threats(b.Other) & b.Empty()
	forced := moves & danger
	if forced != 0 {
		moves = forced
	}
	moves &^= b.Below(danger)
	switch {
	case moves == 0 || bits.OnesCount64(forced) > 1:
		return b.Coins() + 1 - win
	case bits.OnesCount64(moves) == 1:
		return -s.negamax(b.Play(moves), depth, -beta, -alpha)
	case depth == 0:
		return s.judge.score(b, danger)
	}

	known := s.table.load(b)
	if known.settles(depth, alpha, beta) {
		return known.score
	}
	var room [maxColumns]child
	found := memo{score: -infinity, depth: depth, kind: atMost}
	for _, c := range s.children(room[:0], b, moves, known) {
		score := -s.negamax(b.Play(moves&b.Column(c.column)), depth-1, -beta, -alpha)
		if s.budget.Spent() {
			return 0
		}
		if score > found.score {
			found.score, found.column = score, c.column
		}
		if score >= beta {
			found.kind = atLeast
			break
		}
		if score > alpha {
			alpha, found.kind = score, exactly
		}
	}
	s.table.store(b, found)
	return found.score
}

type child struct{ column, promise int }

// children appends the moves to list, the most promising first.
func (s *search) children(list []child, b board.Board, moves uint64, known memo) []child {
	for _, column := range s.order {
		cell := moves & b.Column(column)
		if cell == 0 {
			continue
		}
		c := child{column, bits.OnesCount64(b.Threats(b.Mover|cell) & b.Empty())}
		if known.kind != unknown && known.column == column {
			c.promise = infinity
		}
		i := len(list)
		list = append(list, c)
		for ; i > 0 && list[i-1].promise < c.promise; i-- {
			list[i] = list[i-1]
		}
		list[i] = c
	}
	return list
}
