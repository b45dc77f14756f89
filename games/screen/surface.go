package screen

import "image"

// A Surface is something to draw cells on: a [Canvas], or a shared layer that the
// arcade keeps from one view to the next.
type Surface interface {
	// Put stores a cell whose Width is 1 or 2. A plain space rubs one out.
	Put(x, y int, cell Cell)
}

// Write is [Canvas.Text] for any Surface.
func Write(on Surface, x, y int, s string, style Style) int {
	for _, cell := range cells(s) {
		cell.Style = style
		on.Put(x, y, cell)
		x += int(cell.Width)
	}
	return x
}

// An Edition is a view that says which picture of the shared layer goes with it.
// Views that differ only in what is a viewer's own can so share a layer.
type Edition interface {
	// Edition is higher for a later picture of the same match.
	Edition() int
}

// A Camera shows part of a shared layer that is larger than the window. When it
// moves a little, the terminal is told to scroll what it already has.
type Camera struct {
	// Board is the size of the whole layer, in columns and rows.
	Board image.Point
	// Part is what is on show, at the top left of the table's canvas.
	Part image.Rectangle
	// Highlight may be nil.
	Highlight Highlight
}

// A Highlight is a few cells of a shared layer that one viewer sees differently, such as
// their own piece. Unlike the viewer's own layer it scrolls with the camera, and is cheap
// to draw at every tick.
type Highlight interface {
	// Draw is given the whole layer, as it is for the scene last laid out. Its cells, and
	// those that they replace, must be one column wide on any terminal.
	Draw(Surface)
}

// A viewfinder is the whole layer of a camera, of which it keeps the part on show.
type viewfinder struct {
	canvas *Canvas
	part   image.Rectangle
}

func (v viewfinder) Put(x, y int, cell Cell) {
	switch at := image.Rect(x, y, x+int(cell.Width), y+1).Intersect(v.part); {
	case at.Empty():
	case at.Dx() == int(cell.Width):
		v.canvas.Put(x-v.part.Min.X, y-v.part.Min.Y, cell)
	default: // Half of a wide character.
		v.canvas.Put(at.Min.X-v.part.Min.X, y-v.part.Min.Y, Cell{Rune: ' ', Style: Style{Attr: cell.Style.Attr & Whole}, Width: 1})
	}
}

// hideCut empties each run of [Whole] cells that touches a side of c.
func (c *Canvas) hideCut() {
	for y := range c.h {
		row := c.Row(y)
		for x := 0; x < len(row) && row[x].Style.Attr&Whole != 0; x++ {
			row[x] = Cell{}
		}
		for x := len(row) - 1; x >= 0 && row[x].Style.Attr&Whole != 0; x-- {
			row[x] = Cell{}
		}
	}
}
