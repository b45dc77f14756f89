package board

import "math/bits"

// Turned returns s as c sees it, playing up the board.
func Turned(s Set, c Colour) Set {
	if c == Black {
		return Set(bits.ReverseBytes64(uint64(s)))
	}
	return s
}

// Downward returns s and every square below it.
func Downward(s Set) Set {
	s |= s >> 8
	s |= s >> 16
	return s | s>>32
}

// Apart returns the files and the ranks between two squares.
func Apart(a, b Square) (files, ranks int) {
	files, ranks = a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files), max(ranks, -ranks)
}

// Distance returns the number of moves that a king needs between two squares.
func Distance(a, b Square) int {
	files, ranks := Apart(a, b)
	return max(files, ranks)
}

// Outward returns the files plus ranks from sq to the nearest centre square.
func Outward(sq Square) int {
	return max(3-sq.File(), sq.File()-4) + max(3-sq.Rank(), sq.Rank()-4)
}
