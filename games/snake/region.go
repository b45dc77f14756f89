package snake

import "math/bits"

// A region is a set of cells, with a word for each row and a bit for each
// column, so that a flood fill advances a whole row at a time.
type region [Height]uint32

// field returns the cells within a border that has closed in by inset.
func field(inset int) region {
	var r region
	for y := inset; y < Height-inset; y++ {
		r[y] = (1<<(Width-2*inset) - 1) << inset
	}
	return r
}

// inBox reports whether p is in the box, and at least margin cells from its edge.
func (p Point) inBox(margin int) bool {
	x, y := p.XY()
	return margin <= x && x < Width-margin && margin <= y && y < Height-margin
}

// has is false off the board, where a column's bit is never set.
func (r *region) has(p Point) bool { return uint16(p[1]) < Height && r[p[1]]>>uint16(p[0])&1 != 0 }

// add ignores points that are off the board.
func (r *region) add(points ...Point) {
	for _, p := range points {
		if p.inBox(0) {
			r[p[1]] |= 1 << p[0]
		}
	}
}

// remove takes out points, which must be on the board.
func (r *region) remove(points ...Point) {
	for _, p := range points {
		r[p[1]] &^= 1 << uint16(p[0])
	}
}

func (r *region) subtract(other *region) {
	for y := range r {
		r[y] &^= other[y]
	}
}

func (r *region) size() int {
	n := 0
	for _, row := range r {
		n += bits.OnesCount32(row)
	}
	return n
}

// nth returns cell n in reading order, where n is less than the size.
func (r *region) nth(n int) Point {
	y := 0
	for ; n >= bits.OnesCount32(r[y]); y++ {
		n -= bits.OnesCount32(r[y])
	}
	row := r[y]
	for range n {
		row &= row - 1
	}
	return Pt(bits.TrailingZeros32(row), y)
}

// spread adds the cells of open that are next to r, and reports whether any
// was new.
func (r *region) spread(open *region) bool {
	var above, added uint32
	for y := range r {
		row := r[y]
		near := above | row<<1 | row>>1
		if y+1 < Height {
			near |= r[y+1]
		}
		near &= open[y] &^ row
		r[y] |= near
		added |= near
		above = row
	}
	return added != 0
}
