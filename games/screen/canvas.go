// Package screen is what games draw with: a canvas of cells, the arcade's one
// theme, and the contract between a game's screen and the arcade around it.
//
// Drawing always uses the full palette and any glyph. Fewer colours and plain
// ASCII are derived on the way to each terminal (see [Color.Basic] and
// [ASCII]), so no picture may depend on colour alone.
package screen

import (
	"image"
	"strings"
)

// A Cell is one column of one row. The zero Cell is empty: it shows the layer
// beneath, or a blank.
type Cell struct {
	Rune rune
	// Marks are combining characters and joiners that follow Rune. One that does
	// not fit here is the Rune of the next cell.
	Marks [2]uint16
	Style Style
	// Width is 1, or 2 for a wide character, whose second column holds the
	// Rune Tail with Width 0.
	Width uint8
}

// Tail is the Rune of the second column of a wide character.
const Tail rune = -1

// A Canvas is a grid of cells with its origin at the top left. Whatever is
// drawn outside it is clipped.
type Canvas struct {
	cells        []Cell
	w, h, stride int
	// left and top are where in the whole grid this part of it starts.
	left, top int
	// regions are those of the whole grid.
	regions *Regions
	// clipped, if set, counts the characters that did not fit.
	clipped *int
}

// NewCanvas returns an empty canvas of w columns and h rows.
func NewCanvas(w, h int) *Canvas {
	c := new(Canvas)
	c.Reset(w, h)
	return c
}

// Reset empties a canvas made by NewCanvas and gives it a new size, reusing
// its memory.
func (c *Canvas) Reset(w, h int) {
	w, h = max(w, 0), max(h, 0)
	if cap(c.cells) < w*h {
		c.cells = make([]Cell, w*h)
	} else {
		c.cells = c.cells[:w*h]
		clear(c.cells)
	}
	c.w, c.h, c.stride = w, h, w
	if c.regions == nil {
		c.regions = new(Regions)
	}
	*c.regions = (*c.regions)[:0]
}

// CountClipped adds one to n for each character, other than a space, that is
// drawn outside c or outside a part taken from it later. It is for tests.
func (c *Canvas) CountClipped(n *int) { c.clipped = n }

// Size returns the number of columns and rows.
func (c *Canvas) Size() (w, h int) { return c.w, c.h }

// Sub returns the part of c whose top left is x, y, cut down to fit inside c.
// The two share their cells.
func (c *Canvas) Sub(x, y, w, h int) *Canvas {
	sub := c.part(x, y, w, h) // Keeping Sub small enough to inline keeps sub off the heap.
	return &sub
}

func (c *Canvas) part(x, y, w, h int) Canvas {
	r := image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}.Intersect(image.Rect(0, 0, c.w, c.h))
	return Canvas{
		cells: c.cells[r.Min.Y*c.stride:], w: r.Dx(), h: r.Dy(), stride: c.stride,
		left: c.left + r.Min.X, top: c.top + r.Min.Y, regions: c.regions, clipped: c.clipped,
	}
}

// Row returns the cells of row y, not a copy of them.
func (c *Canvas) Row(y int) []Cell {
	start := y*c.stride + c.left
	return c.cells[start : start+c.w]
}

// Put stores a cell whose Width is 1 or 2, blanking what is left of any wide character it cuts.
func (c *Canvas) Put(x, y int, cell Cell) {
	if x < 0 || y < 0 || y >= c.h || x+int(cell.Width) > c.w {
		if c.clipped != nil && cell.Rune != ' ' {
			*c.clipped++
		}
		return
	}
	row, x := c.cells[y*c.stride:(y+1)*c.stride], c.left+x
	last := x + int(cell.Width) - 1
	if row[x].Rune == Tail {
		row[x-1] = Cell{Rune: ' ', Style: row[x].Style, Width: 1}
	}
	if row[last].Width == 2 {
		row[last+1] = Cell{Rune: ' ', Style: row[last].Style, Width: 1}
	}
	row[x] = cell
	if last > x {
		row[last] = Cell{Rune: Tail, Style: cell.Style}
	}
}

// Text draws one line starting at x, y and returns the column after it.
// Control characters are left out, so no text can drive a terminal.
func (c *Canvas) Text(x, y int, s string, style Style) int {
	for _, cell := range cells(s) {
		cell.Style = style
		c.Put(x, y, cell)
		x += int(cell.Width)
	}
	return x
}

// Centre draws one line in the middle of row y, shortened if need be.
func (c *Canvas) Centre(y int, s string, style Style) {
	s = Fit(s, c.w)
	c.Text((c.w-Width(s))/2, y, s, style)
}

// Right draws one line at the end of row y and returns the column it starts at.
func (c *Canvas) Right(y int, s string, style Style) int {
	x := c.w - Width(s)
	c.Text(x, y, s, style)
	return x
}

// Fill covers the canvas with a character one column wide; any other counts as
// a space. Filling with spaces hides the layer beneath.
func (c *Canvas) Fill(r rune, style Style) {
	if runeWidth(r) != 1 {
		r = ' '
	}
	for y := range c.h {
		for x := range c.w {
			c.Put(x, y, Cell{Rune: r, Style: style, Width: 1})
		}
	}
}

// Box draws a rounded border along the edge of the canvas, with a title if one
// is given, and returns the inside.
func (c *Canvas) Box(title string, border Style) *Canvas {
	right, bottom := c.w-1, c.h-1
	c.Sub(0, 0, c.w, 1).Fill('─', border)
	c.Sub(0, bottom, c.w, 1).Fill('─', border)
	c.Sub(0, 0, 1, c.h).Fill('│', border)
	c.Sub(right, 0, 1, c.h).Fill('│', border)
	c.Text(0, 0, "╭", border)
	c.Text(right, 0, "╮", border)
	c.Text(0, bottom, "╰", border)
	c.Text(right, bottom, "╯", border)
	if title = Fit(title, c.w-6); title != "" {
		c.Text(2, 0, " "+title+" ", border.With(Bold))
	}
	return c.Sub(1, 1, c.w-2, c.h-2)
}

// Paste draws the cells of src that are not empty, and its regions, its top left at x, y.
func (c *Canvas) Paste(x, y int, src *Canvas) {
	shown := image.Rect(src.left, src.top, src.left+src.w, src.top+src.h)
	for _, r := range *src.regions {
		at := r.Area.Intersect(shown).Sub(shown.Min)
		c.Sub(x+at.Min.X, y+at.Min.Y, at.Dx(), at.Dy()).MarkAs(r)
	}
	for dy := range src.h {
		for dx, cell := range src.Row(dy) {
			if cell.Width > 0 {
				c.Put(x+dx, y+dy, cell)
			}
		}
	}
}

// String returns the canvas as plain text, without trailing spaces.
func (c *Canvas) String() string {
	lines := make([]string, c.h)
	for y := range lines {
		var b strings.Builder
		for _, cell := range c.Row(y) {
			if cell.Rune != Tail {
				b.WriteRune(max(cell.Rune, ' '))
			}
			for _, mark := range cell.Marks {
				if mark != 0 {
					b.WriteRune(rune(mark))
				}
			}
		}
		lines[y] = strings.TrimRight(b.String(), " ")
	}
	return strings.Join(lines, "\n")
}
