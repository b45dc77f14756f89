package board

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// everyLine lists the lines of four on a board, without any trick of bits.
func everyLine(s *Shape) []uint64 {
	var lines []uint64
	for column := range s.Columns {
		for row := range s.Rows {
			for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				if column+3*d[0] >= s.Columns || row+3*d[1] < 0 || row+3*d[1] >= s.Rows {
					continue
				}
				var line uint64
				for i := range 4 {
					line |= s.Cell(column+i*d[0], row+i*d[1])
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func TestMasksAgreeWithEveryLine(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for _, s := range []*Shape{NewShape(7, 6), NewShape(8, 7), NewShape(9, 7)} {
		lines := everyLine(s)
		for range 2000 {
			coins := dice.Uint64() & s.all
			blocked := dice.Uint64() & dice.Uint64() & s.all &^ coins
			var complete, threats uint64
			chances := 0
			for _, line := range lines {
				missing := line &^ coins
				switch bits.OnesCount64(missing) {
				case 0:
					complete |= line
					threats |= line
				case 1:
					threats |= missing
				}
				if bits.OnesCount64(missing) <= 2 && line&blocked == 0 {
					chances++
				}
			}
			if s.Lines(coins) != complete || s.Threats(coins) != threats || s.Chances(coins, blocked) != chances {
				t.Fatalf("%dx%d, coins %#x: lines %#x, threats %#x and %d chances; want %#x, %#x and %d", s.Columns, s.Rows, coins,
					s.Lines(coins), s.Threats(coins), s.Chances(coins, blocked), complete, threats, chances)
			}
		}
	}
}

func TestColumnsDoNotSpill(t *testing.T) {
	s := NewShape(9, 7)
	if s.Above(s.Row(6)) != 0 || s.Below(s.Row(0)) != 0 {
		t.Error("there are cells over the top row or under the bottom one")
	}
	b := Board{Shape: s}
	for column := range s.Columns {
		for row := range s.Rows {
			var err error
			if b, err = b.Drop(column); err != nil || b.Other&s.Cell(column, row) == 0 {
				t.Fatalf("coin %d of column %d did not land: %v", row, column, err)
			}
		}
		if _, err := b.Drop(column); err == nil {
			t.Errorf("column %d took a coin too many", column)
		}
	}
}
