package search

import (
	"slices"
	"strings"
	"testing"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/internal/budget"
)

const middlegame = "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"

func gameOf(t testing.TB, fen string, moves ...string) *board.Game {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	g := board.Game{Position: p}
	for _, uci := range moves {
		legal := g.Legal()
		g = g.Then(legal[slices.IndexFunc(legal, func(m board.Move) bool { return m.String() == uci })])
	}
	return &g
}

func TestItFindsTheMove(t *testing.T) {
	table := new(Table)
	for _, c := range []struct{ name, fen, move, score string }{
		{"mate in one", "6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 1", "d1d8", "#1"},
		{"a smothered mate", "3r3k/6pp/7N/8/2Q5/8/8/K7 w - - 0 1", "c4g8", "#2"},
		{"being mated", "7k/R7/8/8/8/8/8/KR6 b - - 0 1", "h8g8", "#-1"},
		{"a fork", "q3k3/7p/8/3N4/8/8/PP6/1K6 w - - 0 1", "d5c7", "+"},
		{"a knight for a fork", "8/2q1P1k1/8/8/8/8/PP6/K7 w - - 0 1", "e7e8n", "+"},
		{"a queen given up for stalemate", "6k1/6p1/8/7Q/8/8/rr3q2/7K w - - 0 1", "h5h8", "+0.00"},
	} {
		s := &Searcher{Style: Style{Table: table, Depth: 9}}
		if r := s.Run(budget.New(t.Context(), 300_000), gameOf(t, c.fen)); r.Move.String() != c.move || !strings.HasPrefix(r.Score.String(), c.score) {
			t.Errorf("%s: found %+v, want %s and %s", c.name, r, c.move, c.score)
		}
	}
}

func TestItKnowsTheGamesRepetitions(t *testing.T) {
	g := gameOf(t, "7k/8/8/8/8/8/1Q6/K7 b - - 0 1", strings.Fields("h8g8 a1b1 g8h7 b1a1 h7g8 a1b1 g8h7 b1a1")...)
	if r := (&Searcher{Style: Style{Depth: 4}}).Run(budget.New(t.Context(), 100_000), g); r.Move.String() != "h7g8" || r.Score != 0 {
		t.Errorf("found %+v, want the draw by h7g8", r)
	}
}

func TestAWhimDecidesOnlyBetweenCloseMoves(t *testing.T) {
	s := &Searcher{Style: Style{Depth: 4, Whim: func(m board.Move) int {
		if m.String() == "a2a3" {
			return 100
		}
		return 0
	}}}
	for fen, want := range map[string]string{board.StartFEN: "a2a3", "7k/8/8/3q4/4P3/8/P7/K7 w - - 0 1": "e4d5"} {
		if r := s.Run(budget.New(t.Context(), 100_000), gameOf(t, fen)); r.Move.String() != want {
			t.Errorf("%s: found %+v, want %s", fen, r, want)
		}
	}
}

func TestASearchAllocatesNothingAndAlwaysHasAMove(t *testing.T) {
	s, g := &Searcher{Style: Style{Table: new(Table)}}, gameOf(t, middlegame)
	// The count is the whole process's, and a search yields to the runtime's scavenger,
	// whose timer can allocate once. The average of several runs rounds that down.
	const runs = 4
	budgets := []*budget.Budget{budget.New(t.Context(), 0)} // For the run that warms up.
	for range runs {
		budgets = append(budgets, budget.New(t.Context(), 50_000))
	}
	var found [1 + runs]Result
	run := 0
	if allocations := testing.AllocsPerRun(runs, func() { found[run] = s.Run(budgets[run], g); run++ }); allocations != 0 {
		t.Errorf("a search made %v allocations", allocations)
	}
	if !slices.Contains(g.Legal(), found[0].Move) || found[1].Depth <= found[0].Depth {
		t.Errorf("with no time and with some, it found %+v", found)
	}
}

func BenchmarkSearch(b *testing.B) {
	g, nodes := gameOf(b, middlegame), int64(0)
	s := &Searcher{Style: Style{Table: new(Table)}}
	for b.Loop() {
		spent := budget.New(b.Context(), 500_000)
		s.Run(spent, g)
		nodes += spent.Nodes()
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "positions/s")
}
