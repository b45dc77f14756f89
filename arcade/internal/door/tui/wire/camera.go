package wire

import (
	"cmp"
	"image"
	"slices"

	"ssharcade/games/screen"
)

// No two viewers with a camera see the same, so each works out its own change: see scroll.go.
// This file is what such a viewer sees other than the layer's own cells.

// isCamera reports whether f shows anything but a whole layer as others see it.
func (f *frame) isCamera() bool {
	return f.shared != nil && (f.bounds.Size() != f.shared.size || len(f.highlight) > 0)
}

func isWhole(c screen.Cell) bool { return c.Style.Attr&screen.Whole != 0 }

// span returns the columns of row y of the window that show the shared layer. They are
// its bounds, less any run of [screen.Whole] cells at a side where a camera cuts it.
func (f *frame) span(y int) (from, to int) {
	from, to = f.bounds.Min.X, f.bounds.Max.X
	if to-from == f.shared.size.X {
		return from, to
	}
	whole := func(x int) bool { return isWhole(f.shared.cell(x-f.origin.X, y-f.origin.Y)) }
	for from < to && whole(from) {
		from++
	}
	for to > from && whole(to-1) {
		to--
	}
	return from, to
}

// A highlighter is the surface on which a [screen.Highlight] is drawn.
type highlighter struct {
	layer  *Layer
	bounds image.Rectangle
	origin image.Point
	cells  ownCells
}

// Put keeps a cell that is in sight, if it and the one beneath are surely one column wide.
func (h *highlighter) Put(x, y int, cell screen.Cell) {
	at := image.Pt(x, y).Add(h.origin)
	if at.In(h.bounds) && !isDoubtful(cell) && h.layer.ref(x, y) < doubtful {
		h.cells = append(h.cells, ownCell{posAt(at.X, at.Y), cell})
	}
}

// highlight returns the cells of a picture's highlight in f. They last until s is next used.
func (s *scratch) highlight(f *frame, pic Picture) ownCells {
	if pic.Highlight == nil || f.shared == nil {
		return nil
	}
	h := &s.highlighter
	*h = highlighter{f.shared, f.bounds, f.origin, h.cells[:0]}
	pic.Highlight.Draw(h)
	h.layer = nil
	slices.SortFunc(h.cells, func(a, b ownCell) int { return cmp.Compare(a.pos, b.pos) })
	return slices.CompactFunc(h.cells, func(a, b ownCell) bool { return a.pos == b.pos })
}
