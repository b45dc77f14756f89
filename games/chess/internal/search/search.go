// Package search finds good chess moves, by alpha-beta search with iterative
// deepening.
package search

import (
	"cmp"
	"fmt"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/internal/budget"
)

// A Score says how much better the side to move stands, in hundredths of a pawn
// unless it foretells a mate.
type Score int

// A mate that is n plies away scores mate-n, which is more than mating.
const (
	maxPly   = 64
	mate     = 30000
	mating   = mate - 1000
	infinity = mate + 1000
)

// Mate returns the number of moves to mate, which is negative if the side to
// move suffers it. ok is false if none is foreseen.
func (s Score) Mate() (moves int, ok bool) {
	if s > 0 {
		return int(mate-s+1) / 2, s > mating
	}
	return -int(mate+s) / 2, s < -mating
}

// Before returns the score of the move that led to a position with this one.
func (s Score) Before() Score { return Score(shiftMate(int(-s), -1)) }

// String writes the score in pawns, as in "+0.35", or as the moves to mate, as in
// "#3" and "#-3".
func (s Score) String() string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprint("#", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}

// A Style says how to search. Its zero value searches until the budget is spent.
type Style struct {
	// Table may be nil.
	Table *Table
	// Depth, if set, is the number of plies at which to stop.
	Depth int
	// Enough, if set, is the time after which no deeper search is begun.
	Enough time.Duration
	// Whim, if set, returns a bonus for choosing a move, to vary play.
	Whim func(board.Move) int
}

// A Result is what a search found.
type Result struct {
	// Move is zero if there is no legal move.
	Move  board.Move
	Score Score
	// Depth is that of the last search to finish.
	Depth int
}

// A Searcher is the memory of one search at a time, so that a search allocates
// nothing. Its zero value is ready to use.
type Searcher struct {
	Style
	budget *budget.Budget
	stack  [maxPly + 1]frame
	// earlier holds the keys of the game's positions before the root.
	earlier []uint64
	// history scores quiet moves by how often they have refuted others.
	history [2][64 * 64]int16
	// answers does the same for each move that they answered.
	answers [2][arrivals][arrivals]int16
	judged  [1 << 15]uint64
	// depth is that of the search under way.
	depth   int
	scratch [board.MaxMoves]board.Move
}

// A frame is one ply of the line being searched.
type frame struct {
	board.Position
	inCheck bool
	// standing is the score without any move.
	standing int
	// rising is whether that is better than at this side's last turn.
	rising bool
	// answers is the part of Searcher.answers for the move that led here.
	answers *[arrivals]int16
	queue   queue
	// killers are the latest quiet moves that refuted others at this ply.
	killers [2]board.Move
}

// Run searches until the style is satisfied or the budget is spent.
func (s *Searcher) Run(b *budget.Budget, g *board.Game) Result {
	start := time.Now()
	s.budget, s.earlier = b, g.Earlier
	s.stack[0].Position, s.stack[0].inCheck = g.Position, g.InCheck()
	s.stack[0].standing, s.stack[0].answers = s.judge(&g.Position), &s.answers[g.Turn][0]
	if s.Table != nil {
		s.Table.age.Add(1)
	}
	var list [board.MaxMoves]board.Move
	moves := list[:0]
	for q := s.queueMoves(0, s.Table.find(g.Key).move(), true); q.next < q.end; {
		if m, _ := q.pop(); s.play(0, m) {
			moves = append(moves, m)
		}
	}
	if len(moves) == 0 {
		return Result{Score: Score(s.stuck(0))}
	}
	var r Result
	for depth := 1; depth <= cmp.Or(s.Depth, maxPly/4*3); depth++ {
		s.depth = depth
		score := s.deepen(moves, depth, int(r.Score))
		if b.Spent() {
			break
		}
		r.Score, r.Depth = Score(score), depth
		proven := depth > 2*(mate-max(score, -score))+2
		if proven || s.Enough > 0 && (len(moves) == 1 || time.Since(start) > s.Enough) {
			break
		}
	}
	r.Move = moves[0]
	return r
}

// deepen searches to one depth, first in a narrow window around the last score.
func (s *Searcher) deepen(moves []board.Move, depth, guess int) int {
	alpha, beta, width := -infinity, infinity, 25
	if depth > 4 {
		alpha, beta = guess-width, guess+width
	}
	for {
		score := s.root(moves, depth, alpha, beta)
		switch width *= 3; {
		case s.budget.Spent() || alpha < score && score < beta:
			return score
		case score <= alpha:
			alpha = max(score-width, -infinity)
		default:
			beta = min(score+width, infinity)
		}
	}
}

// root searches each legal move, and puts any that beats alpha at the front, so
// that an unfinished search still improves on the last.
func (s *Searcher) root(moves []board.Move, depth, alpha, beta int) int {
	best := -infinity
	for i, m := range moves {
		whim := 0
		if s.Whim != nil && (i == 0 || max(alpha, -alpha) < mating) { // Of two mates, the sooner is always better.
			whim = s.Whim(m)
		}
		s.play(0, m)
		score := s.reply(0, depth, 0, alpha-whim, beta-whim, i == 0)
		if s.budget.Spent() {
			break
		}
		if max(score, -score) < mating {
			score += whim
		}
		if best = max(best, score); score > alpha {
			alpha = score
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
		if score >= beta {
			break
		}
	}
	return best
}
