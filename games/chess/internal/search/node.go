package search

import (
	"math"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/eval"
)

// reductions holds how many plies less a quiet move is searched, by the depth
// and by the number of moves tried before it.
var reductions = func() (r [maxPly][64]int8) {
	for depth := 2; depth < maxPly; depth++ {
		for tried := 2; tried < 64; tried++ {
			r[depth][tried] = int8(0.8 + math.Log(float64(depth))*math.Log(float64(tried))/2.2)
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
	next.inCheck, next.answers = next.InCheck(), &s.answers[next.Turn&1][arrival(&s.stack[ply].Position, m)]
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
		depth = max(depth, 0) + 1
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
		f.standing = s.judge(&f.Position)
	}
	f.rising = !f.inCheck && (ply < 2 || f.standing > s.stack[ply-2].standing)
	if !f.inCheck && narrow && max(beta, -beta) < mating {
		guess := f.standing
		if score := known.score(ply); known.settles(score, guess, guess) && max(score, -score) < mating {
			guess = score
		}
		if s.safelyAhead(ply, depth, guess, beta) {
			return (guess + beta) / 2
		}
	}
	if known.move() == 0 && depth > 3 { // With no move to try first, a deep search is dear.
		depth--
	}
	extension := 0
	if s.onlyMove(ply, depth, known) {
		extension = 1
	}
	return s.branch(ply, depth, alpha, beta, plan{first: known.move(), extension: extension})
}

// safelyAhead reports whether the side to move, guessed to have a score, would reach
// beta with much to spare, or even if it passed. With only pawns, passing may be the
// best move.
func (s *Searcher) safelyAhead(ply, depth, guess, beta int) bool {
	f, next := &s.stack[ply], &s.stack[ply+1]
	margin := 85 * depth
	if f.rising {
		margin -= 45
	}
	if depth <= 6 && guess-margin >= beta {
		return true
	}
	if depth < 3 || guess < beta || f.Sides[f.Turn]&^(f.Kinds[board.Pawn]|f.Kinds[board.King]) == 0 {
		return false
	}
	next.Position, next.inCheck, next.answers = f.Position, false, &s.answers[f.Turn.Other()&1][0]
	next.Pass()
	next.Quiet = 0 // Nothing before a pass counts towards a repetition.
	return -s.node(ply+1, depth-4-depth/4-min((guess-beta)/200, 2), -beta, 1-beta) >= beta
}

// onlyMove reports whether every other move falls well short of the one that is
// known to be good. A line of such moves is forced, and worth following further.
func (s *Searcher) onlyMove(ply, depth int, known entry) bool {
	score := known.score(ply)
	if depth < 6 || ply >= 2*s.depth || known.move() == 0 || known.bound()&atLeast == 0 || known.depth() < depth-3 || max(score, -score) > mating {
		return false
	}
	bar := score - 3*depth
	return s.branch(ply, (depth-1)/2, bar-1, bar, plan{without: known.move()}) < bar
}

// A plan says which move to try first and how much deeper, or which to leave out.
type plan struct {
	first, without board.Move
	extension      int
}

// branch tries the moves of the position at ply.
func (s *Searcher) branch(ply, depth, alpha, beta int, p plan) int {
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
	s.stack[ply+1].killers = [2]board.Move{}
	q := s.queueMoves(ply, p.first, true)
	for m, rank := q.pop(); m != 0; m, rank = q.pop() {
		quiet, late := f.Takes(m) == board.None && m.Promotion() == board.None, rank < killerRank && !f.inCheck
		if m == p.without || late && narrow && best > -mating && f.hopeless(m, quiet, depth, tried, alpha) || !s.play(ply, m) {
			continue
		}
		reduction, extension := 0, 0
		if m == p.first {
			extension = p.extension
		} else if late {
			reduction = s.reduction(ply, depth, tried, rank, narrow)
		}
		score := s.reply(ply, depth+extension, reduction, alpha, beta, tried == 0)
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
	switch {
	case p.without != 0: // This is not the position's own score.
		return best
	case tried == 0:
		return s.stuck(ply)
	}
	s.Table.store(f.Key, bestMove, best, ply, depth, found)
	return best
}

// reduction returns how many plies less to search the late move just played at ply.
func (s *Searcher) reduction(ply, depth, tried, rank int, narrow bool) int {
	plies := int(reductions[min(depth, maxPly-1)][min(tried, 63)])
	if rank > losingRank/2 {
		plies -= rank / (historyCap / 2)
	}
	if !narrow {
		plies--
	}
	if s.stack[ply+1].inCheck {
		plies--
	} else if !s.stack[ply].rising {
		plies++
	}
	return max(min(plies, depth-2), 0)
}

// hopeless reports whether a late move, close to the horizon, is too unlikely to
// reach alpha to be worth trying.
func (f *frame) hopeless(m board.Move, quiet bool, depth, tried, alpha int) bool {
	if depth > 6 {
		return false
	}
	if !quiet {
		return f.Exchange(m) < -depth
	}
	enough := 3 + depth*depth
	if !f.rising {
		enough = 2 + depth*depth/2
	}
	if (tried > enough || f.standing+80+90*depth <= alpha) && !f.checks(m) {
		return true
	}
	return f.Exchange(m) < -depth*depth/4
}

// checks reports whether the piece that makes a move attacks the king afterwards.
func (f *frame) checks(m board.Move) bool {
	kind, king := f.Kind(m.From()), f.King(f.Turn.Other())
	if kind == board.Pawn {
		return board.PawnReach(f.Turn, m.To().Set()).Has(king)
	}
	return board.Reach(kind, king, f.Occupied()).Has(m.To())
}

// judge returns a position's score without any move. Each deeper search meets the
// same positions again, so the latest scores are kept, under the rest of their keys.
func (s *Searcher) judge(p *board.Position) int {
	kept := &s.judged[p.Key%uint64(len(s.judged))]
	if *kept>>16 != p.Key>>16 {
		*kept = p.Key>>16<<16 | uint64(uint16(eval.Score(p)))
	}
	// A lead fades as the fifty-move rule draws near.
	return int(int16(*kept)) * (2*board.FiftyMoves - min(int(p.Quiet), board.FiftyMoves)) / (2 * board.FiftyMoves)
}

// settle plays out captures, so that no position is judged in the middle of an
// exchange.
func (s *Searcher) settle(ply, alpha, beta int) int {
	s.budget.Visit()
	f := &s.stack[ply]
	if ply >= maxPly {
		return s.judge(&f.Position)
	}
	standing := ply - mate
	if !f.inCheck {
		standing = s.judge(&f.Position)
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
		if hope := standing + 150*(f.Takes(m).Points()+m.Promotion().Points()) + 150; !f.inCheck && hope <= alpha {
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
