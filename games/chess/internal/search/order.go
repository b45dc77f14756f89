package search

import "ssharcade/games/chess/internal/board"

// The ranks of moves, from those tried first. A quiet move's is its history,
// which stays within twice ±historyCap.
const (
	hintRank    = 1 << 20
	captureRank = 1 << 18
	killerRank  = 1 << 16
	historyCap  = 1 << 14
	losingRank  = -1 << 18
)

// A queue hands out the moves of one position, the most promising first.
type queue struct {
	// Each item holds a rank above a move's 16 bits.
	items     [board.MaxMoves]int64
	next, end int
}

func (q *queue) push(m board.Move, rank int) {
	q.items[q.end] = int64(rank)<<16 | int64(m)
	q.end++
}

// pop returns the zero move when none is left. It sorts no further than it must,
// since the first move or two usually settle a position.
func (q *queue) pop() (m board.Move, rank int) {
	if q.next == q.end {
		return 0, 0
	}
	rest := q.items[q.next:q.end]
	at, best := 0, rest[0]
	for i, item := range rest {
		if item > best {
			at, best = i, item
		}
	}
	rest[at] = rest[0]
	q.next++
	return board.Move(best), int(best >> 16)
}

// queueMoves fills the queue at ply with the captures and promotions and, if
// asked, the quiet moves. hint is the move that was best here before, if any.
func (s *Searcher) queueMoves(ply int, hint board.Move, quiet bool) *queue {
	f := &s.stack[ply]
	p, q := &f.Position, &f.queue
	q.next, q.end = 0, 0
	for _, m := range p.AppendNoisy(s.scratch[:0]) {
		taker, taken := p.Kind(m.From()), p.Takes(m)
		rank := 16*(taken.Points()+m.Promotion().Points()) - int(taker)
		switch {
		case m == hint:
			rank = hintRank
		case m.Promotion() != board.None && m.Promotion() != board.Queen,
			taker.Points() > taken.Points() && p.Exchange(m) < 0:
			rank += losingRank
		default:
			rank += captureRank
		}
		q.push(m, rank)
	}
	if !quiet {
		return q
	}
	for _, m := range p.AppendQuiet(s.scratch[:0]) {
		switch m {
		case hint:
			q.push(m, hintRank)
		case f.killers[0]:
			q.push(m, killerRank+1)
		case f.killers[1]:
			q.push(m, killerRank)
		default:
			q.push(m, int(*s.historyOf(p, m))+int(f.answers[arrival(p, m)]))
		}
	}
	return q
}

func (s *Searcher) historyOf(p *board.Position, m board.Move) *int16 {
	return &s.history[p.Turn&1][m%(64*64)]
}

// arrivals is the number of values of arrival.
const arrivals = 6 * 64

// arrival numbers a move by its piece and the square that it goes to.
func arrival(p *board.Position, m board.Move) int {
	return int(p.Kind(m.From())-board.Pawn)*64 + int(m.To())
}

// learn favours a quiet move that refuted the move before it, over the quiet
// moves that were tried first and did not.
func (s *Searcher) learn(f *frame, good board.Move, failed []board.Move, depth int) {
	if f.killers[0] != good {
		f.killers = [2]board.Move{good, f.killers[0]}
	}
	step := min(24*depth*depth, historyCap/8)
	nudge := func(m board.Move, by int) {
		for _, h := range [...]*int16{s.historyOf(&f.Position, m), &f.answers[arrival(&f.Position, m)]} {
			*h += int16(by - int(*h)*step/historyCap)
		}
	}
	nudge(good, step)
	for _, m := range failed {
		nudge(m, -step)
	}
}
