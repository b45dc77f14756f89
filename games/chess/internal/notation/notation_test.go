package notation

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ssharcade/games/chess/internal/board"
)

const (
	start    = board.StartFEN
	castles  = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	promotes = "3r4/4P3/8/8/8/8/8/K6k w - - 0 1"
	// In twoBs a bishop and the b-pawn can both take on c4.
	twoBs   = "7k/8/8/8/2p5/1P6/8/K4B2 w - - 0 1"
	knights = "7k/8/8/8/8/5N2/8/KN6 w - - 0 1"
	passing = "7k/8/8/3pP3/8/8/8/K7 w - d6 0 1"
	// In twoDs the d-pawn and the queen can both take on e4.
	twoDs  = "7k/8/8/8/4p3/3P4/4Q3/K7 w - - 0 1"
	pinned = "k3r3/8/8/8/8/8/4N3/4K2R w K - 0 1"
)

func position(t testing.TB, fen string) board.Position {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

var spellings = []struct{ fen, want, typed string }{
	{start, "e2e4", "e4|E4| e4 |e2e4|e2-e4|E2 E4|1. e4|1.e4|Pe4|pawn to e4|e4!?|ｅ４"},
	{start, "g1f3", "Nf3|nf3|NF3|g1f3|g1-f3|Ng1f3|Ng1-f3|Ngf3|♘f3|knight f3|knight from g1 to f3|Nf3+"},
	{start, "b2b4", "b4|B4|b2b4|B2B4"},
	{start, "b1c3", "b1c3|B1C3|nc3"},
	{castles, "e1g1", "O-O|0-0|o-o|OO|00|e1g1|e1h1|Ke1-h1|castle kingside|Castles Short|kingside castle"},
	{castles, "e1c1", "O-O-O|0-0-0|ooo|e1c1|E1A1|castle queenside|castles long"},
	{"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1", "castle"},
	{promotes, "e7e8q", "e8=Q|e8q|e8Q|e7e8q|e7-e8=Q|e8(Q)|e8 queen"},
	{promotes, "e7e8n", "e8=N|e8n|e7e8n"},
	{promotes, "e7d8b", "exd8=B|ed8b|e7d8b"},
	{twoBs, "f1c4", "Bxc4|Bc4|f1c4|bishop takes c4|BISHOP TAKES C4|♗C4"},
	{twoBs, "b3c4", "bxc4|b3c4|pawn takes c4"},
	{twoBs, "f1d3", "bd3|Bd3"},
	{twoDs, "d3e4", "dxe4|d3e4|D3E4|pawn takes e4"},
	{twoDs, "e2e4", "Qxe4|qe4"},
	{"4k2r/8/8/8/8/8/8/K7 b k - 0 1", "e8g8", "e8h8"},
	{"k7/8/8/8/8/8/K7/4R3 w - - 0 1", "e1h1", "e1h1"},
	{knights, "b1d2", "Nbd2|nbd2|N1d2"},
	{passing, "e5d6", "exd6|ed6|exd6 e.p.|xd6|e5d6"},
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for _, c := range spellings {
		p := position(t, c.fen)
		for typed := range strings.SplitSeq(c.typed, "|") {
			if m, err := Parse(&p, typed); err != nil || m.String() != c.want {
				t.Errorf("%q is read as %s (%v), want %s", typed, m, err, c.want)
			}
		}
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	for _, c := range []struct{ fen, typed, want string }{
		{twoBs, "bc4", "which do you mean: bxc4 or Bxc4?"},
		{twoBs, "takes c4", "which do you mean: bxc4 or Bxc4?"},
		{castles, "castle", "which do you mean: O-O-O or O-O?"},
		{"7k/8/8/8/2p5/1P6/8/K7 w - - 0 1", "bishop C4", "no bishop of yours can go to c4"},
		{twoDs, "Dxe4", "which do you mean: dxe4 or Qxe4?"},
		{twoDs, "DXE4", "which do you mean: dxe4 or Qxe4?"},
		{twoDs, "de4", "which do you mean: dxe4 or Qxe4?"},
		{twoDs, "Dh5", "if you mean Qh5, type that: the pieces are K, Q, R, B and N"},
		{"7k/8/8/8/4p3/3P4/8/K7 w - - 0 1", "Dxe4", "if you mean dxe4, type that: the pieces are K, Q, R, B and N"},
		{"7k/8/8/8/3p4/2P2N2/8/K7 w - - 0 1", "Cxd4", "which do you mean: cxd4 or Nxd4?"},
		{start, "Sf3", "if you mean Nf3, type that: the pieces are K, Q, R, B and N"},
		{start, "Pf3", "which do you mean: f3 or Nf3?"},
		{start, "e1h1", "you cannot castle: a piece is in the way"},
		{start, "xe7", "nothing of yours can take on e7"},
		{knights, "Nd2", "which do you mean: Nbd2 or Nfd2?"},
		{promotes, "e8", "which do you mean: e8=Q, e8=R, e8=B or e8=N?"},
		{start, "e3e4", "nothing of yours is on e3"},
		{start, "e7e5", "nothing of yours is on e7"},
		{start, "e5", "no pawn of yours can go to e5"},
		{start, "g1g3", "the knight on g1 cannot go to g3"},
		{start, "Bg1f3", "a knight is on g1, not a bishop"},
		{start, "Nd2", "your own pawn is on d2"},
		{start, "Nxf3", "there is nothing to take on f3"},
		{start, "e4q", "only a pawn that reaches the last rank is promoted"},
		{start, "O-O", "you cannot castle: a piece is in the way"},
		{start, "hello", "not a move"},
		{twoBs, "c4", "no pawn of yours can go to c4"},
		{castles, "Kg1", "no king of yours can go to g1"},
		{pinned, "Nc3", "your king would be in check"},
		{"k3r3/8/8/8/8/8/P7/4K2R w K - 0 1", "a3", "your king would still be in check"},
		{"4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "0-0", "you cannot castle: your king is in check"},
		{"5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "you cannot castle: your king would pass through check"},
		{"k5r1/8/8/8/8/8/8/4K2R w K - 0 1", "0-0", "your king would be in check"},
		{"k7/8/8/8/8/8/8/4K2R w - - 0 1", "0-0", "you cannot castle: the king or that rook has moved"},
	} {
		p := position(t, c.fen)
		if m, err := Parse(&p, c.typed); err == nil || err.Error() != c.want {
			t.Errorf("%q is read as %s (%v), want the refusal %q", c.typed, m, err, c.want)
		}
	}
}

func TestNoMoveIsReadAsAnother(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for g := (board.Game{Position: board.Start()}); g.End() == "" && g.Number < 60; {
		legal := g.Legal()
		for _, m := range legal {
			san := SAN(&g.Position, m)
			for i, typed := range []string{san, m.String(), strings.ToUpper(san), strings.ToUpper(m.String()), strings.ToLower(strings.Replace(san, "x", "", 1))} {
				if got, err := Parse(&g.Position, typed); got != m && (err == nil || i < 2) {
					t.Fatalf("%q in %s is read as %s (%v), want %s", typed, g.FEN(), got, err, m)
				}
			}
		}
		g = g.Then(legal[dice.IntN(len(legal))])
	}
}

func TestSpoken(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{start, "Nf3", "played knight from g1 to f3"},
		{castles, "O-O-O", "castled queenside"},
		{castles, "Rxa8", "played rook from a1 to a8, taking a rook, check"},
		{promotes, "e8n", "played pawn from e7 to e8, becoming a knight"},
		{passing, "exd6", "played pawn from e5 to d6, taking en passant"},
	} {
		p := position(t, c.fen)
		if m, _ := Parse(&p, c.move); Spoken(&p, m) != c.want {
			t.Errorf("%s is spoken as %q, want %q", c.move, Spoken(&p, m), c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range spellings {
		for typed := range strings.SplitSeq(c.typed, "|") {
			f.Add(c.fen, typed)
		}
	}
	f.Fuzz(func(t *testing.T, fen, typed string) {
		p, err := board.ParseFEN(fen)
		if err != nil {
			return
		}
		if m, err := ParsePremove(&p, typed); err == nil && !p.Sides[p.Turn.Other()].Has(m.From()) {
			t.Errorf("%q in %s is a premove of the wrong side: %s", typed, fen, m)
		}
		m, err := Parse(&p, typed)
		if err != nil {
			return
		}
		if again, _ := Parse(&p, SAN(&p, m)); !slices.Contains(p.Legal(), m) || again != m {
			t.Errorf("%q in %s is read as %s, and its SAN as %s", typed, fen, m, again)
		}
	})
}
