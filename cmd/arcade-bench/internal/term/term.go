// Package term follows what a server draws on a window, cheaply enough
// to do so for thousands of connections.
//
// It is far from a whole terminal. It keeps each cell's character, foreground
// and reverse video, takes every character to be one column wide, and knows
// only the sequences that the arcade and Bubble Tea send.
package term

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"
)

// Usual is the size of most windows.
var Usual = image.Pt(80, 24)

// A Cell is one column of one row. A blank one has the Rune 0.
type Cell struct {
	Rune rune
	Pen
}

// A Pen is the part of a style that tells snakes apart.
type Pen struct {
	// Colour is one more than an index into the palette, or 0 for the default.
	Colour  uint16
	Reverse bool
}

// A Screen is a window.
type Screen struct {
	// Scrolls counts the times that rows, or the characters of one, have been moved.
	Scrolls int

	rows  [][]Cell
	width int
	x, y  int // The column is width after a write to the last one.
	pen   Pen
	last  rune
	// Scrolling leaves alone this many rows at the top and at the bottom.
	above, below int
	noWrap       bool
	// unfinished is the start of a sequence or character that a write cut short.
	unfinished []byte
}

// New returns a blank window.
func New(size image.Point) *Screen {
	return &Screen{rows: slices.Collect(slices.Chunk(make([]Cell, size.X*size.Y), size.X)), width: size.X}
}

// Size returns the number of columns and rows.
func (s *Screen) Size() image.Point { return image.Pt(s.width, len(s.rows)) }

// At returns a cell, which is blank outside the window.
func (s *Screen) At(x, y int) Cell {
	if x < 0 || x >= s.width || y < 0 || y >= len(s.rows) {
		return Cell{}
	}
	return s.rows[y][x]
}

// Find returns where text first stands on one row.
func (s *Screen) Find(text string) (x, y int, found bool) {
	want := []rune(text)
	same := func(c Cell, r rune) bool { return max(c.Rune, ' ') == r }
	for y := range s.rows {
		row := s.rows[y]
		for x := 0; x+len(want) <= s.width; x++ {
			if same(row[x], want[0]) && slices.EqualFunc(row[x:x+len(want)], want, same) {
				return x, y, true
			}
		}
	}
	return 0, 0, false
}

// String returns the text on the screen, without trailing blanks.
func (s *Screen) String() string {
	lines := make([]string, len(s.rows))
	for y := range s.rows {
		var line strings.Builder
		for _, c := range s.rows[y] {
			line.WriteRune(max(c.Rune, ' '))
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// Feed takes the next bytes from the server.
func (s *Screen) Feed(p []byte) {
	if len(s.unfinished) > 0 {
		p, s.unfinished = append(s.unfinished, p...), nil
	}
	for len(p) > 0 {
		n := 1
		switch b := p[0]; {
		case b == '\x1b':
			n = s.escape(p)
		case b < ' ':
			s.control(b)
		case b < utf8.RuneSelf:
			s.put(rune(b))
		case utf8.FullRune(p):
			var r rune
			r, n = utf8.DecodeRune(p)
			s.put(r)
		default:
			n = 0
		}
		if n == 0 {
			s.unfinished = slices.Clone(p)
			return
		}
		p = p[n:]
	}
}

func (s *Screen) put(r rune) {
	if s.x == s.width && s.noWrap {
		s.x--
	} else if s.x == s.width {
		s.x = 0
		s.down()
	}
	s.rows[s.y][s.x], s.last = Cell{r, s.pen}, r
	s.x++
}

const tabWidth = 8

func (s *Screen) control(b byte) {
	switch b {
	case '\r':
		s.x = 0
	case '\n':
		s.down()
	case '\b':
		s.moveTo(min(s.x, s.width-1)-1, s.y)
	case '\t':
		s.moveTo((s.x/tabWidth+1)*tabWidth, s.y)
	}
}

func (s *Screen) moveTo(x, y int) {
	s.x, s.y = min(max(x, 0), s.width-1), min(max(y, 0), len(s.rows)-1)
}

func (s *Screen) down() {
	if s.y == len(s.rows)-1-s.below {
		s.scroll(s.above, -1)
	} else {
		s.moveTo(s.x, s.y+1)
	}
}

func (s *Screen) up() {
	if s.y == s.above {
		s.scroll(s.above, 1)
	} else {
		s.moveTo(s.x, s.y-1)
	}
}

// scroll moves the rows that scroll, from top on, down by n or up, leaving blanks.
func (s *Screen) scroll(top, n int) {
	end := len(s.rows) - s.below
	rows := s.rows[min(top, end):end]
	for i := 0; i < max(n, -n) && i < len(rows); i++ {
		if last := len(rows) - 1; n > 0 {
			spare := rows[last]
			copy(rows[1:], rows)
			rows[0] = spare
			clear(spare)
		} else {
			spare := rows[0]
			copy(rows, rows[1:])
			rows[last] = spare
			clear(spare)
		}
	}
	s.Scrolls++
}

// shift moves cells n places to the right, or the left, leaving blanks.
func (s *Screen) shift(cells []Cell, n int) {
	by := min(max(n, -n), len(cells))
	if n > 0 {
		copy(cells[by:], cells)
		clear(cells[:by])
	} else {
		copy(cells, cells[by:])
		clear(cells[len(cells)-by:])
	}
	s.Scrolls++
}
