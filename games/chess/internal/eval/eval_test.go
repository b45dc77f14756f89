package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"ssharcade/games/chess/internal/board"
)

func score(t *testing.T, fen string) int {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return Score(&p)
}

func TestBothColoursAreJudgedAlike(t *testing.T) {
	swap := func(r rune) rune { return unicode.ToUpper(r) + unicode.ToLower(r) - r }
	dice := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		for g := (board.Game{Position: board.Start()}); g.End() == ""; {
			ranks := strings.Split(strings.Map(swap, strings.Fields(g.FEN())[0]), "/")
			slices.Reverse(ranks)
			if mirrored := strings.Join(ranks, "/") + " " + g.Turn.Other().String()[:1] + " - -"; score(t, mirrored) != Score(&g.Position) {
				t.Fatalf("%s scores %d, but its mirror image %d", g.FEN(), Score(&g.Position), score(t, mirrored))
			}
			legal := g.Legal()
			g = g.Then(legal[dice.IntN(len(legal))])
		}
	}
}

// The weights are fitted to traces, so a trace must hold all that a score does.
func TestATraceAddsUpToTheScore(t *testing.T) {
	sum := func(terms []Term) (t tally) {
		for _, term := range terms {
			t.add(term.Weight, term.Count)
		}
		return t
	}
	dice := rand.New(rand.NewPCG(2, 2))
	for g := (board.Game{Position: board.Start()}); g.End() == "" && phase(&g.Position) > Opening/2; {
		trace := weights.Trace(&g.Position)
		us, them := side{score: sum(trace.Terms[0]), attack: sum(trace.Attacks[0])}, side{score: sum(trace.Terms[1]), attack: sum(trace.Attacks[1])}
		middlegame, endgame := (us.total() - them.total()).Split()
		if got := (middlegame*trace.Phase + endgame*(Opening-trace.Phase)) / Opening; got != Score(&g.Position) {
			t.Fatalf("%s scores %d, but its trace %d", g.FEN(), Score(&g.Position), got)
		}
		legal := g.Legal()
		g = g.Then(legal[dice.IntN(len(legal))])
	}
}

func TestWhatItPrefers(t *testing.T) {
	for name, c := range map[string][2]string{
		"a central knight":           {"4k3/p7/8/8/3N4/8/P7/4K3", "4k3/p7/8/8/8/8/P7/N3K3"},
		"a passed pawn":              {"4k3/p7/8/3P4/8/8/8/4K3", "4k3/2p5/8/3P4/8/8/8/4K3"},
		"a sheltered king":           {"rq2k2r/8/8/8/8/8/5PPP/RQ3RK1", "rq2k2r/8/8/8/8/8/PPP5/RQ3RK1"},
		"a bare king in the corner":  {"k7/8/2K5/8/8/8/8/7R", "8/8/2K5/8/2k5/8/8/7R"},
		"a pawn to a useless bishop": {"4k3/8/8/8/8/8/4P3/4K3", "4k3/8/8/8/8/8/4B3/4K3"},
	} {
		if better, worse := score(t, c[0]+" w - -"), score(t, c[1]+" w - -"); better <= worse {
			t.Errorf("%s scores %d against %d", name, better, worse)
		}
	}
}
