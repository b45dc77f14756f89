package wire

import (
	"slices"
)

// When a camera moves a little, the terminal is made to move what it shows: up and
// down by scrolling a band of rows, and sideways by deleting or inserting characters
// at the start of each row. What is then still wrong is written as usual.

// ownRef stands, in a row of refs, for a cell of the viewer's own layer.
const ownRef = ^ref(0)

// mayScroll reports whether next shows what f did, but for a short move of the camera.
func (f *frame) mayScroll(next *frame) bool {
	by, size := f.origin.Sub(next.origin), next.bounds.Size()
	return f.bounds == next.bounds && f.shared.paletteID == next.shared.paletteID &&
		2*max(by.X, -by.X) <= size.X && 2*max(by.Y, -by.Y) <= size.Y &&
		!slices.ContainsFunc(f.phrases, func(c change) bool { return f.bounds.Min.Y <= c.pos.y() && c.pos.y() < f.bounds.Max.Y })
}

// scroll moves the rows of the shared layer as the camera has moved, and returns
// what is left to change in the window.
func (s *scratch) scroll(e *encoder, old, next *frame, sameOwn bool) []change {
	by, band, width := old.origin.Sub(next.origin), next.bounds, next.size.X
	e.scrollRows(band.Min.Y, band.Max.Y, by.Y)

	// The old row has a blank margin on each side, which a shift brings in.
	s.refs = slices.Grow(s.refs[:0], 4*width)[:4*width]
	clear(s.refs)
	was, is := s.refs[width:2*width], s.refs[3*width:]
	s.changes = s.changes[:0]
	for y := range next.size.Y {
		from, dx := y, 0
		if y >= band.Min.Y && y < band.Max.Y {
			if from, dx = y+by.Y, by.X; from < band.Min.Y || from >= band.Max.Y {
				from = unknown
			} else if dx == 0 && old.fillsRows() && next.fillsRows() {
				s.compareRow(old, next, y-next.origin.Y)
				continue
			}
		} else if sameOwn {
			continue
		}
		wasOwn, isOwn := old.refs(was, from), next.refs(is, y)
		if dx != 0 {
			// A VT100 cannot shift a row, and others disagree about half a wide character.
			if highest := slices.Max(was); highest == 0 || highest >= doubtful || e.ascii {
				dx = 0
			}
		}
		e.shiftRow(y, dx, dx < 0 && slices.Max(was[width+dx:]) != 0)

		for x, r := range s.refs[width+dx:][:len(is)] {
			if r == is[x] && r < doubtful {
				continue
			}
			p, q := posAt(x, y), posAt(x+dx, from)
			before, after := wasOwn.take(q), isOwn.take(p) // A row that has any was not shifted.
			if before == after && after.Rune != 0 {
				continue
			}
			shown := blank
			if r != 0 {
				shown = old.show(q, before)
			}
			if g := next.show(p, after); g != shown {
				s.changes = append(s.changes, change{p, g})
			}
		}
	}
	return s.changes
}

// fillsRows reports whether the rows of the shared layer have nothing else in them.
func (f *frame) fillsRows() bool { return len(f.over) == 0 && f.bounds.Dx() == f.size.X }

// refs fills row with what row y of the window shows, and returns its own cells.
func (f *frame) refs(row []ref, y int) ownCells {
	if clear(row); y == unknown {
		return nil
	}
	if b := f.bounds; y >= b.Min.Y && y < b.Max.Y {
		from, to := f.span(y)
		f.shared.copyRow(row[from:to], from-f.origin.X, y-f.origin.Y)
		if f.fillsRows() {
			return nil
		}
	}
	own := f.own.from(posAt(0, y))
	for i, c := range own {
		if c.pos.y() > y {
			return own[:i]
		}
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
