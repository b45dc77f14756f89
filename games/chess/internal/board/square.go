package board

import (
	"iter"
	"math/bits"
	"strings"
)

// A Colour is one of the two sides.
type Colour uint8

// The colours.
const (
	White Colour = iota
	Black
)

// Other returns the opposing colour.
func (c Colour) Other() Colour { return c ^ 1 }

func (c Colour) String() string { return [...]string{"white", "black"}[c] }

// A Kind is a kind of piece, of either colour.
type Kind uint8

// The kinds. None stands for an empty square.
const (
	None Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const letters = " PNBRQK"

// Letter returns the capital letter that stands for k in notation.
func (k Kind) Letter() string { return letters[k : k+1] }

func (k Kind) String() string {
	return [...]string{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king"}[k]
}

// Points returns the worth of k as players count it, in pawns.
func (k Kind) Points() int { return [...]int{0, 1, 3, 3, 5, 9, 0}[k] }

// KindOf returns the kind that a letter of either case stands for, or None.
func KindOf(letter string) Kind { return Kind(max(strings.Index(letters, strings.ToUpper(letter)), 0)) }

// A Square counts from a1, which is 0, along each rank to h8, which is 63.
type Square uint8

// At returns the square on a file and a rank, both counted from 0.
func At(file, rank int) Square { return Square(rank*8 + file) }

// File returns 0 for the a-file, up to 7.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank, up to 7.
func (s Square) Rank() int { return int(s >> 3) }

// For returns s as c sees it: the ranks are counted from c's own side.
func (s Square) For(c Colour) Square { return s ^ Square(56*c) }

// Set returns the set that holds s alone.
func (s Square) Set() Set { return 1 << (s & 63) }

func (s Square) String() string { return string([]byte{'a' + byte(s&7), '1' + byte(s>>3)}) }

// A Set is a bitboard: a set of squares, with one bit for each.
type Set uint64

// Some sets. Shifting FileA by 1, or Rank1 by 8, gives the next.
const (
	FileA Set = 0x0101010101010101
	Rank1 Set = 0xFF
	Dark  Set = 0xAA55AA55AA55AA55
)

// Has reports whether sq is in the set.
func (s Set) Has(sq Square) bool { return s&sq.Set() != 0 }

// Count returns the number of squares.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square of a set that is not empty.
func (s Set) First() Square { return Square(bits.TrailingZeros64(uint64(s))) & 63 }

// All yields the squares from the lowest up.
func (s Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Forward returns s moved one rank in the direction of c's pawns.
func (s Set) Forward(c Colour) Set {
	if c == White {
		return s << 8
	}
	return s >> 8
}

// Beside returns the squares to the left and to the right of those in s.
func (s Set) Beside() Set { return s&^FileA>>1 | s<<1&^FileA }
