package wire

import (
	"image"
	"slices"
	"sync"
	"sync/atomic"

	"ssharcade/games/screen"
)

// maxDeltas bounds what a layer remembers. Viewers past it, each with a window
// size or a lag of their own, work out their change themselves.
const maxDeltas = 256

// A Layer is an immutable picture that many viewers show at once. It is safe
// for concurrent use.
type Layer struct {
	// id lets a later layer name this one without keeping it alive.
	id   uint64
	size image.Point
	// grid holds indexes into cells, where 0 is the empty cell and like cells
	// are mostly stored once. Every tick of every room makes a layer, and this
	// leaves the collector a fraction of what a canvas would.
	grid  []uint16
	cells []screen.Cell

	mu     sync.Mutex
	deltas map[deltaKey]*delta
}

var lastLayerID atomic.Uint64

// NewLayer returns a layer holding a copy of c.
func NewLayer(c *screen.Canvas) *Layer {
	w, h := c.Size()
	l := &Layer{id: lastLayerID.Add(1), size: image.Pt(w, h), grid: make([]uint16, w*h)}
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)

	cells := s.cells[:0]
	cells = append(cells, screen.Cell{})
	var known [256]uint16 // The latest index of a cell, by a hash of it.
	for y := range h {
		row, indexes := c.Row(y), l.row(y)
		for x := nextDrawn(row, 0); x < len(row); x = nextDrawn(row, x+1) {
			cell := &row[x]
			// A part of a larger canvas can hold half of a wide character.
			if x == 0 && cell.Rune == screen.Tail || x == w-1 && cell.Width == 2 {
				continue
			}
			index := &known[uint8(cell.Rune)+37*uint8(cell.Style.Fg)+101*uint8(cell.Style.Attr)]
			if *cell != cells[*index] {
				*index = uint16(len(cells)) // Enough for any layer that fits a window.
				cells = append(cells, *cell)
			}
			indexes[x] = *index
		}
	}
	s.cells, l.cells = cells, slices.Clone(cells)
	return l
}

func (l *Layer) row(y int) []uint16 { return l.grid[y*l.size.X:][:l.size.X] }

// bounds returns what l covers when its top left is at. A nil layer covers nothing.
func (l *Layer) bounds(at image.Point) image.Rectangle {
	if l == nil {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: at, Max: at.Add(l.size)}
}

type deltaKey struct {
	from uint64
	look Look
	at   image.Point
}

// A delta is the change from one layer to another, in window coordinates.
type delta struct {
	changes []change
	// bytes makes the changes from the start of a frame, and leaves the cursor
	// at end.
	bytes []byte
	end   cursor
}

var noDelta = &delta{end: frameStart}

// since returns the change to l from old, a layer of the same size. The first
// viewer to ask does the work, with the help of s, for all who ask the same.
func (l *Layer) since(old *Layer, look Look, at image.Point, s *scratch) *delta {
	if l == old {
		return noDelta
	}
	key := deltaKey{old.id, look, at}
	l.mu.Lock()
	defer l.mu.Unlock()
	if d := l.deltas[key]; d != nil {
		return d
	}

	changes := s.changes[:0]
	bounds := l.bounds(at)
	for y := range bounds.Dy() {
		was := old.row(y)
		for x, is := range l.row(y) {
			if is|was[x] == 0 || l.cells[is] == old.cells[was[x]] {
				continue
			}
			if g := look.show(l.cells[is]); g != look.show(old.cells[was[x]]) {
				changes = append(changes, change{posAt(at.X+x, at.Y+y), g})
			}
		}
	}
	s.changes = changes
	e := encoder{cursor: frameStart, buf: make([]byte, 0, 6*len(changes)), edge: bounds.Max.X, ascii: look.ASCII}
	e.draw(changes)
	d := &delta{changes: slices.Clone(changes), bytes: e.buf, end: e.cursor}

	if l.deltas == nil {
		l.deltas = make(map[deltaKey]*delta)
	}
	if len(l.deltas) < maxDeltas {
		l.deltas[key] = d
	}
	return d
}
