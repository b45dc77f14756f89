package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/text"
)

// ErrNotAMove is returned for text that would be no move in any position.
var ErrNotAMove = errors.New("not a move")

var (
	// trimmings are a move's number before it, and comments on it after.
	trimmings = regexp.MustCompile(`(?i)^\d+\s*[.…]+|(?:[+#!?.,\s]|e\.?p|check|mate)+$`)
	// bishop matches the names of that piece which cannot be a file's.
	bishop = regexp.MustCompile(`(?i)bishop|♗|♝`)
	// The two shapes of a move, in lower case. Both end in the same four groups:
	// the rank left, the sign of a capture, the square reached and the promotion.
	byPiece = regexp.MustCompile(`^([pnbrqk])([a-h]?)` + tail)
	byFile  = regexp.MustCompile(`^()([a-h]?)` + tail)

	symbols = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P",
		"×", "x", ":", "x", "-", "", "–", "", "=", "", "/", "", "(", "", ")", "", "0", "O")
	// castlings gives the files that the king may go to, for each tidy way to say it.
	castlings = map[string][]int{
		"castle": {kingside, queenside},
		"oo":     {kingside}, "castleshort": {kingside}, "shortcastle": {kingside},
		"ooo": {queenside}, "castlelong": {queenside}, "longcastle": {queenside},
	}
	words = map[string]string{
		"pawn": "P", "knight": "N", "bishop": "B", "rook": "R", "queen": "Q", "king": "K",
		"takes": "x", "from": "", "to": "", "on": "", "move": "", "play": "",
		"castle": "castle", "castles": "castle", "kingside": "short", "queenside": "long",
	}
)

// The files on which a king lands when it castles.
const kingside, queenside = 6, 2

const tail = `([1-8]?)(x?)([a-h][1-8])([nbrq]?)$`

// A reading is one thing that a typed move may mean.
type reading struct {
	kind      board.Kind // None for any piece.
	from      board.Set
	to        board.Square
	takes     bool
	castles   bool
	promotion board.Kind
}

// ParseEnglish returns the legal move that text names: in SAN, in UCI notation,
// or loosely as in "nf3", "g1-f3", "0-0" and "knight to f3". The error says why
// there is none, or asks which of several is meant.
func ParseEnglish(p *board.Position, text string) (board.Move, error) {
	readings := read(p, p.Turn, text)
	if len(readings) == 0 {
		return 0, ErrNotAMove
	}
	moves := slices.DeleteFunc(matching(p, readings, p.Legal()), func(m board.Move) bool {
		return readings[0].takes && p.Takes(m) == board.None
	})
	switch len(moves) {
	case 0:
		return 0, refusal(p, readings)
	case 1:
		return moves[0], nil
	}
	if i := slices.IndexFunc(moves, func(m board.Move) bool { return bareSAN(p, m) == tidy(text) }); i >= 0 {
		return moves[i], nil
	}
	return only(moves, func(m board.Move) string { return bareSAN(p, m) })
}

// ParseEnglishPremove is like ParseEnglish, for one of p's Premoves.
func ParseEnglishPremove(p *board.Position, text string) (board.Move, error) {
	readings := read(p, p.Turn.Other(), text)
	if len(readings) == 0 {
		return 0, ErrNotAMove
	}
	moves := matching(p, readings, p.Premoves())
	if len(moves) == 0 {
		return 0, errors.New("that would not be legal after any move of your opponent's")
	}
	return only(moves, Squares)
}

// tidy reduces a move to letters and digits, keeping their case.
func tidy(text string) string {
	if strings.Trim(text, "KQRBNabcdefghx12345678") == "" { // As most are, of which a replay has many.
		return text
	}
	fields := strings.Fields(trimmings.ReplaceAllString(strings.TrimSpace(norm.NFKC.String(text)), ""))
	for i, field := range fields {
		if letters, ok := words[strings.ToLower(field)]; ok {
			fields[i] = letters
		}
	}
	return symbols.Replace(strings.Join(fields, ""))
}

// read returns what text may mean as a move of c's. Only a leading b has
// two meanings, the bishop and the file, and then the bishop comes first.
func read(p *board.Position, c board.Colour, typed string) (readings []reading) {
	text := tidy(typed)
	lower := strings.ToLower(text)
	for _, file := range castlings[lower] {
		readings = append(readings, reading{kind: board.King, from: board.At(4, 0).For(c).Set(), to: board.At(file, 0).For(c), castles: true})
	}
	piece, isPiece := newReading(byPiece.FindStringSubmatch(lower))
	file, isFile := newReading(byFile.FindStringSubmatch(lower))
	if isPiece && isFile {
		capital, coordinates := text[0] == 'B', file.kind == board.None
		pawnAttacks := board.PawnReach(c, p.Pieces(c, board.Pawn)&file.from).Has(file.to)
		switch {
		case piece.promotion == board.None && bishop.MatchString(typed):
			isFile = false
		case capital && !coordinates && text[1:] == lower[1:]: // Bc4 and Bxc4 are SAN.
			isFile = false
		case !capital && (coordinates || file.takes && pawnAttacks): // So is bxc4, and b2c3 is UCI.
			isPiece = false
		}
	}
	if isPiece {
		readings = append(readings, piece)
	}
	if isFile {
		readings = append(readings, file)
	}
	return readings
}

