package wire

import "ssharcade/games/screen"

func isWhole(c screen.Cell) bool { return c.Style.Attr&screen.Whole != 0 }

// span returns the columns of row y of the window that show the shared layer. They are
// its bounds, less any run of [screen.Whole] cells at either end.
func (f *frame) span(y int) (from, to int) {
	whole := func(x int) bool { return isWhole(f.shared.cell(x-f.origin.X, y-f.origin.Y)) }
	from, to = f.bounds.Min.X, f.bounds.Max.X
	for from < to && whole(from) {
		from++
	}
	for to > from && whole(to-1) {
		to--
	}
	return from, to
}

// compareSpans makes s.changes, from start on, all that has changed in row y of the layer,
// if the frames differ in what they hide there. Cells that are alike may then look different.
func (s *scratch) compareSpans(old, next *frame, y, start int) {
	oldFrom, oldTo := old.span(y + old.origin.Y)
	if from, to := next.span(y + next.origin.Y); from == oldFrom && to == oldTo {
		return
	}
	s.changes = s.changes[:start]
	for x := next.bounds.Min.X; x < next.bounds.Max.X; x++ {
		p, q := posAt(x, y+next.origin.Y), posAt(x, y+old.origin.Y)
		if g := next.look.show(next.under(p)); g != next.look.show(old.under(q)) {
			s.changes = append(s.changes, change{p, g})
		}
	}
}
