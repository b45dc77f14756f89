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
	id    uint64
	cells *screen.Canvas

	mu     sync.Mutex
	deltas map[deltaKey]*delta
}

var lastLayerID atomic.Uint64

// NewLayer returns a layer holding a copy of c.
func NewLayer(c *screen.Canvas) *Layer {
	w, h := c.Size()
	l := &Layer{id: lastLayerID.Add(1), cells: screen.NewCanvas(w, h)}
	for y := 0; y < h && w > 0; y++ {
		row := l.cells.Row(y)
		copy(row, c.Row(y))
		// A part of a larger canvas can hold half of a wide character.
		if row[0].Rune == screen.Tail {
			row[0] = screen.Cell{}
		}
		if row[w-1].Width == 2 {
			row[w-1] = screen.Cell{}
		}
	}
	return l
}

// bounds returns what l covers when its top left is at. A nil layer covers nothing.
func (l *Layer) bounds(at image.Point) image.Rectangle {
	if l == nil {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(l.cells.Size()))}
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
		was := old.cells.Row(y)
		for x, c := range l.cells.Row(y) {
			if c == was[x] {
				continue
			}
			if g := look.show(c); g != look.show(was[x]) {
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
