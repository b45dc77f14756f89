package board

// The efforts of [Position.NeverMates], in moves looked at. Glance follows a
// forced line and is cheap enough for every move of a game. Thorough is for
// the end of one.
const (
	Glance   = 64
	Thorough = 10_000
)

// NeverMates reports whether it can be proved, within an effort, that no series
// of legal moves ends in mate by c. True is always right; false may only mean
// that the proof would take longer.
func (p *Position) NeverMates(c Colour, effort int) bool {
	proof := noMateProof{winner: c, effort: effort, seen: map[uint64]bool{}}
	return proof.holds(*p)
}

// A noMateProof visits every position that can be reached, short of those in
// which the material or the pawns already rule a mate out.
type noMateProof struct {
	winner Colour
	effort int
	seen   map[uint64]bool
}

func (n *noMateProof) holds(p Position) bool {
	if n.seen[p.Key] || !p.CanMate(n.winner) || p.walledOff(n.winner) {
		return true
	}
	n.seen[p.Key] = true
	moves := p.Legal()
	if len(moves) == 0 {
		return p.Turn == n.winner || !p.InCheck()
	}
	if n.effort -= len(moves); n.effort < 0 {
		return false
	}
	for _, m := range moves {
		if !n.holds(p.After(m)) {
			return false
		}
	}
	return true
}

// A scope holds every square that one side may ever use, so long as no pawn
// captures or is captured. It may hold more.
type scope struct {
	// Where its king, its other pieces and its pawns may stand.
	king, pieces, pawns Set
	// attacks holds what those other pieces may attack.
	attacks Set
}

// walledOff reports whether the pawns can never capture, be captured or promote,
// and leave no square on which c could mate.
func (p *Position) walledOff(c Colour) bool {
	if p.Kinds[Pawn] == 0 || p.enPassant != 0 {
		return false
	}
	var sides [2]scope
	var locked Set
	for side := range Colour(2) {
		ours, theirs := p.Pieces(side, Pawn), p.Pieces(side.Other(), Pawn)
		sides[side].pawns = spread(ours, func(s Set) Set { return s.Forward(side) &^ theirs })
		locked |= ours & spread(theirs, func(s Set) Set { return s.Forward(side.Other()) & ours })
	}
	white, black := sides[White].pawns, sides[Black].pawns
	if (white|black)&(Rank1|Rank1<<56) != 0 || PawnReach(White, white)&black != 0 || p.InCheck() {
		return false
	}

	for side := range Colour(2) {
		s, guarded := &sides[side], PawnReach(side.Other(), locked&p.Sides[side.Other()])
		s.king = spread(p.Pieces(side, King), func(from Set) Set { return reachOfAll(King, from, locked) &^ guarded &^ (locked & p.Sides[side]) })
		for k := Knight; k < King; k++ {
			stands := spread(p.Pieces(side, k), func(from Set) Set { return reachOfAll(k, from, locked) &^ locked })
			s.pieces, s.attacks = s.pieces|stands, s.attacks|reachOfAll(k, stands, locked)
		}
		theirPawns := sides[side.Other()].pawns
		if (s.king|s.attacks)&theirPawns != 0 || PawnReach(side.Other(), theirPawns)&s.pieces != 0 {
			return false
		}
	}

	// In a mate, each square next to the king is attacked or holds a piece of its own.
	winner, loser := sides[c], sides[c.Other()]
	checks := winner.attacks | PawnReach(c, winner.pawns)
	covered, blockers := checks|reachOfAll(King, winner.king, 0), (p.Sides[c.Other()]&^locked).Count()-1
	for sq := range (loser.king & checks).All() {
		flights := kingReach[sq] & loser.king &^ covered
		if flights&^(loser.pieces|loser.pawns) == 0 && flights.Count() <= blockers {
			return false
		}
	}
	return true
}

// spread returns s and all that any number of steps lead to from it.
func spread(s Set, step func(Set) Set) Set {
	for fresh := s; fresh != 0; s |= fresh {
		fresh = step(fresh) &^ s
	}
	return s
}

// reachOfAll returns the squares that a piece attacks from any of several.
func reachOfAll(k Kind, from, occupied Set) (reach Set) {
	for sq := range from.All() {
		reach |= Reach(k, sq, occupied)
	}
	return reach
}
