package mate

import (
	"slices"
	"testing"

	oracle "github.com/corentings/chess/v2"

	"ssharcade/games/chess/internal/board"
)

// oracleKeys is Keys by another library's laws. With one set, it stops at the first.
func oracleKeys(p *oracle.Position, n int, one bool) (keys []string) {
	for _, m := range p.ValidMoves() {
		if n == 1 && !m.HasTag(oracle.Check) {
			continue
		}
		after := p.Update(&m)
		replies := after.ValidMoves()
		escapes := func(r oracle.Move) bool { return n == 1 || oracleKeys(after.Update(&r), n-1, true) == nil }
		if len(replies) == 0 && after.Status() == oracle.Checkmate || len(replies) > 0 && !slices.ContainsFunc(replies, escapes) {
			if keys = append(keys, m.String()); one {
				break
			}
		}
	}
	return keys
}

func prove(t *testing.T, p Puzzle) {
	t.Helper()
	theirs := new(oracle.Position)
	if err := theirs.UnmarshalText([]byte(p.FEN())); err != nil {
		t.Fatal(err)
	}
	keys := oracleKeys(theirs, p.Moves, false)
	if len(keys) != 1 || keys[0] != Keys(&p.Position, p.Moves)[0].String() || oracleKeys(theirs, p.Moves-1, true) != nil {
		t.Fatalf("%s is no mate in just %d with one key: the keys are %v", p.FEN(), p.Moves, keys)
	}
	for n := p.Moves; n > 1; n-- {
		p.Play(Keys(&p.Position, n)[0])
		if p.Play(Defence(&p.Position, n-1)); n > 2 && Keys(&p.Position, n-2) != nil {
			t.Fatalf("the defence has walked into a quicker mate at %s", p.FEN())
		}
	}
}

func TestAYearOfPuzzlesIsProved(t *testing.T) {
	t.Parallel()
	days := uint64(366)
	if testing.Short() {
		days = 6
	}
	seen := map[uint64]bool{}
	for seed := range days {
		p := Find(seed)
		if seen[p.Key] || p.FEN() == spare {
			t.Errorf("day %d has %s again", seed, p.FEN())
		}
		seen[p.Key] = true
		prove(t, p)
	}
}

func TestASearchThatFindsNothingStillGivesAPuzzle(t *testing.T) { prove(t, find(0, 1)) }

func TestStalemateIsNoMate(t *testing.T) {
	p, err := board.ParseFEN("7k/5K2/8/6Q1/8/8/8/8 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	if keys := Keys(&p, 2); len(keys) == 0 || slices.ContainsFunc(keys, func(m board.Move) bool { return m.String() == "g5g6" }) {
		t.Errorf("the keys are %v", keys)
	}
}

func BenchmarkFind(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		Find(seed)
	}
}
