package board

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func parse(t testing.TB, fen string) Position {
	t.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func move(t *testing.T, p *Position, uci string) Move {
	t.Helper()
	legal := p.Legal()
	i := slices.IndexFunc(legal, func(m Move) bool { return m.String() == uci })
	if i < 0 {
		t.Fatalf("%s is not legal in %s", uci, p.FEN())
	}
	return legal[i]
}

func perft(p *Position, depth int) (leaves int) {
	if depth == 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	for _, m := range p.AppendQuiet(p.AppendNoisy(buffer[:0])) {
		if after := *p; after.Play(m) {
			leaves += perft(&after, depth-1)
		}
	}
	return leaves
}

var trees = []struct {
	fen           string
	depth, leaves int
}{
	{StartFEN, 5, 4_865_609},
	{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603},
	{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624},
	{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333},
	{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487},
	{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594},
}

func TestPerft(t *testing.T) {
	for _, tree := range trees {
		if testing.Short() && tree.leaves > 1_000_000 {
			continue
		}
		p := parse(t, tree.fen)
		if got := perft(&p, tree.depth); got != tree.leaves {
			t.Errorf("%s has %d leaves at depth %d, want %d", tree.fen, got, tree.depth, tree.leaves)
		}
	}
}

func TestAPositionReachedByMovesEqualsItsFEN(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, tree := range trees {
		for g := (Game{Position: parse(t, tree.fen)}); g.End() == ""; {
			legal := g.Legal()
			if g = g.Then(legal[dice.IntN(len(legal))]); parse(t, g.FEN()) != g.Position {
				t.Fatalf("%s reads back as another position", g.FEN())
			}
		}
	}
}

func TestEnds(t *testing.T) {
	const shuffle = "g1f3 g8f6 f3g1 f6g8 "
	for _, c := range []struct {
		name, fen, moves string
		want             End
	}{
		{"mate", StartFEN, "f2f3 e7e5 g2g4 d8h4", Checkmate},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7", Stalemate},
		{"twice is not enough", StartFEN, shuffle, ""},
		{"three times", StartFEN, shuffle + shuffle, Repetition},
		{"an illegal en passant makes no difference", "3k4/8/8/8/3p4/8/4P3/3R2K1 w - - 0 1", "e2e4 d8d7 g1g2 d7d8 g2g1 d8d7 g1g2 d7d8 g2g1", Repetition},
		{"a legal one does", "3k4/8/8/8/3p4/8/4P3/R5K1 w - - 0 1", "e2e4 d8d7 g1g2 d7d8 g2g1 d8d7 g1g2 d7d8 g2g1", ""},
		{"so does the right to castle", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8", ""},
		{"fifty moves", "7k/8/6K1/8/8/8/8/R7 w - - 98 80", "a1a2 h8g8", FiftyMove},
		{"mate on the fiftieth", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", Checkmate},
		{"a pawn's move starts the count again", "7k/8/6K1/8/8/8/P7/8 w - - 99 80", "a2a3", ""},
		{"bare kings", "7k/8/8/8/8/8/q7/K7 w - - 0 1", "a1a2", Insufficient},
		{"one knight", "7k/8/8/8/8/8/8/KN6 w - - 0 1", "", Insufficient},
		{"bishops of one shade", "6bk/8/8/8/8/8/8/KB6 w - - 0 1", "", Insufficient},
		{"bishops of both shades", "5b1k/8/8/8/8/8/8/KB6 w - - 0 1", "", ""},
		{"a knight each", "6nk/8/8/8/8/8/8/KN6 w - - 0 1", "", ""},
		{"two knights", "7k/8/8/8/8/8/8/KNN5 w - - 0 1", "", ""},
	} {
		g := Game{Position: parse(t, c.fen)}
		for uci := range strings.FieldsSeq(c.moves) {
			if end := g.End(); end != "" {
				t.Errorf("%s: %s before %s", c.name, end, uci)
			}
			g = g.Then(move(t, &g.Position, uci))
		}
		if got := g.End(); got != c.want {
			t.Errorf("%s: the end is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		want      int
	}{
		{"7k/8/8/3p4/8/8/8/K2R4 w - - 0 1", "d1d5", 1},
		{"7k/8/4p3/3p4/8/8/8/K2R4 w - - 0 1", "d1d5", -4},
		{"3r3k/8/8/3p4/8/8/3R4/K2R4 w - - 0 1", "d2d5", 1},
		{"8/8/4k3/3p4/8/8/3R4/K2R4 w - - 0 1", "d2d5", 1},
		{"7k/8/4p3/8/8/2N5/8/K7 w - - 0 1", "c3d5", -3},
	} {
		p := parse(t, c.fen)
		if got := p.Exchange(move(t, &p, c.move)); got != c.want {
			t.Errorf("%s in %s gains %d, want %d", c.move, c.fen, got, c.want)
		}
	}
}

func TestABadFENIsRefusedWithWhy(t *testing.T) {
	for fen, want := range map[string]string{
		"e4":                              "4 to 6 fields",
		"8/8/8 w - -":                     "3 ranks",
		"k7/8/8/8/8/8/8/K8 w - -":         "rank 1 has 9 squares",
		"k7/8/8/8/8/8/8/K6X w - -":        "'X' on rank 1",
		"k7/8/8/8/8/8/8/8 w - -":          "white has 0 kings",
		"k7/8/8/8/8/8/8/K7 x - -":         "not w or b",
		"k7/8/8/8/8/8/8/K6P w - -":        "first or last rank",
		"k6R/8/8/8/8/8/8/K7 w - -":        "black is in check",
		"k7/8/8/8/8/8/8/K7 w K -":         "castling right K",
		"k7/8/8/8/8/8/8/K7 w - e6":        "no pawn has just passed",
		"k7/8/8/8/8/8/8/K7 w - - 0 -1":    "move counters",
		"k7/8/8/8/8/8/8/K7 w - - 99999 1": "move counters",
	} {
		if _, err := ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fen, err, want)
		}
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, tree := range trees {
		f.Add(tree.fen)
	}
	f.Add("4k3/8/8/3pP3/8/8/8/4K3 w - d6")
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := ParseFEN(fen)
		if err != nil {
			return
		}
		if again := parse(t, p.FEN()); again != p {
			t.Errorf("%q is written as %q, which is another position", fen, p.FEN())
		}
		for _, m := range p.Legal() {
			p.Exchange(m)
			if after := p.After(m); after.Kinds[King].Count() != 2 {
				t.Errorf("%s in %q loses a king", m, fen)
			}
		}
	})
}
