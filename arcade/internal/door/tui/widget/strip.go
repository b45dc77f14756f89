package widget

import (
	"slices"
	"sync"

	"ssharcade/games/screen"
)

// A Strip is a row drawn ahead of time, for text that is on every frame of a
// match: copying cells costs far less than setting text. The zero Strip is empty.
type Strip struct {
	left    int
	cells   []screen.Cell
	regions screen.Regions
}

var stripRows = sync.Pool{New: func() any { return new(screen.Canvas) }}

// NewStrip keeps what draw puts on a row of w columns.
func NewStrip(w int, draw func(row *screen.Canvas)) Strip {
	if w <= 0 {
		return Strip{}
	}
	row := stripRows.Get().(*screen.Canvas)
	defer stripRows.Put(row)
	row.Reset(w, 1)
	draw(row)
	cells := row.Row(0)
	left, right := 0, w
	for left < right && cells[left].Rune == 0 {
		left++
	}
	for left < right && cells[right-1].Rune == 0 {
		right--
	}
	return Strip{left, slices.Clone(cells[left:right]), slices.Clone(row.Regions())}
}

// Draw copies the strip to an empty row y of c, as if its own row began at
// column x. It draws nothing unless all of it fits.
func (s Strip) Draw(c *screen.Canvas, x, y int) {
	w, h := c.Size()
	if x += s.left; x >= 0 && x+len(s.cells) <= w && 0 <= y && y < h {
		copy(c.Row(y)[x:], s.cells)
		for _, r := range s.regions {
			c.Sub(x-s.left+r.Area.Min.X, y, r.Area.Dx(), 1).MarkAs(r)
		}
	}
}
