// Package eval judges a chess position without looking at any move. A score is a
// sum of terms, whose weights are fitted by games/chess/bench.
package eval

import (
	"ssharcade/games/chess/internal/board"
)

const (
	// Opening is the phase of a full board. With only kings and pawns it is 0.
	Opening = 24
	// AttackScale divides the square of an attack's sum.
	AttackScale = 256
	// Whole is the share of a lead that counts in full.
	Whole = 16
)

// A Term is a weight and how often it counts.
type Term struct {
	Weight *Weight
	Count  int
}

// A Trace is what a score is made of. Its arrays start with the side to move.
type Trace struct {
	Terms, Attacks [2][]Term
	Phase          int
	// Shares says how much of its lead each side would keep, out of Whole.
	Shares [2]int
}

// A tally sums terms, and lists them too if it has somewhere to.
type tally struct {
	sum  Weight
	list *[]Term
}

func (t *tally) add(w *Weight, n int) {
	t.sum += *w * Weight(n)
	if t.list != nil {
		*t.list = append(*t.list, Term{w, n})
	}
}

// A side is what is known of one colour while a position is judged.
type side struct {
	colour board.Colour
	// waits is 0 for the side to move, and otherwise 1.
	waits      int
	king       board.Square
	men, pawns board.Set
	// mirror turns a square into an index of Weights.Placed.
	mirror board.Square
	// What it attacks: by each kind, at all, and twice or more.
	reach      [kinds]board.Set
	all, twice board.Set
	// attack holds the terms of its attack on the enemy king.
	score, attack tally
}

func (s *side) begin(p *board.Position, c board.Colour) {
	s.colour, s.king, s.men, s.pawns = c, p.King(c), p.Sides[c&1], p.Pieces(c, board.Pawn)
	if s.mirror = board.Square(0).For(c); s.king.File() < 4 {
		s.mirror ^= 7
	}
	s.reaches(board.King, board.Reach(board.King, s.king, 0))
	ahead := s.pawns.Forward(c)
	s.reaches(board.Pawn, ahead&^board.FileA>>1)
	s.reaches(board.Pawn, ahead<<1&^board.FileA)
}

func (s *side) reaches(k board.Kind, squares board.Set) {
	s.twice |= s.all & squares
	s.all |= squares
	s.reach[k] |= squares
}

// total returns the side's terms with its attack squared in the middlegame.
func (s *side) total() Weight {
	middlegame, endgame := s.attack.sum.Split()
	return s.score.sum + NewWeight(min(max(middlegame, 0)*middlegame/AttackScale, 2000), endgame)
}

// Score returns how much better the side to move stands, in hundredths of a pawn.
func Score(p *board.Position) int {
	var us, them side
	weights.judge(p, &us, &them)
	middlegame, endgame := (us.total() - them.total()).Split()
	left := phase(p)
	lead := (middlegame*left + endgame*(Opening-left)) / Opening
	switch {
	case left > Opening/2:
		return lead
	case lead > 0:
		return lead*share(p, us.colour)/Whole + cornering(p, us.colour)
	}
	return lead*share(p, them.colour)/Whole - cornering(p, them.colour)
}

// Trace lists the terms of a position, which point into w.
func (w *Weights) Trace(p *board.Position) Trace {
	t := Trace{Phase: phase(p), Shares: [2]int{Whole, Whole}}
	var sides [2]side
	for i := range sides {
		sides[i].score.list, sides[i].attack.list = &t.Terms[i], &t.Attacks[i]
	}
	w.judge(p, &sides[0], &sides[1])
	if t.Phase <= Opening/2 {
		t.Shares = [2]int{share(p, p.Turn), share(p, p.Turn.Other())}
	}
	return t
}

func (w *Weights) judge(p *board.Position, us, them *side) {
	us.begin(p, p.Turn)
	them.begin(p, p.Turn.Other())
	them.waits = 1
	us.score.add(&w.Tempo, 1)
	// The pieces come first, since the rest need to know what both sides attack.
	w.pieces(p, us, them)
	w.pieces(p, them, us)
	w.pawns(p, us, them)
	w.pawns(p, them, us)
	w.threats(p, us, them)
	w.threats(p, them, us)
	w.king(p, us, them)
	w.king(p, them, us)
}

func phase(p *board.Position) int {
	k := &p.Kinds
	return min((k[board.Knight]|k[board.Bishop]).Count()+2*k[board.Rook].Count()+4*k[board.Queen].Count(), Opening)
}

// one returns 1 for true.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
