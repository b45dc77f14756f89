package wire

import (
	"image"
	"math/bits"
	"slices"

	"ssharcade/games/screen"
)

// When a camera moves a little, the terminal is made to move what it shows: up and
// down by scrolling a band of rows, and sideways by deleting or inserting characters
// at the start of each row. What is then still wrong is written as usual.

// In a row of refs, these stand for cells that are not the shared layer's: one of the
// viewer's own, and one of a highlight before and after. The last two never compare equal.
const ownRef, wasHighlit, isHighlit = ^ref(0), maxRefs, maxRefs + 1

// mayScroll reports whether next shows what f did, but for at most a short move of the camera.
func (f *frame) mayScroll(next *frame) bool {
	by, size := f.origin.Sub(next.origin), next.bounds.Size()
	moves := func(c change) bool {
		return by != image.Point{} && f.bounds.Min.Y <= c.pos.y() && c.pos.y() < f.bounds.Max.Y
	}
	return f.bounds == next.bounds && f.shared.paletteID == next.shared.paletteID &&
		2*max(by.X, -by.X) <= size.X && 2*max(by.Y, -by.Y) <= size.Y && !slices.ContainsFunc(f.phrases, moves)
}

// scroll moves the rows of the shared layer as the camera has moved, and returns
// what is left to change in the window.
func (s *scratch) scroll(e *encoder, old, next *frame, sameOwn bool) []change {
	by, band, width := old.origin.Sub(next.origin), next.bounds, next.size.X
	e.scrollRows(band.Min.Y, band.Max.Y, by.Y)

	// Each row has a blank margin on both sides, which a shift brings in.
	margin := width + tileWidth
	s.refs = slices.Grow(s.refs[:0], 5*margin)[:5*margin]
	clear(s.refs)
	was, is := s.refs[margin:], s.refs[3*margin:]
	s.changes = s.changes[:0]
	wasLit, isLit := old.highlight, next.highlight
	for y := range next.size.Y {
		from, dx := y, 0
		if y >= band.Min.Y && y < band.Max.Y {
			if from, dx = y+by.Y, by.X; from < band.Min.Y || from >= band.Max.Y {
				from = unknown
			}
		} else if sameOwn || slices.Equal(old.own.row(y), next.own.row(y)) {
			continue
		}
		wasOwn, isOwn := old.refs(was[:width], from, wasHighlit), next.refs(is[:width], y, isHighlit)
		if dx != 0 {
			// A VT100 cannot shift a row, and others disagree about half a wide character.
			if all := union(was, width); all == 0 || all&doubtfulQuad != 0 || e.ascii {
				dx = 0
			}
		}
		e.shiftRow(y, dx, dx < 0 && union(was[width+dx:], -dx) != 0)

		shifted := s.refs[margin+dx:]
		for x := nextChange(shifted, is, 0, width); x < width; x = nextChange(shifted, is, x+1, width) {
			p, q := posAt(x, y), posAt(x+dx, from)
			before, after := wasOwn.take(q), isOwn.take(p) // A row that has any was not shifted.
			if shifted[x] == wasHighlit {
				before = wasLit.seek(q)
			}
			if is[x] == isHighlit {
				after = isLit.seek(p)
			}
			if before == after && after.Rune != 0 {
				continue
			}
			if g := next.showRef(is[x], p, after); g != old.showRef(shifted[x], q, before) {
				s.changes = append(s.changes, change{p, g})
			}
		}
	}
	return s.changes
}

// quad returns the first four refs as one word. Most of a window is empty ground, and
// passing over it a ref at a time took a tenth of the server's CPU in the wilds.
func quad(r []ref) uint64 {
	_ = r[3]
	return uint64(r[0]) | uint64(r[1])<<16 | uint64(r[2])<<32 | uint64(r[3])<<48
}

const doubtfulQuad = uint64(doubtful) * 0x0001_0001_0001_0001

// union returns the bits of the first n refs, which a blank margin must follow.
func union(row []ref, n int) (all uint64) {
	for x := 0; x < n; x += 4 {
		all |= quad(row[x:])
	}
	return all
}

// nextChange returns the first column from x on that differs or is doubtful, or else at least end.
func nextChange(was, is []ref, x, end int) int {
	for ; x < end; x += 4 {
		before := quad(was[x:])
		if found := (before ^ quad(is[x:])) | before&doubtfulQuad; found != 0 {
			return x + bits.TrailingZeros64(found)/16
		}
	}
	return end
}

// showRef is show for a place whose ref is known.
func (f *frame) showRef(r ref, p pos, own screen.Cell) glyph {
	if r < maxRefs {
		return f.look.show(f.shared.cells[r])
	}
	return f.show(p, own)
}

// refs fills row with what row y of the window shows, and returns its own cells.
func (f *frame) refs(row []ref, y int, highlit ref) ownCells {
	if clear(row); y == unknown {
		return nil
	}
	if y >= f.bounds.Min.Y && y < f.bounds.Max.Y {
		f.copyRow(row[f.bounds.Min.X:f.bounds.Max.X], y)
		for _, c := range f.highlight.row(y) {
			row[c.pos.x()] = highlit
		}
		if len(f.over) == 0 && f.bounds.Dx() == f.size.X {
			return nil
		}
	}
	own := f.own.row(y)
	for _, c := range own {
		row[c.pos.x()] = ownRef
	}
	return own
}

// scrollRows moves the rows from top up to bottom upwards by n, or downwards.
func (e *encoder) scrollRows(top, bottom, n int) {
	if n == 0 {
		return
	}
	e.buf = append(e.buf, "\x1b["...)
	e.number(top + 1)
	e.buf = append(e.buf, ';')
	e.number(bottom)
	e.buf = append(e.buf, 'r')
	edge, index := bottom-1, "\x1bD"
	if n < 0 {
		edge, index, n = top, "\x1bM", -n
	}
	e.cursor = frameStart
	e.moveTo(0, edge)
	for range n {
		e.buf = append(e.buf, index...)
	}
	e.buf, e.cursor = append(e.buf, "\x1b[r"...), frameStart
}

// shiftRow moves row y to the left by n columns, or to the right. If something would
// spill over the edge it is erased first, since the terminal may be wider than the
// window that is drawn.
func (e *encoder) shiftRow(y, n int, spills bool) {
	if spills {
		e.moveTo(e.edge+n, y)
		e.buf = append(e.buf, "\x1b[K"...)
	}
	switch {
	case n > 0:
		e.moveTo(0, y)
		e.sequence(n, 'P')
	case n < 0:
		e.moveTo(0, y)
		e.sequence(-n, '@')
	}
}
