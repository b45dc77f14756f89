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
	return y/tileHeight*((p.size.X+tileWidth-1)/tileWidth) + x/tileWidth
}

// cell returns what is at x, y, which is empty outside the picture.
func (p *picture) cell(x, y int) screen.Cell {
	if uint(x) >= uint(p.size.X) || uint(y) >= uint(p.size.Y) {
		return screen.Cell{}
	}
	return p.cells[p.tiles[p.tileIndex(x, y)][y%tileHeight][x%tileWidth]&^doubtful]
}

// copyRow fills row with the refs from x, y on, which must all be inside.
func (p *picture) copyRow(row []ref, x, y int) {
	for i := p.tileIndex(x, y); len(row) > 0; i, x = i+1, 0 {
		row = row[copy(row, p.tiles[i][y%tileHeight][x%tileWidth:]):]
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

// sharedChange returns the change between two frames that show the same part of
// their layers in the same place. Of those who see a layer whole, the first to ask
// does the work for all who ask the same.
func (s *scratch) sharedChange(old, next *frame) *delta {
	l := next.shared
	if l == old.shared {
		return noDelta
	}
	if next.bounds.Size() != l.size { // No two cameras are alike.
		return s.encodeChange(old, next)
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

// compareLayers returns what has changed in the part on show.
func (s *scratch) compareLayers(old, next *frame) []change {
	s.changes = s.changes[:0]
	for y := next.bounds.Min.Y; y < next.bounds.Max.Y; y++ {
		s.compareRow(old, next, y-next.origin.Y)
	}
	return s.changes
}

// compareRow adds what has changed in row y of the layer, of which both frames show
// the same columns. It looks only into the tiles that the two layers do not share.
func (s *scratch) compareRow(old, next *frame, y int) {
	was, is := old.shared, next.shared
	alike := was.paletteID == is.paletteID
	from, to := next.bounds.Min.X-next.origin.X, next.bounds.Max.X-next.origin.X
	left, start, whole := from/tileWidth*tileWidth, len(s.changes), false
	for i := is.tileIndex(left, y); left < to; i, left = i+1, left+tileWidth {
		if alike && was.tiles[i] == is.tiles[i] {
			continue
		}
		before, after := &was.tiles[i][y%tileHeight], &is.tiles[i][y%tileHeight]
		if alike && *before == *after {
			continue
		}
		for x := max(left, from); x < min(left+tileWidth, to); x++ {
			if alike && before[x-left] == after[x-left] {
				continue
			}
			whole = whole || isWhole(was.cells[before[x-left]&^doubtful]) || isWhole(is.cells[after[x-left]&^doubtful])
			p, q := posAt(x+next.origin.X, y+next.origin.Y), posAt(x+old.origin.X, y+old.origin.Y)
			if g := next.look.show(next.under(p)); g != next.look.show(old.under(q)) {
				s.changes = append(s.changes, change{p, g})
			}
		}
	}
	if whole {
		s.compareSpans(old, next, y, start)
	}
}
