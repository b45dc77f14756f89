package board

import (
	"slices"
	"strings"
)

// A Move is two squares and, for a promotion, a kind. Castling is the king's
// move. The zero Move stands for none.
type Move uint16

// MaxMoves is more than the generator gives in any position.
const MaxMoves = 320

// NewMove returns the move between two squares. promotion is usually None.
func NewMove(from, to Square, promotion Kind) Move {
	return Move(from) | Move(to)<<6 | Move(promotion)<<12
}

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that it goes to.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion returns the kind that a pawn becomes, or None.
func (m Move) Promotion() Kind { return Kind(m >> 12) }

// String writes the move in UCI notation, as in "g1f3" or "e7e8q".
func (m Move) String() string {
	if m.Promotion() == None {
		return m.From().String() + m.To().String()
	}
	return m.From().String() + m.To().String() + strings.ToLower(m.Promotion().Letter())
}

// Castles reports whether m is castling.
func (p *Position) Castles(m Move) bool {
	return p.Kind(m.From()) == King && (m.From()+2 == m.To() || m.To()+2 == m.From())
}

// Takes returns the kind of piece that m captures, or None.
func (p *Position) Takes(m Move) Kind {
	if p.enPassant.Has(m.To()) && p.Kind(m.From()) == Pawn {
		return Pawn
	}
	return p.Kind(m.To())
}

// castlingRook returns the corner of the rook with which a king castles to sq.
func castlingRook(sq Square) Square { return At(sq.File()/4*7, sq.Rank()) }

// AppendNoisy appends the captures and promotions. Like AppendQuiet, it includes
// moves that leave the king in check: Play tells which those are.
func (p *Position) AppendNoisy(moves []Move) []Move {
	us, theirs := p.Turn, p.Sides[p.Turn.Other()]
	pawns, prey := p.Pieces(us, Pawn), theirs|p.enPassant
	promoting := pawns & (Rank1 << At(0, 6).For(us))
	for from := range (pawns&PawnReach(us.Other(), prey) | promoting).All() {
		targets := PawnReach(us, from.Set()) & prey
		if !promoting.Has(from) {
			moves = appendMoves(moves, from, targets)
			continue
		}
		for to := range (targets | from.Set().Forward(us)&^p.Occupied()).All() {
			for k := Queen; k > Pawn; k-- {
				moves = append(moves, NewMove(from, to, k))
			}
		}
	}
	return p.appendPieceMoves(moves, theirs)
}

// AppendQuiet appends the moves that AppendNoisy does not.
func (p *Position) AppendQuiet(moves []Move) []Move {
	us, empty := p.Turn, ^p.Occupied()
	for from := range (p.Pieces(us, Pawn) &^ (Rank1 << At(0, 6).For(us))).All() {
		targets := from.Set().Forward(us) & empty
		if from.For(us).Rank() == 1 {
			targets |= targets.Forward(us) & empty
		}
		moves = appendMoves(moves, from, targets)
	}
	for rook := range (p.castling & p.Sides[us]).All() {
		if to := At(2+rook.File()/7*4, rook.Rank()); p.CastlingBar(to) == "" {
			moves = append(moves, NewMove(p.King(us), to, None))
		}
	}
	return p.appendPieceMoves(moves, empty)
}

// CastlingBar says what keeps the mover's king from setting out to castle to sq,
// or is empty. As with any move, the king may still end up in check.
func (p *Position) CastlingBar(sq Square) string {
	king, rook := p.King(p.Turn), castlingRook(sq)
	switch {
	case !(p.castling & p.Sides[p.Turn]).Has(rook):
		return "the king or that rook has moved"
	case !rookReach(king, p.Occupied()).Has(rook):
		return "a piece is in the way"
	case p.InCheck():
		return "your king is in check"
	case p.threatened(p.Turn, (king+sq)/2):
		return "your king would pass through check"
	}
	return ""
}

func (p *Position) appendPieceMoves(moves []Move, targets Set) []Move {
	occupied := p.Occupied()
	for from := range (p.Sides[p.Turn] &^ p.Kinds[Pawn]).All() {
		moves = appendMoves(moves, from, Reach(p.Kind(from), from, occupied)&targets)
	}
	return moves
}

func appendMoves(moves []Move, from Square, targets Set) []Move {
	for ; targets != 0; targets &= targets - 1 {
		moves = append(moves, NewMove(from, targets.First(), None))
	}
	return moves
}

// Candidates returns the legal moves, and those that are illegal only because
// they leave the king in check.
func (p *Position) Candidates() []Move {
	return p.AppendQuiet(p.AppendNoisy(make([]Move, 0, 64)))
}

// Legal returns the legal moves.
func (p *Position) Legal() []Move {
	// Out of check, the king is exposed only by its own move, by a capture en passant, or
	// by a piece that leaves a line on which the enemy has one that slides.
	king, theirs := p.King(p.Turn), p.Sides[p.Turn.Other()]
	risky := king.Set()
	for _, k := range [...]Kind{Bishop, Rook} {
		if Reach(k, king, theirs)&theirs&(p.Kinds[k]|p.Kinds[Queen]) != 0 {
			risky |= Reach(k, king, p.Occupied())
		}
	}
	if p.InCheck() || p.enPassant != 0 {
		risky = ^Set(0)
	}
	return slices.DeleteFunc(p.Candidates(), func(m Move) bool {
		if !risky.Has(m.From()) {
			return false
		}
		after := *p
		return !after.Play(m)
	})
}

// Premoves returns the moves of the side that waits which would be legal after
// at least one move of the side to move.
func (p *Position) Premoves() []Move {
	var moves []Move
	for _, m := range p.Legal() {
		after := p.After(m)
		moves = append(moves, after.Legal()...)
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}
