package ui

import (
	"image"
	"math"
	"math/bits"

	"ssharcade/games/screen"
)

// A disc is a circle made of block characters, row by row.
type disc [][]block

// A block is one cell of a disc. Unless it is inverted, the disc is the glyph's
// ink and what lies around the disc is its paper.
type block struct {
	glyph    rune
	inverted bool
	// solid is set if the disc covers most of the cell.
	solid bool
}

// A mask divides a cell into 4 columns and 8 rows, with a bit for each part.
type mask uint32

// maskOf returns the parts of a cell whose middles are covered. Its x and y run
// from 0 to 1.
func maskOf(covers func(x, y float64) bool) (m mask) {
	for i := range 32 {
		if covers((float64(i%4)+0.5)/4, (float64(i/4)+0.5)/8) {
			m |= 1 << i
		}
	}
	return m
}

// blocks are the glyphs that discs are made of, with what each covers.
var blocks = []struct {
	glyph rune
	mask  mask
}{
	{' ', 0},
	{'▄', 0xffff0000}, {'▂', 0xff000000}, {'▆', 0xffffff00},
	{'▌', 0x33333333},
	{'▘', 0x00003333}, {'▝', 0x0000cccc}, {'▖', 0x33330000}, {'▗', 0xcccc0000},
	{'▛', 0x3333ffff}, {'▜', 0xccccffff}, {'▙', 0xffff3333}, {'▟', 0xffffcccc},
}

// newDisc returns the blocks that come nearest to a circle in the middle of so
// many cells. The diameter is in columns, two of which are as long as a row is high.
func newDisc(size image.Point, diameter float64) disc {
	d := make(disc, size.Y)
	for row := range d {
		for column := range size.X {
			d[row] = append(d[row], nearestBlock(maskOf(func(x, y float64) bool {
				return math.Hypot(float64(column)+x-float64(size.X)/2, 2*(float64(row)+y)-float64(size.Y)) < diameter/2
			}), row > size.Y/2))
		}
	}
	return d
}

// nearestBlock returns the block most like a mask. Of two that look the same it
// returns the one that is inverted as asked, so that a row is sent in one style.
func nearestBlock(want mask, inverted bool) (nearest block) {
	least := math.MaxInt
	for _, b := range blocks {
		wrong := bits.OnesCount32(uint32(b.mask ^ want))
		if n := min(wrong, 32-wrong); n < least || n == least && nearest.inverted != inverted {
			nearest, least = block{b.glyph, n != wrong, bits.OnesCount32(uint32(want)) > 18}, n
		}
	}
	return nearest
}

// draw draws the disc in one colour on another, with its top left at p. Either
// colour may be zero, for the terminal's background.
func (d disc) draw(c *screen.Canvas, p image.Point, inside, outside screen.Color) {
	// Reversing a style takes fewer bytes than swapping its colours.
	inverted, upright := screen.Style{Fg: outside, Bg: inside}, screen.Style{Fg: outside, Bg: inside, Attr: screen.Reverse}
	if outside == 0 {
		inverted, upright = screen.Style{Fg: inside, Attr: screen.Reverse}, screen.Style{Fg: inside}
	}
	for y, row := range d {
		for x, b := range row {
			style := upright
			if b.inverted {
				style = inverted
			}
			c.Put(p.X+x, p.Y+y, screen.Cell{Rune: b.glyph, Style: style, Width: 1})
		}
	}
}
