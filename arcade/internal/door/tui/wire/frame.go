package wire

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sort"
	"sync"

	"ssharcade/games/screen"
)

// A pos is a place in the window. Places compare in reading order.
type pos int32

const endPos pos = math.MaxInt32

func posAt(x, y int) pos { return pos(y<<16 | x) }
func (p pos) x() int     { return int(p & 0xFFFF) }
func (p pos) y() int     { return int(p >> 16) }

// A change is a glyph that has to be written.
type change struct {
	pos pos
	glyph
}

// An ownCell is a cell of the viewer's own layer.
type ownCell struct {
	pos  pos
	cell screen.Cell
}

// ownCells is a layer's cells in reading order, to be taken from the front.
type ownCells []ownCell

func (o ownCells) next() pos {
	if len(o) == 0 {
		return endPos
	}
	return o[0].pos
}

// take returns the cell at p, which is empty unless p is the next place.
func (o *ownCells) take(p pos) (c screen.Cell) {
	if o.next() == p {
		c, *o = (*o)[0].cell, (*o)[1:]
	}
	return c
}

// seek is take, after passing over the cells before p.
func (o *ownCells) seek(p pos) screen.Cell {
	for o.next() < p {
		*o = (*o)[1:]
	}
	return o.take(p)
}

// from returns the cells from p on.
func (o ownCells) from(p pos) ownCells {
	if len(o) == 0 || o[len(o)-1].pos < p {
		return nil
	}
	return o[sort.Search(len(o), func(i int) bool { return o[i].pos >= p }):]
}

// row returns the cells of row y.
func (o ownCells) row(y int) ownCells {
	if o.next().y() > y {
		return nil
	}
	o = o.from(posAt(0, y))
	for i, c := range o {
		if c.pos.y() > y {
			return o[:i]
		}
	}
	return o
}

// keep returns a copy of o in the memory of old, or in no more than it needs for long.
func (o ownCells) keep(old ownCells) ownCells {
	if cap(old) > 2*len(o)+64 || cap(old) < len(o) {
		old = make(ownCells, 0, len(o)+len(o)/8)
	}
	return append(old[:0], o...)
}

// hides reports whether an own cell lies over a change of d.
func (f *frame) hides(d *delta) bool {
	for i, j := 0, 0; i < len(f.over) && j < len(d.places); {
		switch own, changed := f.over[i], d.places[j]; {
		case own < changed:
			i++
		case own > changed:
			j++
		default:
			return true
		}
	}
	return false
}

// A frame is what one window shows. It holds no grid of its own, which is what
// keeps a connection small. The zero frame is a window of unknown contents.
type frame struct {
	size   image.Point
	look   Look
	shared *Layer
	// bounds is the part of the window that shows shared, and origin is where the
	// top left of all of it would be.
	bounds image.Rectangle
	origin image.Point
	own    ownCells
	over   []pos // The places of the own cells that are within bounds.
	// highlight takes the place of some of the shared layer's cells.
	highlight ownCells
	// phrases holds the glyphs that are written in one piece: see phrase.go.
	phrases []change
}

// newFrame returns a picture without its own layer.
func newFrame(size image.Point, pic Picture) frame {
	f := frame{size: size, look: pic.Look}
	if pic.Shared == nil {
		return f
	}
	whole := image.Rectangle{Max: pic.Shared.size}
	part := cmp.Or(pic.Part, whole)
	origin := pic.At.Sub(part.Min)
	if bounds := part.Intersect(whole).Add(origin); !bounds.Empty() && bounds.In(image.Rectangle{Max: size}) {
		f.shared, f.bounds, f.origin = pic.Shared, bounds, origin
	}
	return f
}

// shows reports whether f has the shared layer of pic, in the same place.
func (f *frame) shows(pic Picture) bool {
	next := newFrame(f.size, pic)
	return next.shared == f.shared && next.bounds == f.bounds && next.origin == f.origin
}