// newReading takes the groups that byPiece or byFile matched.
func newReading(groups []string) (r reading, ok bool) {
	if groups == nil {
		return r, false
	}
	piece, file, rank, to := groups[1], groups[2], groups[3], groups[5]
	r = reading{
		kind: board.KindOf(piece), from: ^board.Set(0), to: board.At(int(to[0]-'a'), int(to[1]-'1')),
		takes: groups[4] != "", promotion: board.KindOf(groups[6]),
	}
	if file != "" {
		r.from &= board.FileA << (file[0] - 'a')
	}
	if rank != "" {
		r.from &= board.Rank1 << (8 * (rank[0] - '1'))
	}
	if piece != "" && r.kind != board.Pawn || file != "" && rank != "" || piece+file+rank == "" && r.takes {
		return r, true
	}
	r.kind = board.Pawn
	if file == "" && !r.takes { // A bare square is never a capture.
		r.from &= board.FileA << r.to.File()
	}
	return r, rank == "" && file != to[:1]
}

func matching(p *board.Position, readings []reading, moves []board.Move) []board.Move {
	return slices.DeleteFunc(moves, func(m board.Move) bool {
		return !slices.ContainsFunc(readings, func(r reading) bool { return r.matches(p, m) })
	})
}

func (r reading) matches(p *board.Position, m board.Move) bool {
	return r.to == m.To() && r.from.Has(m.From()) &&
		(r.kind == board.None || r.kind == p.Kind(m.From())) &&
		(r.promotion == board.None || r.promotion == m.Promotion()) &&
		(r.castles == p.Castles(m) || !r.castles && r.from.Count() == 1)
}

func only(moves []board.Move, name func(board.Move) string) (board.Move, error) {
	if len(moves) == 1 {
		return moves[0], nil
	}
	slices.SortStableFunc(moves, func(a, b board.Move) int { return cmp.Compare(b.Promotion(), a.Promotion()) })
	err := &AmbiguousError{Moves: moves}
	for _, m := range moves {
		err.names = append(err.names, name(m))
	}
	return 0, err
}

// An AmbiguousError asks which of several moves is meant.
type AmbiguousError struct {
	Moves []board.Move
	names []string
}

func (e *AmbiguousError) Error() string {
	return "which do you mean: " + text.Choice(e.names) + "?"
}

// refusal says why no legal move matches the readings.
func refusal(p *board.Position, readings []reading) error {
	if near := matching(p, readings, p.Candidates()); len(near) > 0 {
		switch {
		case readings[0].takes && p.Takes(near[0]) == board.None:
			return fmt.Errorf("there is nothing to take on %s", near[0].To())
		case p.InCheck():
			return errors.New("your king would still be in check")
		}
		return errors.New("your king would be in check")
	}
	r, ours := readings[0], p.Sides[p.Turn]
	from := r.from.First()
	kingsLeap := from == board.At(4, 0).For(p.Turn) && p.Castles(board.NewMove(from, r.to, board.None))
	switch exact := r.from.Count() == 1; {
	case (r.castles || exact && kingsLeap) && p.CastlingBar(r.to) != "":
		return fmt.Errorf("you cannot castle: %s", p.CastlingBar(r.to))
	case exact && !ours.Has(from):
		return fmt.Errorf("nothing of yours is on %s", from)
	case exact && r.kind != board.None && r.kind != p.Kind(from):
		return fmt.Errorf("a %s is on %s, not a %s", p.Kind(from), from, r.kind)
	case ours.Has(r.to):
		return fmt.Errorf("your own %s is on %s", p.Kind(r.to), r.to)
	case r.promotion != board.None && r.to.For(p.Turn).Rank() != 7:
		return errors.New("only a pawn that reaches the last rank is promoted")
	case exact:
		return fmt.Errorf("the %s on %s cannot go to %s", p.Kind(from), from, r.to)
	case r.kind == board.None:
		return fmt.Errorf("nothing of yours can take on %s", r.to)
	}
	return fmt.Errorf("no %s of yours can go to %s", r.kind, r.to)
}
