// Package board holds the laws of chess: positions, their legal moves and the
// ways in which a game ends on the board. Rules, bots and screens all use it.
package board

import "math/rand/v2"

// A Position is a value: a move is made on a copy, and so needs no undoing. Its
// fields are for reading.
type Position struct {
	// Kinds and Sides hold the squares of each kind of piece and of each colour.
	Kinds [King + 1]Set
	Sides [2]Set
	// Key is a hash that is equal for positions which count as a repetition.
	Key uint64
	// castling holds the rooks that may still castle.
	castling Set
	// enPassant holds the square of an en passant capture, only if one is legal.
	enPassant Set
	squares   [64]Kind
	// Quiet counts the moves of either side since a capture or a pawn's move.
	Quiet uint16
	// Number is that of the move to be made, as a score sheet counts them.
	Number uint16
	Turn   Colour
}

// StartFEN describes the position in which a game begins.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// Start returns the position in which a game begins.
func Start() Position {
	p, _ := ParseFEN(StartFEN)
	return p
}

// keys holds the random numbers from which Key is made. Those of None stand for
// rights: White's for castling and Black's for en passant.
var keys, turnKey = func() (keys [2][King + 1][64]uint64, turn uint64) {
	dice := rand.NewPCG(1, 2)
	for c := range keys {
		for k := range keys[c] {
			for sq := range keys[c][k] {
				keys[c][k][sq] = dice.Uint64()
			}
		}
	}
	return keys, dice.Uint64()
}()

// Pieces returns the squares of c's pieces of one kind.
func (p *Position) Pieces(c Colour, k Kind) Set { return p.Sides[c&1] & p.Kinds[k] }

// Occupied returns the squares that hold a piece.
func (p *Position) Occupied() Set { return p.Sides[White] | p.Sides[Black] }

// Lead returns how many points of material c is ahead by.
func (p *Position) Lead(c Colour) (points int) {
	for k := Pawn; k < King; k++ {
		points += k.Points() * (p.Pieces(c, k).Count() - p.Pieces(c.Other(), k).Count())
	}
	return points
}

// King returns the square of c's king.
func (p *Position) King(c Colour) Square { return p.Pieces(c, King).First() }

// Kind returns the kind of piece on sq.
func (p *Position) Kind(sq Square) Kind { return p.squares[sq&63] }

// Colour returns the colour of the piece on sq, which must hold one.
func (p *Position) Colour(sq Square) Colour { return Colour(p.Sides[Black] >> (sq & 63) & 1) }

// toggle puts a piece on an empty square, or takes it off again.
func (p *Position) toggle(c Colour, k Kind, sq Square) {
	p.Kinds[k] ^= sq.Set()
	p.Sides[c&1] ^= sq.Set()
	p.squares[sq&63] ^= k
	p.Key ^= keys[c&1][k][sq&63]
}

func (p *Position) setCastling(rooks Set) {
	for changed := p.castling ^ rooks; changed != 0; changed &= changed - 1 {
		p.Key ^= keys[White][None][changed.First()]
	}
	p.castling = rooks
}

// allowEnPassant lets the side to move capture on sq, if the capture is legal.
func (p *Position) allowEnPassant(sq Square) {
	victim := sq.Set().Forward(p.Turn.Other())
	for from := range (victim.Beside() & p.Pieces(p.Turn, Pawn)).All() {
		after := p.Occupied() ^ from.Set() ^ victim ^ sq.Set()
		if p.Attackers(p.King(p.Turn), after)&p.Sides[p.Turn.Other()] == 0 {
			p.enPassant = sq.Set()
			p.Key ^= keys[Black][None][sq]
			return
		}
	}
}

// Pass gives the turn to the other side without a move.
func (p *Position) Pass() {
	if p.enPassant != 0 {
		p.Key ^= keys[Black][None][p.enPassant.First()]
		p.enPassant = 0
	}
	p.Number += uint16(p.Turn)
	p.Quiet++
	p.Turn = p.Turn.Other()
	p.Key ^= turnKey
}

// Play makes a move that the generator gave. It reports whether the move was
// legal; if not, the mover's king is left in check and p must be discarded.
func (p *Position) Play(m Move) bool {
	us, from, to := p.Turn, m.From(), m.To()
	kind, taken := p.Kind(from), p.Kind(to)
	switch {
	case taken != None:
		p.toggle(us.Other(), taken, to)
	case kind == Pawn && p.enPassant.Has(to):
		p.toggle(us.Other(), Pawn, At(to.File(), from.Rank()))
	case p.Castles(m):
		p.toggle(us, Rook, castlingRook(to))
		p.toggle(us, Rook, (from+to)/2)
	}
	p.toggle(us, kind, from)
	p.toggle(us, max(kind, m.Promotion()), to)

	lost := from.Set() | to.Set()
	if kind == King {
		lost |= Rank1 << Square(0).For(us)
	}
	if p.castling&lost != 0 {
		p.setCastling(p.castling &^ lost)
	}
	p.Pass()
	if kind == Pawn || taken != None {
		p.Quiet = 0
	}
	if kind == Pawn && from^to == 16 {
		p.allowEnPassant((from + to) / 2)
	}
	return !p.threatened(us, p.King(us))
}

// After returns the position that a legal move leads to.
func (p *Position) After(m Move) Position {
	after := *p
	after.Play(m)
	return after
}

// CanMate reports whether c has the material to mate, however badly the other
// side plays. A lone knight, or bishops of one shade, need the help of an enemy
// piece that hems in its own king and cannot parry the check.
func (p *Position) CanMate(c Colour) bool {
	k := &p.Kinds
	ours, theirs := p.Sides[c]&^k[King], p.Sides[c.Other()]&^k[King]
	switch {
	case ours == 0:
		return false
	case ours&^k[Knight] == 0 && ours.Count() == 1:
		return theirs&^k[Queen] != 0
	case ours&^k[Bishop] == 0:
		return k[Bishop]&Dark != 0 && k[Bishop]&^Dark != 0 || k[Pawn]|k[Knight] != 0
	}
	return true
}

// FiftyMoves is the value of Position.Quiet at which the game is drawn.
const FiftyMoves = 100

// Dead reports whether neither side has the material to mate.
func (p *Position) Dead() bool {
	return p.Kinds[Pawn]|p.Kinds[Rook]|p.Kinds[Queen] == 0 && !p.CanMate(White) && !p.CanMate(Black)
}
