package search

import (
	"math"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/eval"
)

// reductions holds how many plies less a quiet move is searched, by the depth
// and by the number of moves tried before it.
var reductions = func() (r [maxPly][64]int8) {
	for depth := 3; depth < maxPly; depth++ {
		for tried := 2; tried < 64; tried++ {
			r[depth][tried] = int8(0.7 + math.Log(float64(depth))*math.Log(float64(tried))/2.4)
		}
	}
	return r
}()

// play puts the position after m on the stack, and reports whether m is legal.
func (s *Searcher) play(ply int, m board.Move) bool {
	next := &s.stack[ply+1]
	next.Position = s.stack[ply].Position
	if !next.Play(m) {
		return false
	}
	next.inCheck = next.InCheck()
	return true
}

// reply scores the move just played at ply. Any but the first is expected to be
// worse than alpha, which a shallower search in an empty window shows cheaply.
func (s *Searcher) reply(ply, depth, reduction, alpha, beta int, first bool) int {
	if !first {
		score := -s.node(ply+1, depth-1-reduction, -alpha-1, -alpha)
		if score > alpha && reduction > 0 {
			score = -s.node(ply+1, depth-1, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.node(ply+1, depth-1, -beta, -alpha)
}

// node scores the position at ply. A score outside the window is only a bound,
// and once the budget is spent it means nothing.
func (s *Searcher) node(ply, depth, alpha, beta int) int {
	f := &s.stack[ply]
	if s.drawn(ply) {
		s.budget.Visit()
		return 0
	}
	if f.inCheck {
		depth = max(depth+1, 1)
	}
	if depth <= 0 || ply >= maxPly {
		return s.settle(ply, alpha, beta)
	}
	s.budget.Visit()
	if alpha >= mate-ply { // A sooner mate is already known.
		return alpha
	}
	known, narrow := s.Table.find(f.Key), beta == alpha+1
	if score := known.score(ply); narrow && known.depth() >= depth && known.settles(score, alpha, beta) {
		return score
	}
	f.standing = -infinity
	if !f.inCheck {
		f.standing = eval.Score(&f.Position)
		if narrow && max(beta, -beta) < mating && s.safelyAhead(ply, depth, beta) {
			return beta
		}
	}
	if known.move() == 0 && depth > 4 { // With no move to try first, a deep search is dear.
		depth--
	}
	return s.branch(ply, depth, alpha, beta, known.move())
}

// safelyAhead reports whether the side to move would reach beta with much to
// spare, or even if it passed. With only pawns, passing may be the best move.
func (s *Searcher) safelyAhead(ply, depth, beta int) bool {
	f, next := &s.stack[ply], &s.stack[ply+1]
	if depth <= 5 && f.standing-90*depth >= beta {
		return true
	}
	if depth < 3 || f.standing < beta || f.Sides[f.Turn]&^(f.Kinds[board.Pawn]|f.Kinds[board.King]) == 0 {
		return false
	}
	next.Position, next.inCheck = f.Position, false
	next.Pass()
	next.Quiet = 0 // Nothing before a pass counts towards a repetition.
	return -s.node(ply+1, depth-4-depth/5, -beta, 1-beta) >= beta
}

// branch tries the moves of the position at ply.
func (s *Searcher) branch(ply, depth, alpha, beta int, hint board.Move) int {
	var (
		f        = &s.stack[ply]
		narrow   = beta == alpha+1
		best     = -infinity
		bestMove board.Move
		found    = atMost
		tried    int
		buffer   [32]board.Move
		failed   = buffer[:0]
	)
	q := s.queueMoves(ply, hint, true)
	for m, rank := q.pop(); m != 0; m, rank = q.pop() {
		if !s.play(ply, m) {
			continue
		}
		quiet, reduction := f.Takes(m) == board.None && m.Promotion() == board.None, 0
		if rank < killerRank && !f.inCheck && !s.stack[ply+1].inCheck {
			if narrow && best > -mating && f.hopeless(m, quiet, depth, tried, alpha) {
				continue
			}
			reduction = int(reductions[min(depth, maxPly-1)][min(tried, 63)])
			if !narrow || rank > historyCap/4 {
				reduction--
			}
			reduction = max(min(reduction, depth-2), 0)
		}
		score := s.reply(ply, depth, reduction, alpha, beta, tried == 0)
		if s.budget.Spent() {
			return 0
		}
		tried++
		if best = max(best, score); score > alpha {
			alpha, bestMove, found = score, m, exact
		}
		if score >= beta {
			if found = atLeast; quiet {
				s.learn(f, m, failed, depth)
			}
			break
		}
		if quiet && len(failed) < cap(failed) {
			failed = append(failed, m)
		}
	}
	if tried == 0 {
		return s.stuck(ply)
	}
	s.Table.store(f.Key, bestMove, best, ply, depth, found)
	return best
}

// hopeless reports whether a late move, close to the horizon, is too unlikely to
// reach alpha to be worth trying.
func (f *frame) hopeless(m board.Move, quiet bool, depth, tried, alpha int) bool {
	if depth > 5 {
		return false
	}
	return quiet && (tried > 4+2*depth*depth || f.standing+80+90*depth <= alpha) || !quiet && f.Exchange(m) < -depth
}

// settle plays out captures, so that no position is judged in the middle of an
// exchange.
func (s *Searcher) settle(ply, alpha, beta int) int {
	s.budget.Visit()
	f := &s.stack[ply]
	if ply >= maxPly {
		return eval.Score(&f.Position)
	}
	standing := ply - mate
	if !f.inCheck {
		standing = eval.Score(&f.Position)
	}
	best := standing
	if best >= beta {
		return best
	}
	q := s.queueMoves(ply, 0, f.inCheck)
	for m, rank := q.pop(); m != 0 && best < beta && !s.budget.Spent(); m, rank = q.pop() {
		if rank < captureRank && best > -mating {
			break
		}
		if hope := standing + 110*(f.Takes(m).Points()+m.Promotion().Points()) + 180; !f.inCheck && hope <= alpha {
			best = max(best, hope)
		} else if s.play(ply, m) {
			best = max(best, -s.settle(ply+1, -beta, -max(alpha, best)))
		}
	}
	return best
}

// stuck scores a position with no legal move.
func (s *Searcher) stuck(ply int) int {
	if s.stack[ply].inCheck {
		return ply - mate
	}
	return 0
}

// drawn reports whether the position at ply is a draw. One repetition within the
// search counts, since whoever chose it can choose it again.
func (s *Searcher) drawn(ply int) bool {
	f := &s.stack[ply]
	if f.Quiet >= board.FiftyMoves && !f.inCheck || f.Dead() {
		return true
	}
	seen := false
	for at := ply - 4; at >= max(ply-int(f.Quiet), -len(s.earlier)); at -= 2 {
		switch {
		case at >= 0:
			if s.stack[at].Key == f.Key {
				return true
			}
		case s.earlier[len(s.earlier)+at] == f.Key:
			if seen {
				return true
			}
			seen = true
		}
	}
	return false
}
