package player

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

func gameOf(t *testing.T, fen string) board.Game {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return board.Game{Position: p}
}

func choose(t *testing.T, g *board.Game, level game.Level, dice *rand.Rand) board.Move {
	t.Helper()
	m := Choose(budget.New(t.Context(), 12_000), g, level, dice, time.Hour).Move
	if !slices.Contains(g.Legal(), m) {
		t.Fatalf("%s played %s in %s", level, m, g.FEN())
	}
	return m
}

// The bench command plays the full matches.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for _, pair := range [][2]game.Level{{game.Medium, game.Easy}, {game.Hard, game.Medium}} {
		const games = 4
		wins, dice := 0, rand.New(rand.NewPCG(1, 1))
		for n := range board.Colour(games) {
			g := gameOf(t, board.StartFEN)
			for g.End() == "" {
				g = g.Then(choose(t, &g, pair[g.Turn^n%2], dice))
			}
			if g.End() == board.Checkmate && g.Turn != n%2 {
				wins++
			}
		}
		if wins < games*3/4 {
			t.Errorf("%s won %d of %d against %s", pair[0], wins, games, pair[1])
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	for _, level := range []game.Level{game.Easy, game.Medium, game.Hard} {
		reached := map[uint64]bool{}
		for seed := range uint64(20) {
			g, dice := gameOf(t, board.StartFEN), rand.New(rand.NewPCG(seed, 1))
			for range 6 {
				g = g.Then(choose(t, &g, level, dice))
			}
			reached[g.Key] = true
		}
		if len(reached) < 10 {
			t.Errorf("%s reached %d positions in 20 games", level, len(reached))
		}
	}
}

func TestTheBeginnersMistakesAreABeginners(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		least, most     int
	}{
		{"it mates in one", "6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 20", "d1d8", 100, 100},
		{"it takes a loose queen", "6k1/5ppp/8/3q4/8/2N5/1PP5/1K6 w - - 0 20", "c3d5", 100, 100},
		{"it seldom misses a pawn's guard", "6k1/5ppp/4p3/3p4/8/8/PP6/K2Q4 w - - 0 20", "d1d5", 0, 10},
		{"it often misses a distant bishop's", "b5k1/5ppp/8/3p4/8/8/PP6/K2Q4 w - - 0 20", "d1d5", 15, 45},
		{"it grabs a knight and is mated", "4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 20", "a1a5", 100, 100},
	} {
		g, played := gameOf(t, c.fen), 0
		for seed := range uint64(100) {
			if choose(t, &g, game.Easy, rand.New(rand.NewPCG(seed, 1))).String() == c.move {
				played++
			}
		}
		if played < c.least || played > c.most {
			t.Errorf("%s: %s was played %d times in 100, want %d to %d", c.name, c.move, played, c.least, c.most)
		}
	}
}
