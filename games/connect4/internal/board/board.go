// Package board is a Connect 4 position of any size up to 64 cells.
//
// A set of cells is one word: column by column from the left, each from the
// bottom. The usual spare bit between columns would not fit at 9×7, so lines
// are kept from wrapping round an edge by masks instead.
package board

import (
	"fmt"
	"math/bits"
)

// A Shape is a size of board, with the masks that follow from it.
type Shape struct {
	Columns, Rows int
	all, bottom   uint64
	directions    [4]direction
}

// A direction is one of the four ways that a line can run.
type direction struct {
	// step is the distance in bits from one cell of a line to the next.
	step uint
	// starts holds the cells from which a line of four stays on the board.
	starts uint64
}

// NewShape returns the shape with the given size, which is at most 64 cells.
func NewShape(columns, rows int) *Shape {
	s := &Shape{Columns: columns, Rows: rows}
	for i, d := range [4]struct{ right, up int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		s.directions[i].step = uint(d.right*rows + d.up)
		for column := range columns - 3*d.right {
			for row := range rows {
				if end := row + 3*d.up; 0 <= end && end < rows {
					s.directions[i].starts |= s.Cell(column, row)
				}
			}
		}
	}
	for column := range columns {
		s.all |= s.Column(column)
		s.bottom |= s.Cell(column, 0)
	}
	return s
}

// Cell returns the set of one cell. Both numbers count from 0.
func (s *Shape) Cell(column, row int) uint64 { return 1 << (column*s.Rows + row) }

// Column returns the cells of a column.
func (s *Shape) Column(column int) uint64 { return (1<<s.Rows - 1) << (column * s.Rows) }

// Row returns the cells of a row.
func (s *Shape) Row(row int) uint64 { return s.bottom << row }

// Above returns the cells just over the given ones.
func (s *Shape) Above(cells uint64) uint64 { return cells << 1 &^ s.bottom & s.all }

// Below returns the cells just under the given ones.
func (s *Shape) Below(cells uint64) uint64 { return cells &^ s.bottom >> 1 }

// Lines returns those of the coins that are part of four in a row.
func (s *Shape) Lines(coins uint64) uint64 {
	var lines uint64
	for _, d := range s.directions {
		starts := d.starts & coins & (coins >> d.step) & (coins >> (2 * d.step)) & (coins >> (3 * d.step))
		lines |= starts | starts<<d.step | starts<<(2*d.step) | starts<<(3*d.step)
	}
	return lines
}

// Threats returns the cells, empty or not, that would give the coins four in a
// row.
func (s *Shape) Threats(coins uint64) uint64 {
	var threats uint64
	for i := range s.directions {
		d := &s.directions[i]
		one, two, three := d.step&63, 2*d.step&63, 3*d.step&63 // The masks spare a range check on each shift.
		first, second, third, fourth := coins, coins>>one, coins>>two, coins>>three
		front, back := d.starts&first&second, d.starts&third&fourth
		threats |= back&second | (back&first)<<one | (front&fourth)<<two | (front&third)<<three
	}
	return threats
}

// Chances counts the lines of four that hold at least two of the coins and
// none of the blocked cells.
func (s *Shape) Chances(coins, blocked uint64) int {
	n := 0
	for i := range s.directions {
		d := &s.directions[i]
		one, two, three := d.step&63, 2*d.step&63, 3*d.step&63
		first, second, third, fourth := coins, coins>>one, coins>>two, coins>>three
		open := d.starts &^ (blocked | blocked>>one | blocked>>two | blocked>>three)
		n += bits.OnesCount64(open & (first&second | third&fourth | (first|second)&(third|fourth)))
	}
	return n
}

// A Board is a position. It is a value: a move returns a new one.
type Board struct {
	*Shape
	// Mover holds the coins of the player to move, and Other the opponent's.
	Mover, Other uint64
}

// Coins returns the number of moves made.
func (b Board) Coins() int { return bits.OnesCount64(b.Mover | b.Other) }

// Empty returns the cells without a coin.
func (b Board) Empty() uint64 { return b.all &^ (b.Mover | b.Other) }

// Playable returns the lowest empty cell of each column.
func (b Board) Playable() uint64 {
	return (b.Above(b.Mover|b.Other) | b.bottom) & b.Empty()
}

// Won reports whether the last move made four in a row.
func (b Board) Won() bool { return b.Lines(b.Other) != 0 }

// Play returns the position after a coin is put in a playable cell.
func (b Board) Play(cell uint64) Board {
	return Board{Shape: b.Shape, Mover: b.Other, Other: b.Mover | cell}
}

// Drop returns the position after a coin is dropped in a column, counted from
// 0. Its errors count from 1, as players do.
func (b Board) Drop(column int) (Board, error) {
	if column < 0 || column >= b.Columns {
		return b, fmt.Errorf("there is no column %d: choose 1 to %d", column+1, b.Columns)
	}
	cell := b.Playable() & b.Column(column)
	if cell == 0 {
		return b, fmt.Errorf("column %d is full", column+1)
	}
	return b.Play(cell), nil
}
