package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ssharcade/games/chess/internal/board"
)

// foreignLetters gives the pieces that a letter stands for in other languages. It
// leaves out the letters of SAN, which mean what the standard says.
var foreignLetters = map[string][]board.Kind{
	"a": {board.Bishop},               // alfil, alfiere
	"c": {board.Knight},               // cavalier, caballo
	"d": {board.Queen},                // Dame, dama
	"f": {board.Bishop},               // fou, futó
	"g": {board.Bishop},               // goniec
	"h": {board.Queen, board.Knight},  // hetman; huszár
	"j": {board.Knight},               // jezdec
	"l": {board.Bishop},               // Läufer, loper
	"p": {board.Knight},               // paard
	"s": {board.Knight, board.Bishop}, // Springer; střelec
	"t": {board.Rook},                 // Turm, tour
	"v": {board.Rook, board.Queen},    // věž; vezér
	"w": {board.Rook},                 // wieża
}

var (
	// standard matches the start of a pawn's capture in SAN, or of a move in UCI notation.
	standard = regexp.MustCompile(`^[a-h][x1-8]`)
	// capitalFile matches a move written as a piece's, with a file's letter for the piece.
	capitalFile = regexp.MustCompile(`^[A-H]x?[a-h][1-8]`)
	pawn        = regexp.MustCompile(`(?i)pawn|♙|♟`)
)

// A Parser returns the move that text names in a position.
type Parser func(p *board.Position, text string) (board.Move, error)

// Parse is [ParseEnglish] with two additions. The king's move onto its own rook
// castles, and text that may begin with another language's letter for a piece is
// asked about.
func Parse(p *board.Position, text string) (board.Move, error) {
	return parse(ParseEnglish, p, p.Turn, text)
}

// ParsePremove is like Parse, for one of p's Premoves.
func ParsePremove(p *board.Position, text string) (board.Move, error) {
	return parse(ParseEnglishPremove, p, p.Turn.Other(), text)
}

func parse(english Parser, p *board.Position, c board.Colour, typed string) (board.Move, error) {
	if castling := ontoRook(p, c, typed); castling != "" {
		return english(p, castling)
	}
	move, err := english(p, typed)
	text := tidy(typed)
	if text == "" || standard.MatchString(text) || pawn.MatchString(typed) {
		return move, err
	}
	kinds, moves := foreignLetters[strings.ToLower(text[:1])], candidates(move, err)
	own := len(moves)
	for _, kind := range kinds {
		for _, m := range candidates(english(p, kind.String()+" "+text[1:])) {
			if !slices.Contains(moves, m) {
				moves = append(moves, m)
			}
		}
	}
	if len(moves) == own && (err != nil || kinds == nil || !capitalFile.MatchString(text)) {
		return move, err
	}
	name := Squares // A premove has no SAN yet.
	if c == p.Turn {
		name = func(m board.Move) string { return bareSAN(p, m) }
	}
	if len(moves) > 1 {
		return only(moves, name)
	}
	return 0, fmt.Errorf("if you mean %s, type that: the pieces are K, Q, R, B and N", name(moves[0]))
}

// candidates returns the moves that a Parser found, be it one or several.
func candidates(m board.Move, err error) []board.Move {
	var several *AmbiguousError
	switch {
	case err == nil:
		return []board.Move{m}
	case errors.As(err, &several):
		return several.Moves
	}
	return nil
}

// ontoRook returns the castling that text such as "e1h1" names, or "".
func ontoRook(p *board.Position, c board.Colour, text string) string {
	home := board.At(4, 0).For(c)
	if p.King(c) != home || !strings.ContainsAny(tidy(text), "18") {
		return ""
	}
	for _, r := range read(p, c, text) {
		if r.from != home.Set() || r.kind != board.None && r.kind != board.King || r.promotion != board.None || !p.Pieces(c, board.Rook).Has(r.to) {
			continue
		}
		switch r.to.For(c) {
		case board.At(7, 0):
			return "O-O"
		case board.At(0, 0):
			return "O-O-O"
		}
	}
	return ""
}
