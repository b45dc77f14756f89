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

// hidesWhole reports whether f hides the runs of [screen.Whole] cells at its sides.
func (f *frame) hidesWhole() bool { return f.bounds.Dx() < f.shared.size.X }

// isCut reports whether such a run reaches from p to a side of f.
func (f *frame) isCut(p pos) bool {
	reaches := func(step, end int) bool {
		x := p.x()
		for x != end && isWhole(f.shared.cell(x-f.origin.X, p.y()-f.origin.Y)) {
			x += step
		}
		return x == end
	}
	return f.hidesWhole() && (reaches(-1, f.bounds.Min.X-1) || reaches(1, f.bounds.Max.X))
}

// copyRow fills row, which is as wide as f's bounds, with what row y shows of the layer.
func (f *frame) copyRow(row []ref, y int) {
	if f.shared.copyRow(row, f.bounds.Min.X-f.origin.X, y-f.origin.Y); !f.hidesWhole() {
		return
	}
	for x := 0; x < len(row) && isWhole(f.shared.cells[row[x]&^doubtful]); x++ {
		row[x] = 0
	}
	for x := len(row) - 1; x >= 0 && isWhole(f.shared.cells[row[x]&^doubtful]); x-- {
		row[x] = 0
	}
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
