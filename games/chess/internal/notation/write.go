// Package notation writes moves as players do, and reads them as players type
// them.
package notation

import (
	"fmt"
	"strings"

	"ssharcade/games/chess/internal/board"
)

// SAN writes a legal move in Standard Algebraic Notation, as in "Nxf3+".
func SAN(p *board.Position, m board.Move) string {
	after := p.After(m)
	switch {
	case !after.InCheck():
		return bareSAN(p, m)
	case len(after.Legal()) == 0:
		return bareSAN(p, m) + "#"
	}
	return bareSAN(p, m) + "+"
}

func bareSAN(p *board.Position, m board.Move) string {
	if p.Castles(m) {
		return castling(m.To())
	}
	san, takes := m.To().String(), p.Takes(m) != board.None
	if takes {
		san = "x" + san
	}
	if kind := p.Kind(m.From()); kind != board.Pawn {
		return kind.Letter() + origin(p, m) + san
	}
	if takes {
		san = m.From().String()[:1] + san
	}
	if m.Promotion() != board.None {
		san += "=" + m.Promotion().Letter()
	}
	return san
}

func castling(to board.Square) string {
	if to.File() < 4 {
		return "O-O-O"
	}
	return "O-O"
}

// origin returns as much of a piece's square as tells it from others of its kind
// that could make the move.
func origin(p *board.Position, m board.Move) string {
	var rivals board.Set
	from := m.From()
	for sq := range (p.Attackers(m.To(), p.Occupied()) & p.Pieces(p.Turn, p.Kind(from)) &^ from.Set()).All() {
		if after := *p; after.Play(board.NewMove(sq, m.To(), board.None)) {
			rivals |= sq.Set()
		}
	}
	switch {
	case rivals == 0:
		return ""
	case rivals&(board.FileA<<from.File()) == 0:
		return from.String()[:1]
	case rivals&(board.Rank1<<(8*from.Rank())) == 0:
		return from.String()[1:]
	}
	return from.String()
}

// Squares writes a move that may not be legal yet, as in "e7-e8=Q".
func Squares(m board.Move) string {
	if m.Promotion() == board.None {
		return fmt.Sprintf("%s-%s", m.From(), m.To())
	}
	return fmt.Sprintf("%s-%s=%s", m.From(), m.To(), m.Promotion().Letter())
}

// Number writes the number of the move to be made: "12." or, for Black, "12...".
func Number(p *board.Position) string {
	return fmt.Sprint(p.Number, strings.Repeat(".", 1+2*int(p.Turn)))
}

// Spoken says what the maker of a legal move did, as in "played knight from g1 to f3, taking a pawn".
func Spoken(p *board.Position, m board.Move) string {
	words := fmt.Sprintf("played %s from %s to %s", p.Kind(m.From()), m.From(), m.To())
	switch taken := p.Takes(m); {
	case p.Castles(m) && m.To() > m.From():
		words = "castled kingside"
	case p.Castles(m):
		words = "castled queenside"
	case taken != p.Kind(m.To()):
		words += ", taking en passant"
	case taken != board.None:
		words += ", taking a " + taken.String()
	}
	if m.Promotion() != board.None {
		words += ", becoming a " + m.Promotion().String()
	}
	switch san := SAN(p, m); san[len(san)-1] {
	case '+':
		words += ", check"
	case '#':
		words += ", checkmate"
	}
	return words
}
