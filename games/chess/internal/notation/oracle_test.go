package notation

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	oracle "github.com/corentings/chess/v2"

	"ssharcade/games/chess/internal/board"
)

// TestAnIndependentLibraryAgrees compares the legal moves, the SAN of the one
// played, and the position, all through random games.
func TestAnIndependentLibraryAgrees(t *testing.T) {
	games := uint64(60)
	if testing.Short() {
		games = 10
	}
	for seed := range games {
		dice, theirs := rand.New(rand.NewPCG(seed, 0)), oracle.StartingPosition()
		g := board.Game{Position: board.Start()}
		for g.End() == "" {
			legal, valid := g.Legal(), theirs.ValidMoves()
			slices.SortFunc(legal, func(a, b board.Move) int { return strings.Compare(a.String(), b.String()) })
			slices.SortFunc(valid, func(a, b oracle.Move) int { return strings.Compare(a.String(), b.String()) })
			if !slices.EqualFunc(legal, valid, func(a board.Move, b oracle.Move) bool { return a.String() == b.String() }) {
				t.Fatalf("%s has the moves %v, but the library gives %v", g.FEN(), legal, valid)
			}
			i := dice.IntN(len(legal))
			if got, want := SAN(&g.Position, legal[i]), (oracle.AlgebraicNotation{}).Encode(theirs, &valid[i]); got != want {
				t.Fatalf("%s in %s is written %s, but by the library %s", legal[i], g.FEN(), got, want)
			}
			g, theirs = g.Then(legal[i]), theirs.Update(&valid[i])
			if position(t, theirs.String()) != g.Position {
				t.Fatalf("the position is %s, but the library's is %s", g.FEN(), theirs)
			}
		}
		if end, status := g.End(), theirs.Status(); (end == board.Checkmate) != (status == oracle.Checkmate) || (end == board.Stalemate) != (status == oracle.Stalemate) {
			t.Fatalf("%s ends by %s, but for the library by %s", g.FEN(), end, status)
		}
	}
}

// TestRealGames reads games.tsv in the folder that CHESS_DATA names. Each line
// has a game's moves in SAN, a tab, and the FEN after them.
func TestRealGames(t *testing.T) {
	folder := os.Getenv("CHESS_DATA")
	if folder == "" {
		t.Skip("CHESS_DATA does not name a folder of games")
	}
	data, err := os.ReadFile(filepath.Join(folder, "games.tsv"))
	if err != nil || len(data) == 0 {
		t.Fatalf("read %d bytes of games: %v", len(data), err)
	}
	for line := range strings.Lines(string(data)) {
		moves, fen, _ := strings.Cut(strings.TrimSpace(line), "\t")
		g := board.Game{Position: board.Start()}
		for san := range strings.FieldsSeq(moves) {
			m, err := Parse(&g.Position, san)
			if err != nil || SAN(&g.Position, m) != san || g.End() != "" {
				t.Fatalf("%s in %s (%q) is read as %s: %v", san, g.FEN(), g.End(), m, err)
			}
			g = g.Then(m)
		}
		if g.FEN() != fen {
			t.Errorf("%s leads to %s, want %s", moves, g.FEN(), fen)
		}
	}
}
