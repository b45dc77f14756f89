package solver

import (
	"math/bits"
	"sync/atomic"
)

// An entry is what is known of one position, packed into a word so that it is
// read and written whole without a lock. From the top: 40 bits of tag, then a
// byte each for the work it took, the lower bound and the upper bound. The
// bounds are stored as distances from the extremes, so the zero entry claims
// nothing.
type entry uint64

const (
	keyBits, tagBits = columns * stride, 40
	tagShift         = 64 - tagBits
)

func (e entry) tag() uint64 { return uint64(e) >> tagShift }
func (e entry) work() uint8 { return uint8(e >> 16) }
func (e entry) lower() int  { return int(uint8(e>>8)) - maxScore }
func (e entry) upper() int  { return maxScore - int(uint8(e)) }

// A bucket has room for two positions: the costliest seen, and the latest.
type bucket struct{ costliest, latest atomic.Uint64 }

// A slot is where one position belongs in the table.
type slot struct {
	bucket *bucket
	tag    uint64
}

// slot finds a position's place. Multiplying by an odd number shuffles the keys
// without merging any, and index and tag between them keep every bit of the
// product, so one position is never mistaken for another.
func (s *Solver) slot(p position) slot {
	hash := p.key() * 0x9E3779B97F4A7C15 & (1<<keyBits - 1)
	return slot{&s.buckets[hash>>(s.indexShift&63)], hash & (1<<tagBits - 1)}
}

func (s slot) load() entry {
	if e := entry(s.bucket.costliest.Load()); e.tag() == s.tag {
		return e
	}
	if e := entry(s.bucket.latest.Load()); e.tag() == s.tag {
		return e
	}
	return 0
}

// store records bounds that took the given number of nodes to prove. When two
// searches store at once one entry may be lost, but every entry stays true.
func (s slot) store(lower, upper int, nodes int64) {
	costliest := entry(s.bucket.costliest.Load())
	work := uint8(bits.Len64(uint64(nodes)))
	word := &s.bucket.latest
	switch {
	case costliest.tag() == s.tag:
		word, work = &s.bucket.costliest, max(work, costliest.work())
	case work >= costliest.work():
		word = &s.bucket.costliest
	}
	word.Store(s.tag<<tagShift | uint64(work)<<16 | uint64(lower+maxScore)<<8 | uint64(maxScore-upper))
}
