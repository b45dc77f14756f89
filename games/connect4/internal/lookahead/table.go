package lookahead

import (
	"math/bits"
	"sync/atomic"

	"ssharcade/games/connect4/internal/board"
)

const indexBits = 18

// A Table is 2 MiB of memory for searches. The zero Table is empty, and a nil
// one remembers nothing. Any number of goroutines may use one at once.
//
// Positions are known by 50 bits of hash. Confusing two is rare enough for a
// search whose scores are guesses anyway, and cannot lead to an illegal move.
type Table struct {
	// From the top, a word has 32 bits of hash, 16 of score, 8 of depth, 4 of
	// kind and 4 of column.
	words [1 << indexBits]atomic.Uint64
}

// A kind says how a remembered score relates to the true one.
type kind uint8

const (
	unknown kind = iota
	exactly
	atLeast
	atMost
)

// A memo is the outcome of searching one position.
type memo struct {
	score, depth, column int
	kind                 kind
}

// settles reports whether m makes a search needless.
func (m memo) settles(depth, alpha, beta int) bool {
	return m.depth >= depth && (m.kind == exactly || m.kind == atLeast && m.score >= beta || m.kind == atMost && m.score <= alpha)
}

func (t *Table) find(b board.Board) (word *atomic.Uint64, tag uint32) {
	mix := func(x uint64) uint64 {
		high, low := bits.Mul64(x, 0x9E3779B97F4A7C15)
		return high ^ low
	}
	hash := mix(mix(mix(uint64(b.Columns))^b.Mover) + b.Other)
	return &t.words[hash>>(64-indexBits)], uint32(hash)
}

func (t *Table) load(b board.Board) memo {
	if t == nil {
		return memo{}
	}
	word, tag := t.find(b)
	w := word.Load()
	if uint32(w>>32) != tag {
		return memo{}
	}
	return memo{score: int(int16(w >> 16)), depth: int(uint8(w >> 8)), kind: kind(w >> 4 & 15), column: int(w & 15)}
}

func (t *Table) store(b board.Board, m memo) {
	if t == nil {
		return
	}
	word, tag := t.find(b)
	word.Store(uint64(tag)<<32 | uint64(uint16(m.score))<<16 | uint64(m.depth)<<8 | uint64(m.kind)<<4 | uint64(m.column))
}
