// Package solver finds the exact value of Connect 4 positions on the 7×6 board.
//
// A score is for the player to move, under perfect play: 0 for a draw, and
// otherwise 22 less the number of coins that the winner has played at the end,
// negated if the winner is the opponent.
//
// Every board given to this package must be 7×6 and not already won.
package solver

import (
	"slices"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/internal/budget"
)

// maxScore is at least as high as any score.
const maxScore = cells / 2

// A Solver remembers what it has proven. Any number of goroutines may use one
// at once, and each gains from the work of the others.
type Solver struct {
	buckets    []bucket
	indexShift uint
}

// A Size is the base-2 logarithm of a Solver's memory in bytes.
type Size uint

// The sizes of solver.
const (
	// Small is 1 MiB, enough for the middle of a game.
	Small Size = 20
	// Full is 32 MiB.
	Full Size = 25
)

// New returns a solver that knows nothing yet.
func New(size Size) *Solver {
	indexBits := uint(size) - 4 // A bucket is 16 bytes.
	return &Solver{buckets: make([]bucket, 1<<indexBits), indexShift: keyBits - indexBits}
}

// Score returns the score of a position, unless the budget runs out first.
func (s *Solver) Score(bud *budget.Budget, b board.Board) (score int, ok bool) {
	p := positionOf(b)
	if p.coins == cells {
		return 0, true
	}
	if threats(p.mover)&p.playable() != 0 {
		return winScore(p.coins), true
	}
	search := search{s, bud}
	danger := threats(p.other) & p.empty()
	lower, upper := -winScore(p.coins+1), winScore(p.coins+2)
	for lower < upper {
		target := nextTarget(lower, upper)
		bound := search.bound(p, danger, target)
		switch {
		case bud.Spent():
			return 0, false
		case bound > target:
			lower = bound
		default:
			upper = bound
		}
	}
	return lower, true
}

// quickScore is the least score that a fairly shallow search can prove.
const quickScore = 5

// nextTarget picks the next question to ask about a score between lower and
// upper. Whether there is a quick win or loss takes only a shallow search to
// answer, so those questions come first. Then comes who wins, which matters
// most if time runs out, and last by how much.
func nextTarget(lower, upper int) int {
	target := lower + (upper-lower)/2
	if target <= 0 {
		target = min(target, lower/2)
	} else {
		target = max(target, upper/2)
	}
	switch {
	case target <= -quickScore || target >= quickScore || lower > 0 || upper < 0:
		return target
	case upper > 0:
		return 0
	}
	return -1
}

// Reach returns the first column of those preferred that gets at least the
// given score, or -1 if none does: 1 asks for a win and 0 for a draw or better.
// Columns count from 0. If the budget runs out first, ok is false.
func (s *Solver) Reach(bud *budget.Budget, b board.Board, preferred []int, score int) (column int, ok bool) {
	p := positionOf(b)
	moves := legal(p, preferred)
	i, _ := (&search{s, bud}).first(p, moves, score-1)
	if bud.Spent() || i == len(moves) {
		return -1, !bud.Spent()
	}
	return moves[i], true
}

// Best returns the first column of those preferred that has the best score
// among them. Columns count from 0, and at least one must have room.
//
// If the budget runs out, exact is false and the column is the best bet by what
// was proven until then.
func (s *Solver) Best(bud *budget.Budget, b board.Board, preferred []int) (column int, exact bool) {
	p := positionOf(b)
	search := search{s, bud}
	moves := legal(p, preferred)
	lower, upper := -winScore(p.coins+1), winScore(p.coins)
	for lower < upper && len(moves) > 1 {
		target := nextTarget(lower, upper)
		i, bound := search.first(p, moves, target)
		switch {
		case bud.Spent() && target < 0:
			return moves[i], false // Those before it are proven to lose.
		case bud.Spent():
			return moves[0], false
		case bound > target:
			lower, moves = bound, moves[i:]
		default:
			upper = bound
		}
	}
	return moves[0], true
}

// legal returns those of the columns that have room.
func legal(p position, columns []int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		return p.playable()&columnCells(column) == 0
	})
}

// first returns the index of the first of the moves that scores more than
// target, with a lower bound on its score; or else len(moves), with an upper
// bound on them all. If the budget runs out, the index is of the move that was
// being searched.
func (s *search) first(p position, moves []int, target int) (index, bound int) {
	bound = -maxScore
	for i, column := range moves {
		score := s.boundMove(p, p.playable()&columnCells(column), target)
		if score > target || s.budget.Spent() {
			return i, score
		}
		bound = max(bound, score)
	}
	return len(moves), bound
}

// boundMove is bound for the score of one move, which may be any legal one.
func (s *search) boundMove(p position, cell uint64, target int) int {
	next := p.play(cell)
	switch {
	case threats(p.mover)&cell != 0:
		return winScore(p.coins)
	case next.coins == cells:
		return 0
	case threats(next.mover)&next.playable() != 0:
		return -winScore(next.coins)
	}
	return -s.bound(next, threats(next.other)&next.empty(), -target-1)
}
