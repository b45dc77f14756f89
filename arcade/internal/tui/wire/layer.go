package wire

import (
	"image"
	"slices"
	"sort"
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
	// runs cover the picture in reading order. Every tick of every room makes a
	// layer, and this leaves the collector a fraction of what a grid would.
	runs []run
	// cells begins with the empty cell. Like cells are mostly stored once.
	cells []screen.Cell
	// phraseRows lists the rows that hold a phrase.
	phraseRows []int

	mu     sync.Mutex
	deltas []*delta
}

// A run repeats one of a layer's cells from where the run before it ended. Its
// fields are wide enough for any layer that fits a window.
type run struct {
	end  uint16 // Counted in cells from the layer's top left.
	cell uint16
}

var lastLayerID atomic.Uint64

// NewLayer returns a layer holding a copy of c.
func NewLayer(c *screen.Canvas) *Layer {
	w, h := c.Size()
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)

	s.runs, s.cells = append(s.runs[:0], run{}), append(s.cells[:0], screen.Cell{})
	var known [256]uint16 // The latest index of a cell, by a hash of it.
	for y := range h {
		row := c.Row(y)
		for x := nextDrawn(row, 0); x < len(row); x = nextDrawn(row, x+1) {
			cell := &row[x]
			// A part of a larger canvas can hold half of a wide character.
			if x == 0 && cell.Rune == screen.Tail || x == w-1 && cell.Width == 2 {
				continue
			}
			index := &known[uint8(cell.Rune)+37*uint8(cell.Style.Fg)+101*uint8(cell.Style.Attr)]
			if *cell != s.cells[*index] {
				*index = uint16(len(s.cells))
				s.cells = append(s.cells, *cell)
			}
			s.extend(0, y*w+x)
			s.extend(*index, y*w+x+1)
		}
	}
	s.extend(0, w*h)
	var rows []int
	if slices.ContainsFunc(s.cells, cellJoins) {
		rows = phraseRows(c)
	}
	return &Layer{id: lastLayerID.Add(1), size: image.Pt(w, h), runs: slices.Clone(s.runs), cells: slices.Clone(s.cells), phraseRows: rows}
}

// extend repeats a cell after the last of s.runs, up to end.
func (s *scratch) extend(cell uint16, end int) {
	if last := &s.runs[len(s.runs)-1]; last.cell == cell {
		last.end = uint16(end)
	} else if last.end < uint16(end) {
		s.runs = append(s.runs, run{uint16(end), cell})
	}
}

// cell returns what is at x, y, counted from the layer's top left.
func (l *Layer) cell(x, y int) screen.Cell {
	offset := uint16(y*l.size.X + x)
	i := sort.Search(len(l.runs), func(i int) bool { return l.runs[i].end > offset })
	return l.cells[l.runs[i].cell]
}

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
	key deltaKey
	// places are those that change, in reading order.
	places []pos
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
	for _, d := range l.deltas {
		if d.key == key {
			return d
		}
	}

	changes := s.compareLayers(old, l, look, at)
	e := encoder{cursor: frameStart, buf: make([]byte, 0, 6*len(changes)), edge: l.bounds(at).Max.X, ascii: look.ASCII}
	e.draw(changes)
	d := &delta{key: key, places: make([]pos, len(changes)), bytes: e.buf, end: e.cursor}
	for i, c := range changes {
		d.places[i] = c.pos
	}
	if len(l.deltas) < maxDeltas {
		l.deltas = append(l.deltas, d)
	}
	return d
}

// compareLayers walks the runs of two layers side by side, and returns what
// changed.
func (s *scratch) compareLayers(old, next *Layer, look Look, at image.Point) []change {
	s.changes = s.changes[:0]
	was, is, width := old.runs, next.runs, next.size.X
	for from := 0; from < width*next.size.Y; {
		to := min(was[0].end, is[0].end)
		if before, after := &old.cells[was[0].cell], &next.cells[is[0].cell]; *before != *after {
			if g := look.show(*after); g != look.show(*before) {
				for i := from; i < int(to); i++ {
					s.changes = append(s.changes, change{posAt(at.X+i%width, at.Y+i/width), g})
				}
			}
		}
		if was[0].end == to {
			was = was[1:]
		}
		if is[0].end == to {
			is = is[1:]
		}
		from = int(to)
	}
	return s.changes
}
