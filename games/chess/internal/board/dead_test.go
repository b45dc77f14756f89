package board

import (
	"math/rand/v2"
	"testing"
)

func TestNeverMates(t *testing.T) {
	for _, c := range []struct {
		name, fen    string
		white, black bool
	}{
		{"the start", StartFEN, false, false},
		{"a wall", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", true, true},
		{"a wall with a gap", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1", false, false},
		{"a wall and spare moves", "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/2P5/4K3 w - - 0 1", true, true},
		{"a wall and harmless bishops", "4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w - - 0 1", true, true},
		{"a bishop that takes the wall", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - - 0 1", false, false},
		{"a rook that can be given up", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w - - 0 1", false, false},
		{"a bishop that only checks", "2B1k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", true, true},
		{"en passant opens the wall", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6 0 1", false, false},
		{"the same a move later", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - - 0 1", true, true},
		{"the last piece must be taken", "6Rk/8/7K/8/8/8/8/8 b - - 0 1", true, true},
		{"the last piece may be taken", "6Rk/8/8/7K/8/8/8/8 b - - 0 1", false, true},
		{"mate", "R6k/8/7K/8/8/8/8/8 b - - 0 1", false, true},
		{"a knight against a pawn", "7k/7p/8/8/8/8/8/KN6 w - - 0 1", false, false},
	} {
		p, err := ParseFEN(c.fen)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		for _, effort := range []int{Glance, Thorough} {
			if white, black := p.NeverMates(White, effort), p.NeverMates(Black, effort); white != c.white || black != c.black {
				t.Errorf("%s, effort %d: White never mates: %t, Black: %t", c.name, effort, white, black)
			}
		}
	}
}

// Pieces are scattered round a wall. Where it is said to hold, no play may break it or mate.
func TestAWallThatHoldsIsNeverBroken(t *testing.T) {
	dice, proved := rand.New(rand.NewPCG(5, 5)), 0
	for range 20_000 {
		var p Position
		for file := dice.IntN(2); file < 8; file += 1 + min(dice.IntN(8), 1) {
			rank := 3 - dice.IntN(8)/7
			p.toggle(White, Pawn, At(file, rank))
			p.toggle(Black, Pawn, At(file, rank+1))
		}
		kinds := []Kind{King, King, Bishop, Bishop, Pawn + Kind(dice.IntN(4)), Bishop}
		for i, k := range kinds[:2+dice.IntN(5)] {
			sq := Square(dice.IntN(64))
			for p.Occupied().Has(sq) || k == Pawn && sq.Rank()%7 == 0 {
				sq = Square(dice.IntN(64))
			}
			p.toggle(Colour(i%2), k, sq)
		}
		if p.threatened(Black, p.King(Black)) || !p.walledOff(White) {
			continue
		}
		proved++
		for q, n := p, 0; n < 200; n++ {
			moves := q.Legal()
			if q.Kinds[Pawn].Count() != p.Kinds[Pawn].Count() || len(moves) == 0 && q.Turn == Black && q.InCheck() {
				t.Fatalf("%s leads to %s", p.FEN(), q.FEN())
			}
			if len(moves) == 0 {
				break
			}
			q = q.After(moves[dice.IntN(len(moves))])
		}
	}
	if proved < 200 {
		t.Errorf("only %d walls held", proved)
	}
}

func BenchmarkNeverMates(b *testing.B) {
	p := Start()
	for name, effort := range map[string]int{"glance": Glance, "thorough": Thorough} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p.NeverMates(White, effort)
			}
		})
	}
}
