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

// mates is the definition of a mate in n that begins with m, with none of the prover's code.
func mates(p board.Position, m board.Move, n int) bool {
	if !p.Play(m) || n == 1 && !p.InCheck() {
		return false
	}
	replies := p.Legal()
	escapes := func(reply board.Move) bool { return !canMate(p.After(reply), n-1) }
	return len(replies) == 0 && p.InCheck() || len(replies) > 0 && !slices.ContainsFunc(replies, escapes)
}

func canMate(p board.Position, n int) bool {
	return n > 0 && slices.ContainsFunc(p.Candidates(), func(m board.Move) bool { return mates(p, m, n) })
}

// The library is too slow to prove a whole year.
func TestAnIndependentLibraryAgrees(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		p, theirs := Find(seed), new(oracle.Position)
		if err := theirs.UnmarshalText([]byte(p.FEN())); err != nil {
			t.Fatal(err)
		}
		if keys := oracleKeys(theirs, p.Moves, false); !slices.Equal(keys, []string{Keys(&p.Position, p.Moves)[0].String()}) {
			t.Errorf("by the library, the mates in %d from %s begin with %v", p.Moves, p.FEN(), keys)
		}
	}
}

func prove(t *testing.T, p Puzzle) {
	t.Helper()
	keys := slices.DeleteFunc(p.Legal(), func(m board.Move) bool { return !mates(p.Position, m, p.Moves) })
	if len(keys) != 1 || canMate(p.Position, p.Moves-1) {
		t.Fatalf("%s is no mate in just %d with one key: the keys are %v", p.FEN(), p.Moves, keys)
	}
	for n := p.Moves; n > 1; n-- {
		p.Play(Keys(&p.Position, n)[0])
		if p.Play(Defence(&p.Position, n-1)); canMate(p.Position, n-2) {
			t.Fatalf("the defence has walked into a quicker mate at %s", p.FEN())
		}
	}
}

func TestAYearOfPuzzlesIsProved(t *testing.T) {
	t.Parallel()
	days := uint64(366)
	if testing.Short() {
		days = 10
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
