package wire

import (
	"image"
	"slices"
	"sync"

	"ssharcade/games/screen"
)

// A ref names a cell of a layer's palette. Zero is the empty cell.
type ref uint16

// doubtful marks the ref of a cell that terminals may not draw one column wide.
const doubtful ref = 1 << 15

// maxRefs bounds a palette, and leaves two refs for scroll.go.
const maxRefs = doubtful - 2

func isDoubtful(c screen.Cell) bool { return c.Width != 1 || !surelyNarrow(c.Rune) || cellJoins(c) }

// A tile is one line of the processor's cache.
const tileWidth, tileHeight = 16, 2

type tile [tileHeight][tileWidth]ref

var emptyTile tile

// A Layer is an immutable picture that many viewers show at once, whole or in part.
// It is safe for concurrent use.
//
// Layers from one [BackBuffer] share the tiles that are the same. So a new one costs only
// its changes, and comparing two pointers tells that a region has none.
type Layer struct {
	picture
	// id lets a later layer name this one without keeping it alive.
	id uint64

	mu     sync.Mutex
	deltas []*delta
}

// A picture is a grid of cells.
type picture struct {
	size  image.Point
	tiles []*tile // In reading order.
	// cells is the palette, which only grows while its id stays the same.
	cells     []screen.Cell
	paletteID uint64
	// wide and joins tell whether the palette has a wide cell, or part of a phrase.
	wide, joins bool
}

func (p *picture) tileIndex(x, y int) int {
	return int(uint(y)/tileHeight*((uint(p.size.X)+tileWidth-1)/tileWidth) + uint(x)/tileWidth)
}

// cell returns what is at x, y, which is empty outside the picture.
func (p *picture) cell(x, y int) screen.Cell {
	if uint(x) >= uint(p.size.X) || uint(y) >= uint(p.size.Y) {
		return screen.Cell{}
	}
	return p.cells[p.ref(x, y)&^doubtful]
}

// ref returns what is at x, y, which must be inside.
func (p *picture) ref(x, y int) ref {
	return p.tiles[p.tileIndex(x, y)][uint(y)%tileHeight][uint(x)%tileWidth]
}

// copyRow fills row with the refs from x, y on, which must all be inside.
func (p *picture) copyRow(row []ref, x, y int) {
	for i := p.tileIndex(x, y); len(row) > 0; i, x = i+1, 0 {
		line := &p.tiles[i][uint(y)%tileHeight]
		if x == 0 && len(row) >= tileWidth { // This needs no call.
			*(*[tileWidth]ref)(row), row = *line, row[tileWidth:]
		} else {
			row = row[copy(row, line[uint(x)%tileWidth:]):]
		}
	}
}

// A delta is the change from one frame's shared layer to the next's.
type delta struct {
	key deltaKey
	// places are those that change in the window, in reading order.
	places []pos
	// bytes makes the changes from the start of a frame, and leaves the cursor
	// at end.
	bytes []byte
	end   cursor
}

type deltaKey struct {
	from uint64
	look Look
	at   image.Point
}

// maxDeltas bounds what a layer remembers. Viewers past it, each with a window
// size or a lag of their own, work out their change themselves.
const maxDeltas = 256

var noDelta = &delta{end: frameStart}

// sharedChange returns the change between two frames that show their layers whole, in
// the same place. The first to ask does the work for all who ask the same.
func (s *scratch) sharedChange(old, next *frame) *delta {
	l := next.shared
	if l == old.shared {
		return noDelta
	}
	key := deltaKey{old.shared.id, next.look, next.origin}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, d := range l.deltas {
		if d.key == key {
			return d
		}
	}
	d := s.encodeChange(old, next)
	if len(l.deltas) < maxDeltas {
		d = &delta{key, slices.Clone(d.places), slices.Clone(d.bytes), d.end}
		l.deltas = append(l.deltas, d)
	}
	return d
}

// encodeChange returns a delta that lasts until s is next used.
func (s *scratch) encodeChange(old, next *frame) *delta {
	changes, d := s.compareLayers(old, next), &s.delta
	e := encoder{cursor: frameStart, buf: d.bytes[:0], edge: next.bounds.Max.X, ascii: next.look.ASCII}
	e.draw(changes)
	d.places, d.bytes, d.end = d.places[:0], e.buf, e.cursor
	for _, c := range changes {
		d.places = append(d.places, c.pos)
	}
	return d
}

// compareLayers returns what has changed. It looks only into the tiles that the two
// layers do not share.
func (s *scratch) compareLayers(old, next *frame) []change {
	s.changes = s.changes[:0]
	was, is := old.shared, next.shared
	alike := was.paletteID == is.paletteID
	for y := range is.size.Y {
		for i, left := is.tileIndex(0, y), 0; left < is.size.X; i, left = i+1, left+tileWidth {
			before, after := &was.tiles[i][y%tileHeight], &is.tiles[i][y%tileHeight]
			if alike && (before == after || *before == *after) {
				continue
			}
			for x, r := range after {
				if alike && r == before[x] {
					continue
				}
				if g := next.look.show(is.cells[r&^doubtful]); g != next.look.show(was.cells[before[x]&^doubtful]) {
					s.changes = append(s.changes, change{posAt(left+x+next.origin.X, y+next.origin.Y), g})
				}
			}
		}
	}
	return s.changes
}
