package wire

import (
	"image"
	"slices"
	"sync/atomic"

	"ssharcade/games/screen"
)

// An Easel keeps a picture from one tick to the next, so that only its changes need
// be drawn. It is a screen.Surface, for one goroutine at a time.
type Easel struct {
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

// NewEasel returns an easel with a blank picture of the given size.
func NewEasel(size image.Point) *Easel {
	e := &Easel{picture: picture{size: size, cells: make([]screen.Cell, 1), paletteID: lastID.Add(1)}, refs: map[screen.Cell]ref{}}
	e.tiles = slices.Repeat([]*tile{&emptyTile}, e.tileIndex(0, size.Y+tileHeight-1))
	e.taken = &Layer{picture: e.picture, id: lastID.Add(1)}
	return e
}

// Suits reports whether the easel should be kept for a picture of the given size.
// It remembers every different cell that it has held, such as the letters of each
// name in a match without end, and so has to be replaced now and then.
func (e *Easel) Suits(size image.Point) bool {
	return e != nil && e.size == size && len(e.cells) < int(doubtful)/2
}

// Layer returns the picture as it is now.
func (e *Easel) Layer() *Layer {
	if e.changed {
		e.taken, e.changed = &Layer{picture: e.picture, id: lastID.Add(1)}, false
	}
	return e.taken
}

// Put is [screen.Canvas.Put].
func (e *Easel) Put(x, y int, cell screen.Cell) {
	last := x + int(cell.Width) - 1
	if x < 0 || y < 0 || last >= e.size.X || y >= e.size.Y {
		return
	}
	if e.wide {
		if cut := e.cell(x, y); cut.Rune == screen.Tail {
			e.set(x-1, y, space(cut.Style))
		}
		if cut := e.cell(last, y); cut.Width == 2 {
			e.set(last+1, y, space(cut.Style))
		}
	}
	if e.set(x, y, cell); last > x {
		e.set(last, y, screen.Cell{Rune: screen.Tail, Style: cell.Style})
	}
}

// Copy makes the picture that of a canvas of the same size.
func (e *Easel) Copy(c *screen.Canvas) {
	for y := range e.size.Y {
		for x, cell := range c.Row(y) {
			// Most cells are as they were, and comparing is cheaper than finding one in the palette.
			if e.cell(x, y) != cell {
				e.set(x, y, cell)
			}
		}
	}
}

func (e *Easel) set(x, y int, cell screen.Cell) {
	i, r := e.tileIndex(x, y), e.ref(cell)
	if e.tiles[i][y%tileHeight][x%tileWidth] == r {
		return
	}
	if !e.changed {
		e.tiles, e.changed = slices.Clone(e.tiles), true
	}
	if e.tiles[i] == e.taken.tiles[i] {
		fresh := *e.tiles[i]
		e.tiles[i] = &fresh
	}
	e.tiles[i][y%tileHeight][x%tileWidth] = r
}

// ref finds a cell in the palette, or adds it. A full palette leaves it blank.
func (e *Easel) ref(cell screen.Cell) ref {
	switch {
	case cell.Rune == 0 || cell == space(screen.Plain):
		return 0
	case cell == e.lastCell:
		return e.lastRef
	}
	r, known := e.refs[cell]
	if !known && len(e.cells) < int(doubtful)-1 {
		if r = ref(len(e.cells)); cell.Width != 1 || !surelyNarrow(cell.Rune) || cellJoins(cell) {
			r |= doubtful
		}
		e.cells, e.refs[cell] = append(e.cells, cell), r
		e.wide, e.joins = e.wide || cell.Width == 2, e.joins || cellJoins(cell)
	}
	e.lastCell, e.lastRef = cell, r
	return r
}
