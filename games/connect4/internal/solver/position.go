package solver

import (
	"math/bits"

	"ssharcade/games/connect4/internal/board"
)

// The solver lays a board out with a spare bit on top of each column. No line
// can cross it, so unlike package board it needs no masks and every shift is a
// constant.
const (
	columns, rows = 7, 6
	cells         = columns * rows
	stride        = rows + 1

	bottomRow  uint64 = (1<<(columns*stride) - 1) / (1<<stride - 1)
	spareRow          = bottomRow << rows
	leftColumn uint64 = 1<<rows - 1
	allCells          = bottomRow * leftColumn
	// evenRows are the second, fourth and sixth from the bottom.
	evenRows = bottomRow * 0b101010

	// The distance from one cell of a line to the next.
	upward, across, rising, falling = 1, stride, stride + 1, stride - 1
)

// centreFirst lists the columns, likeliest to be good first.
var centreFirst = [columns]int{3, 2, 4, 1, 5, 0, 6}

type position struct {
	mover, other uint64
	coins        int
}

func positionOf(b board.Board) position {
	p := position{coins: b.Coins()}
	for column := range columns {
		p.mover |= b.Mover >> (column * rows) & leftColumn << (column * stride)
		p.other |= b.Other >> (column * rows) & leftColumn << (column * stride)
	}
	return p
}

func columnCells(column int) uint64 { return leftColumn << (uint(column) * stride & 63) }

func (p position) empty() uint64 { return allCells &^ (p.mover | p.other) }

func (p position) playable() uint64 { return ((p.mover | p.other) + bottomRow) & allCells }

func (p position) play(cell uint64) position {
	return position{mover: p.other, other: p.mover | cell, coins: p.coins + 1}
}

// winScore is the score for winning with the move made when the board holds the
// given number of coins.
func winScore(coins int) int { return (cells + 1 - coins) / 2 }

// mirrorUntil is the number of coins past which a search so seldom meets a
// position's mirror image that looking for it is a loss.
const mirrorUntil = 14

// key identifies a position in 49 bits. Positions with one key have one score.
func (p position) key() uint64 {
	// In each column this is the mover's coins plus a number that gives the height.
	key := p.mover + (p.mover | p.other)
	if p.coins > mirrorUntil {
		return key
	}
	const c = 1<<stride - 1
	mirror := key&(c<<(3*stride)) |
		key&c<<(6*stride) | key>>(6*stride)&c |
		key&(c<<stride)<<(4*stride) | key>>(4*stride)&(c<<stride) |
		key&(c<<(2*stride))<<(2*stride) | key>>(2*stride)&(c<<(2*stride))
	return min(key, mirror)
}

// threats returns the cells that would give the coins four in a row. It may
// include cells that are taken or off the board.
func threats(coins uint64) uint64 {
	return coins<<1&(coins<<2)&(coins<<3) | gaps(coins, across) | gaps(coins, rising) | gaps(coins, falling)
}

// gaps is threats for one direction.
func gaps(coins uint64, step uint) uint64 {
	before, after := coins<<step, coins>>step
	return before&(before<<step)&(before<<(2*step)|after) | after&(after>>step)&(after>>(2*step)|before)
}

// lineStarts returns the first cell of each four in a row in one direction.
func lineStarts(coins uint64, step uint) uint64 {
	pairs := coins & (coins >> step)
	return pairs & (pairs >> (2 * step))
}

// above returns every cell that is higher than one of the given cells in the
// same column.
func above(set uint64) uint64 { return (spareRow - set ^ set) & allCells }

// safeMoves returns the moves after which the opponent, whose threats are
// given, cannot win at once.
func (p position) safeMoves(danger uint64) uint64 {
	moves := p.playable()
	if forced := moves & danger; forced != 0 {
		if bits.OnesCount64(forced) > 1 {
			return 0
		}
		moves = forced
	}
	return moves &^ (danger >> 1)
}

// followUp returns an upper bound on the score of a position with an even
// number of coins, or maxScore if it finds none.
//
// The opponent can answer a move on an odd row by playing on top of it. The
// playable cells on even rows are even in number, so a move on one of those can
// be answered on another. That secures every other empty cell of the even rows.
// If what remains holds no line for the mover, the mover cannot win; and if the
// secured cells hold a line, the mover loses.
func (p position) followUp() int {
	theirs := p.other | evenRows&p.empty()&^p.playable()
	mine := allCells &^ theirs
	if lineStarts(mine, upward) != 0 {
		return maxScore
	}
	// A line lying straight over one of the opponent's is finished too late.
	flat, up, down := lineStarts(theirs, across), lineStarts(theirs, rising), lineStarts(theirs, falling)
	if lineStarts(mine, across)&^above(flat)|lineStarts(mine, rising)&^above(up)|lineStarts(mine, falling)&^above(down) != 0 {
		return maxScore
	}
	if flat|up|down != 0 {
		return -1
	}
	return 0
}
