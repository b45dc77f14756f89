package search

import (
	"sync/atomic"

	"ssharcade/games/chess/internal/board"
)

// A Table remembers what searches have found, in 16 MiB. Any number of them may
// share it at once, since each entry is one word.
type Table struct {
	buckets [1 << 19][4]atomic.Uint64
	// age counts the searches begun, so that old entries give way.
	age atomic.Uint32
}

// A bound says how an entry's score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// An entry holds, from its lowest bit: a move (15 bits), a score (16), a depth
// (6), a bound (2), an age (4) and the top of the position's key (21).
type entry uint64

const keyShift, ages = 43, 16

func (e entry) move() board.Move { return board.Move(e & (1<<15 - 1)) }
func (e entry) depth() int       { return int(e >> 31 & 63) }
func (e entry) bound() bound     { return bound(e >> 37 & 3) }
func (e entry) age() uint32      { return uint32(e >> 39 % ages) }

// score returns the score as it counts at ply: a mate is stored by its distance
// from the position, and used by its distance from the root.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>15)), -ply) }

// settles reports whether the entry's score lies outside the window for certain.
func (e entry) settles(score, alpha, beta int) bool {
	return e.bound()&atLeast != 0 && score >= beta || e.bound()&atMost != 0 && score <= alpha
}

func shiftMate(score, plies int) int {
	switch {
	case score > mating:
		return score + plies
	case score < -mating:
		return score - plies
	}
	return score
}

// find returns what is known of a position, or zero. A nil table knows nothing.
func (t *Table) find(key uint64) entry {
	if t == nil {
		return 0
	}
	bucket := &t.buckets[key%uint64(len(t.buckets))]
	for i := range bucket {
		if e := bucket[i].Load(); e>>keyShift == key>>keyShift {
			return entry(e)
		}
	}
	return 0
}

// store replaces the position's own entry, or else the oldest and shallowest.
func (t *Table) store(key uint64, m board.Move, score, ply, depth int, b bound) {
	if t == nil {
		return
	}
	bucket, age := &t.buckets[key%uint64(len(t.buckets))], t.age.Load()%ages
	victim, least := 0, infinity
	for i := range bucket {
		e := entry(bucket[i].Load())
		if uint64(e)>>keyShift == key>>keyShift {
			if victim = i; m == 0 {
				m = e.move()
			}
			break
		}
		if worth := e.depth() - 4*int((age-e.age())%ages); worth < least {
			victim, least = i, worth
		}
	}
	bucket[victim].Store(uint64(m) | uint64(uint16(shiftMate(score, ply)))<<15 | uint64(min(depth, 63))<<31 |
		uint64(b)<<37 | uint64(age)<<39 | key>>keyShift<<keyShift)
}
