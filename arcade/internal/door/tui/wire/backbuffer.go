package wire

import (
	"image"
	"slices"
	"sync/atomic"

	"ssharcade/games/screen"
)

// A BackBuffer keeps a picture from one tick to the next, so that only its changes need
// be drawn. It is a screen.Surface, for one goroutine at a time.
type BackBuffer struct {
	picture
	refs map[screen.Cell]ref
	// lastCell and lastRef spare most searches of refs.
	lastCell screen.Cell
	lastRef  ref
	// taken is the latest layer, whose tiles must not be written to. changed is set
	// once the picture differs from it.
	taken   *Layer
	changed bool
}

var lastID atomic.Uint64

// NewBackBuffer returns a buffer with a blank picture of the given size.
func NewBackBuffer(size image.Point) *BackBuffer {
	b := &BackBuffer{picture: picture{size: size, cells: make([]screen.Cell, 1), paletteID: lastID.Add(1)}, refs: map[screen.Cell]ref{}}
	b.tiles = slices.Repeat([]*tile{&emptyTile}, b.tileIndex(0, size.Y+tileHeight-1))
	b.taken = &Layer{picture: b.picture, id: lastID.Add(1)}
	return b
}

// Suits reports whether the buffer should be kept for a picture of the given size.
// It remembers every different cell that it has held, such as the letters of each
// name in a match without end, and so has to be replaced now and then.
func (b *BackBuffer) Suits(size image.Point) bool {
	return b != nil && b.size == size && len(b.cells) < int(doubtful)/2
}

// Layer returns the picture as it is now.
func (b *BackBuffer) Layer() *Layer {
	if b.changed {
		b.taken, b.changed = &Layer{picture: b.picture, id: lastID.Add(1)}, false
	}
	return b.taken
}

// Put is [screen.Canvas.Put].
func (b *BackBuffer) Put(x, y int, cell screen.Cell) {
	last := x + int(cell.Width) - 1
	if x < 0 || y < 0 || last >= b.size.X || y >= b.size.Y {
		return
	}
	if b.wide {
		if cut := b.cell(x, y); cut.Rune == screen.Tail {
			b.set(x-1, y, space(cut.Style))
		}
		if cut := b.cell(last, y); cut.Width == 2 {
			b.set(last+1, y, space(cut.Style))
		}
	}
	if b.set(x, y, cell); last > x {
		b.set(last, y, screen.Cell{Rune: screen.Tail, Style: cell.Style})
	}
}

// Copy makes the picture that of a canvas of the same size.
func (b *BackBuffer) Copy(c *screen.Canvas) {
	for y := range b.size.Y {
		for x, cell := range c.Row(y) {
			// Most cells are as they were, and comparing is cheaper than finding one in the palette.
			if b.cell(x, y) != cell {
				b.set(x, y, cell)
			}
		}
	}
}

func (b *BackBuffer) set(x, y int, cell screen.Cell) {
	i, r := b.tileIndex(x, y), b.intern(cell)
	if b.tiles[i][y%tileHeight][x%tileWidth] == r {
		return
	}
	if !b.changed {
		b.tiles, b.changed = slices.Clone(b.tiles), true
	}
	if b.tiles[i] == b.taken.tiles[i] || b.tiles[i] == &emptyTile {
		fresh := *b.tiles[i]
		b.tiles[i] = &fresh
	}
	if b.tiles[i][y%tileHeight][x%tileWidth] = r; r == 0 && *b.tiles[i] == emptyTile {
		b.tiles[i] = &emptyTile // Which stays in the processor's cache.
	}
}

// intern finds a cell in the palette, or adds it. A full palette leaves it blank.
func (b *BackBuffer) intern(cell screen.Cell) ref {
	switch {
	case cell.Rune == 0 || cell == space(screen.Plain):
		return 0
	case cell == b.lastCell:
		return b.lastRef
	}
	r, known := b.refs[cell]
	if !known && len(b.cells) < int(maxRefs) {
		if r = ref(len(b.cells)); isDoubtful(cell) {
			r |= doubtful
		}
		b.cells, b.refs[cell] = append(b.cells, cell), r
		b.wide, b.joins = b.wide || cell.Width == 2, b.joins || cellJoins(cell)
	}
	b.lastCell, b.lastRef = cell, r
	return r
}