// under returns the shared layer's cell at p. Half of a wide character is empty.
func (f *frame) under(p pos) screen.Cell {
	if !image.Pt(p.x(), p.y()).In(f.bounds) {
		return screen.Cell{}
	}
	if lit := f.highlight.from(p); lit.next() == p {
		return lit[0].cell
	}
	c := f.shared.cell(p.x()-f.origin.X, p.y()-f.origin.Y)
	if c.Rune == screen.Tail && p.x() == f.bounds.Min.X || c.Width == 2 && p.x() == f.bounds.Max.X-1 {
		return screen.Cell{}
	}
	if isWhole(c) && f.isCut(p) {
		return screen.Cell{}
	}
	return c
}

// show returns what is seen at p, given the viewer's own cell there.
func (f *frame) show(p pos, own screen.Cell) glyph {
	if own.Rune == 0 {
		own = f.under(p)
	}
	return f.look.show(own)
}

// gather appends the cells of c that matter to f.own. Where one covers half of
// a wide character in the shared layer, it adds a space over the other half.
func (f *frame) gather(c *screen.Canvas) {
	for y := range f.size.Y {
		row := c.Row(y)
		for x := nextDrawn(row, 0); x < len(row); x = nextDrawn(row, x+1) {
			p := posAt(x, y)
			if !image.Pt(x, y).In(f.bounds) {
				if row[x] != space(screen.Plain) {
					f.own = append(f.own, ownCell{p, row[x]})
				}
				continue
			}
			under := f.under(p)
			if under.Rune == screen.Tail && row[x-1].Rune == 0 {
				f.own = append(f.own, ownCell{p - 1, space(under.Style)})
			}
			f.own = append(f.own, ownCell{p, row[x]})
			if under.Width == 2 && row[x+1].Rune == 0 {
				f.own = append(f.own, ownCell{p + 1, space(under.Style)})
			}
		}
	}
}

// nextDrawn returns the first column from x on that is not empty, or len(row).
// Most of a canvas is empty, and whole blocks compare much faster than cells.
func nextDrawn(row []screen.Cell, x int) int {
	for x < len(row) && row[x].Rune == 0 {
		if x%len(emptyBlock) == 0 && x+len(emptyBlock) <= len(row) && *(*block)(row[x:]) == emptyBlock {
			x += len(emptyBlock)
		} else {
			x++
		}
	}
	return x
}

type block [16]screen.Cell

var emptyBlock block

func space(s screen.Style) screen.Cell { return screen.Cell{Rune: ' ', Style: s, Width: 1} }

