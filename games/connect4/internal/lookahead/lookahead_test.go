package lookahead

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/connect4/internal/solver"
	"ssharcade/games/internal/budget"
)

func TestRankSeesTactics(t *testing.T) {
	for _, tt := range []struct {
		name, moves string
		want        []int
	}{
		{"wins rather than blocks", "919191", []int{9}},
		{"blocks", "91919", []int{9}},
		{"makes an open three", "2239", []int{4}},
		{"stops an open three", "778", []int{5, 6, 9}},
	} {
		b := board.Board{Shape: board.NewShape(9, 7)}
		for _, digit := range tt.moves {
			b = b.Play(b.Playable() & b.Column(int(digit-'1')))
		}
		ranked := Rank(budget.New(t.Context(), budget.Unlimited), b, Style{Depth: 3})
		if len(ranked) != 9 || !slices.Contains(tt.want, ranked[0]+1) {
			t.Errorf("%s: ranked %v from 0, want one of %v from 1", tt.name, ranked, tt.want)
		}
	}
}

func TestRankKeepsTheOutcomeWhenItSeesTheEnd(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 8))
	bud, table, oracle := budget.New(t.Context(), budget.Unlimited), new(Table), solver.New(solver.Small)
	outcome := func(b board.Board) int {
		if b.Won() {
			return -1
		}
		score, _ := oracle.Score(bud, b)
		return min(max(score, -1), 1)
	}
	for tested := 0; tested < 200; {
		b := board.Board{Shape: board.NewShape(7, 6)}
		for range 60 {
			if next, err := b.Drop(dice.IntN(7)); err == nil && b.Coins() < 24 && next.Threats(next.Mover)&next.Playable() == 0 {
				b = next
			}
		}
		if b.Coins() < 24 {
			continue
		}
		tested++
		column := Rank(bud, b, Style{Table: table})[0]
		if next, err := b.Drop(column); err != nil || -outcome(next) != outcome(b) {
			t.Errorf("column %d changes the outcome of %#x against %#x (error %v)", column, b.Mover, b.Other, err)
		}
	}
}
