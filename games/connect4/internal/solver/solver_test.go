package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/internal/budget"
)

var shape = board.NewShape(columns, rows)

func unlimited(t testing.TB) *budget.Budget { return budget.New(t.Context(), budget.Unlimited) }

func boardOf(t testing.TB, moves string) board.Board {
	t.Helper()
	b := board.Board{Shape: shape}
	for _, digit := range moves {
		var err error
		if b, err = b.Drop(int(digit - '1')); err != nil {
			t.Fatalf("play %s: %v", moves, err)
		}
	}
	return b
}

// quietBoard returns a random position in which nobody has had a win to take.
func quietBoard(dice *rand.Rand, coins int) board.Board {
	b := board.Board{Shape: shape}
	for misses := 0; b.Coins() < coins; {
		next, err := b.Drop(dice.IntN(columns))
		if err == nil && next.Threats(next.Mover)&next.Playable() == 0 {
			b, misses = next, 0
		} else if misses++; misses > 30 {
			b, misses = board.Board{Shape: shape}, 0
		}
	}
	return b
}

// bruteForce scores positions by trying every move. It shares no code with the
// solver.
type bruteForce map[board.Board]int

func (known bruteForce) score(b board.Board) int {
	if b.Won() {
		return -(22 - (b.Coins()+1)/2)
	}
	if b.Empty() == 0 {
		return 0
	}
	best, ok := known[b]
	if !ok {
		best = -100
		for column := range columns {
			if cell := b.Playable() & b.Column(column); cell != 0 {
				best = max(best, -known.score(b.Play(cell)))
			}
		}
		known[b] = best
	}
	return best
}

// first returns the first column that gets at least the score, or -1.
func (known bruteForce) first(b board.Board, preferred []int, score int) int {
	for _, column := range preferred {
		if next, err := b.Drop(column); err == nil && -known.score(next) >= score {
			return column
		}
	}
	return -1
}

// The goroutines share a solver so small that they keep displacing each other's
// entries.
func TestAgainstBruteForce(t *testing.T) {
	s := New(13)
	var wg sync.WaitGroup
	for seed := range uint64(4) {
		wg.Go(func() {
			dice := rand.New(rand.NewPCG(seed, 0))
			for range 150 {
				b, known, preferred := quietBoard(dice, 27+dice.IntN(14)), bruteForce{}, dice.Perm(columns)
				if next, err := b.Drop(preferred[0]); err == nil && dice.IntN(4) == 0 {
					b = next // This one may leave a win to take.
				}
				want := known.score(b)
				if got, ok := s.Score(unlimited(t), b); !ok || got != want {
					t.Errorf("%+v scores %d, want %d", positionOf(b), got, want)
				}
				if got, exact := s.Best(unlimited(t), b, preferred); !exact || got != known.first(b, preferred, want) {
					t.Errorf("%+v: column %d is not the first best of %v", positionOf(b), got, preferred)
				}
				for _, score := range []int{0, 1} {
					if got, ok := s.Reach(unlimited(t), b, preferred, score); !ok || got != known.first(b, preferred, score) {
						t.Errorf("%+v: column %d is not the first of %v to reach %d", positionOf(b), got, preferred, score)
					}
				}
			}
		})
	}
	wg.Wait()
}

func TestKeyJoinsOnlyMirrorImages(t *testing.T) {
	key := func(moves string) uint64 { return positionOf(boardOf(t, moves)).key() }
	if key("1234417") != key("7654471") {
		t.Error("mirror images have different keys")
	}
	keys := make(map[uint64]bool)
	for _, first := range "1234567" {
		for _, second := range "1234567" {
			keys[key(string(first)+string(second))] = true
		}
	}
	if want := (49 + 1) / 2; len(keys) != want { // Only 44 is its own image.
		t.Errorf("two moves give %d keys, want %d", len(keys), want)
	}
}

func TestStoppingSpoilsNothing(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	s, stops := New(Small), 0
	for range 20 {
		b := quietBoard(dice, 16)
		want, _ := New(Small).Score(unlimited(t), b)
		for limit := int64(1); ; limit *= 2 {
			got, ok := s.Score(budget.New(t.Context(), limit), b)
			if !ok {
				stops++
				continue
			}
			if got != want {
				t.Errorf("%+v scores %d after being stopped, want %d", positionOf(b), got, want)
			}
			break
		}
	}
	if stops == 0 {
		t.Error("no search was stopped")
	}
}

func TestEndedContextProvesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s, b := New(Small), boardOf(t, "44")
	if column, exact := s.Best(budget.New(ctx, budget.Unlimited), b, centreFirst[:]); exact || !slices.Contains(centreFirst[:], column) {
		t.Errorf("Best = %d, %t; want a guess", column, exact)
	}
	if _, ok := s.Reach(budget.New(ctx, budget.Unlimited), b, centreFirst[:], 1); ok {
		t.Error("Reach claims to have finished")
	}
}

func BenchmarkScore(b *testing.B) {
	s, position := New(Full), boardOf(b, "4444443333")
	var nodes int64
	for b.Loop() {
		clear(s.buckets)
		bud := unlimited(b)
		s.Score(bud, position)
		nodes += bud.Nodes()
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
