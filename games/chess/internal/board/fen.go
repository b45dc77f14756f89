package board

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// corners lists the rooks' squares in the order of FEN's "KQkq".
var corners = [...]Square{7, 0, 63, 56}

// ParseFEN reads a position in Forsyth-Edwards Notation. The two counters may be
// left out. It refuses a position that the laws could not be applied to.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	if len(fields) < 4 || len(fields) > 6 {
		return Position{}, fmt.Errorf("a FEN has 4 to 6 fields, and this has %d", len(fields))
	}
	fields = append(fields, []string{"0", "1"}[len(fields)-4:]...)
	var p Position
	if err := p.readPieces(fields[0]); err != nil {
		return Position{}, err
	}
	if err := cmp.Or(p.readTurn(fields[1]), p.checkPieces(), p.readCastling(fields[2]), p.readEnPassant(fields[3]), p.readCounters(fields[4], fields[5])); err != nil {
		return Position{}, err
	}
	return p, nil
}

func (p *Position) readPieces(field string) error {
	rows := strings.Split(field, "/")
	if len(rows) != 8 {
		return fmt.Errorf("the board has %d ranks, not 8", len(rows))
	}
	for i, row := range rows {
		file := 0
		for _, r := range row {
			switch kind := KindOf(string(r)); {
			case '1' <= r && r <= '8':
				file += int(r - '0')
				continue
			case kind == None || r > 'z':
				return fmt.Errorf("%q on rank %d is not a piece", r, 8-i)
			case file < 8 && r < 'a':
				p.toggle(White, kind, At(file, 7-i))
			case file < 8:
				p.toggle(Black, kind, At(file, 7-i))
			}
			file++
		}
		if file != 8 {
			return fmt.Errorf("rank %d has %d squares, not 8", 8-i, file)
		}
	}
	return nil
}

func (p *Position) readTurn(field string) error {
	switch strings.ToLower(field) {
	case "w":
	case "b":
		p.Pass()
	default:
		return fmt.Errorf("the side to move is %.10q, not w or b", field)
	}
	return nil
}

func (p *Position) checkPieces() error {
	for c := range Black + 1 {
		if kings := p.Pieces(c, King).Count(); kings != 1 {
			return fmt.Errorf("%s has %d kings", c, kings)
		}
		if pieces := p.Sides[c].Count(); pieces > 16 {
			return fmt.Errorf("%s has %d pieces, and the most is 16", c, pieces)
		}
	}
	if p.Kinds[Pawn]&(Rank1|Rank1<<56) != 0 {
		return errors.New("a pawn is on the first or last rank")
	}
	if waiting := p.Turn.Other(); p.threatened(waiting, p.King(waiting)) {
		return fmt.Errorf("%s is in check, but it is not %[1]s's move", waiting)
	}
	return nil
}

func (p *Position) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	for _, r := range field {
		i := strings.IndexRune("KQkq", r)
		if i < 0 {
			return fmt.Errorf("the castling rights are %.10q, not - or letters of KQkq", field)
		}
		c := Colour(i / 2)
		if !p.Pieces(c, Rook).Has(corners[i]) || p.King(c) != At(4, 0).For(c) {
			return fmt.Errorf("the castling right %c needs its king and rook on their first squares", r)
		}
		p.setCastling(p.castling | corners[i].Set())
	}
	return nil
}

func (p *Position) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	them := p.Turn.Other()
	passed := (p.Pieces(them, Pawn) & (Rank1 << At(0, 3).For(them))).Forward(p.Turn)
	for sq := range (passed &^ p.Occupied() &^ p.Occupied().Forward(them)).All() {
		if strings.EqualFold(field, sq.String()) {
			p.allowEnPassant(sq)
			return nil
		}
	}
	return fmt.Errorf("the en passant square is %.10q, which no pawn has just passed", field)
}

func (p *Position) readCounters(quiet, number string) error {
	q, err1 := strconv.ParseUint(quiet, 10, 14)
	n, err2 := strconv.ParseUint(number, 10, 14)
	if err1 != nil || err2 != nil {
		return fmt.Errorf("the move counters are %.10q and %.10q, not numbers below 16384", quiet, number)
	}
	p.Quiet, p.Number = uint16(q), uint16(max(n, 1))
	return nil
}

// FEN writes the position in Forsyth-Edwards Notation, with an en passant square
// only where the capture is legal.
func (p *Position) FEN() string {
	var pieces []byte
	for i := range Square(64) {
		if i > 0 && i.File() == 0 {
			pieces = append(pieces, '/')
		}
		switch sq, last := i.For(Black), len(pieces)-1; {
		case p.Kind(sq) != None:
			pieces = append(pieces, letters[p.Kind(sq)]+byte(p.Colour(sq))*('a'-'A'))
		case i.File() > 0 && p.Kind(sq-1) == None:
			pieces[last]++
		default:
			pieces = append(pieces, '1')
		}
	}
	castling, enPassant := "", "-"
	for i, corner := range corners {
		if p.castling.Has(corner) {
			castling += "KQkq"[i : i+1]
		}
	}
	if p.enPassant != 0 {
		enPassant = p.enPassant.First().String()
	}
	return fmt.Sprintf("%s %c %s %s %d %d", pieces, "wb"[p.Turn], cmp.Or(castling, "-"), enPassant, p.Quiet, p.Number)
}