// A scratch is the working memory for making one frame, which all connections share
// through a pool.
type scratch struct {
	canvas  screen.Canvas
	refs    []ref
	delta   delta
	own     ownCells
	changes []change
	extra   []change

	highlighter highlighter
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// advance makes f the picture that was drawn on s.canvas, and appends to buf
// the bytes that do the same to the terminal: none if nothing changed.
func (f *frame) advance(buf []byte, pic Picture, s *scratch) []byte {
	next := newFrame(image.Pt(s.canvas.Size()), pic)
	next.own, next.highlight = s.own[:0], s.highlight(&next, pic)
	next.gather(&s.canvas)
	s.own = next.own
	sameOwn := slices.Equal(f.own, next.own)
	for _, c := range next.own {
		if image.Pt(c.pos.x(), c.pos.y()).In(next.bounds) {
			next.over = append(next.over, c.pos)
		}
	}
	buf = f.encode(buf, &next, sameOwn, s)
	if pic.Bell {
		buf = append(buf, '\a')
	}

	next.own, next.highlight = next.own.keep(f.own), next.highlight.keep(f.highlight)
	*f = next
	return buf
}

// reframe is advance for a picture whose own layer is as it was. It fails if the own
// cells that f has kept may not suit the new shared layer.
func (f *frame) reframe(buf []byte, pic Picture, s *scratch) (_ []byte, ok bool) {
	next := newFrame(f.size, pic)
	if next.shared == nil || next.bounds != f.bounds || len(f.over) > 0 && (f.shared.wide || next.shared.wide) {
		return buf, false
	}
	next.own, next.over, next.highlight = f.own, f.over, s.highlight(&next, pic)
	buf = f.encode(buf, &next, true, s)
	next.highlight = next.highlight.keep(f.highlight)
	*f = next
	return buf, true
}

// encode appends the bytes that turn f into next.
func (f *frame) encode(buf []byte, next *frame, sameOwn bool, s *scratch) []byte {
	hadPhrases := len(f.phrases) > 0
	e := encoder{cursor: frameStart, buf: buf, edge: next.size.X, ascii: next.look.ASCII}
	switch unshared := next.origin != f.origin || f.isCamera() || next.isCamera(); {
	case next.size != f.size:
		e.buf = append(e.buf, clearScreen...)
		e.x, e.y, f.phrases = 0, 0, nil
		e.draw(s.compareAll(&frame{}, next))
	case next.look != f.look || next.bounds != f.bounds || next.shared != nil && next.shared.size != f.shared.size:
		e.draw(s.compareAll(f, next))
	case unshared && f.mayScroll(next):
		e.draw(s.scroll(&e, f, next, sameOwn))
	case unshared:
		e.draw(s.compareAll(f, next))
	default:
		d := s.sharedChange(f, next)
		switch {
		case sameOwn && !next.hides(d): // Nearly every tick.
			e.buf, e.cursor = append(e.buf, d.bytes...), d.end
		case s.compareTouched(f, next, d):
			e.buf, e.cursor = append(e.buf, d.bytes...), d.end
			e.draw(s.extra)
		default:
			e.draw(s.changes)
		}
	}
	if !sameOwn || next.look != f.look || hadPhrases || next.shared != nil && next.shared.joins {
		next.findPhrases(s)
		e.drawPhrases(f, next)
	}
	e.setPen(pen{})
	return e.buf
}

// compareAll looks at every place in the window and returns what changed.
func (s *scratch) compareAll(old, next *frame) []change {
	// Writing this many spaces is no longer than moving over them.
	const shortGap = 3

	s.changes = s.changes[:0]
	oldOwn, nextOwn := old.own, next.own
	for y := range next.size.Y {
		gap := shortGap + 1 // The blanks since the last change in this row.
		for x := range next.size.X {
			p := posAt(x, y)
			g := next.show(p, nextOwn.take(p))
			switch {
			case g != old.show(p, oldOwn.take(p)):
				for ; 0 < gap && gap <= shortGap; gap-- {
					s.changes = append(s.changes, change{p - pos(gap), blank})
				}
				s.changes, gap = append(s.changes, change{p, g}), 0
			case g == blank:
				gap++
			default:
				gap = shortGap + 1
			}
		}
	}
	return s.changes
}

// compareTouched looks only at the places that d or an own cell touches. It
// leaves all that changed in s.changes, and the part that is not in d in
// s.extra. It reports whether all of d is to be seen, so that its bytes serve.
func (s *scratch) compareTouched(old, next *frame, d *delta) (whole bool) {
	s.changes, s.extra = s.changes[:0], s.extra[:0]
	oldOwn, nextOwn, shared := old.own, next.own, d.places
	for {
		p := min(oldOwn.next(), nextOwn.next())
		for ; len(shared) > 0 && shared[0] < p; shared = shared[1:] {
			s.changes = append(s.changes, change{shared[0], next.show(shared[0], screen.Cell{})})
		}
		if p == endPos {
			return len(s.changes)-len(s.extra) == len(d.places)
		}
		var inDelta change
		if len(shared) > 0 && shared[0] == p {
			inDelta, shared = change{p, next.show(p, screen.Cell{})}, shared[1:]
		}
		was, is := oldOwn.take(p), nextOwn.take(p)
		if was == is {
			continue
		}
		if c := (change{p, next.show(p, is)}); c.glyph != old.show(p, was) {
			s.changes = append(s.changes, c)
			if c != inDelta {
				s.extra = append(s.extra, c)
			}
		}
	}
}
