// Package term follows what a server draws on an 80×24 window, cheaply enough
// to do so for thousands of connections.
//
// It is far from a whole terminal. It keeps each cell's character, foreground
// and reverse video, takes every character to be one column wide, and knows
// only the sequences that the arcade and Bubble Tea send.
package term

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The size of the window.
const (
	Width  = 80
	Height = 24
)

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

// A Screen is a window. The zero Screen is blank.
type Screen struct {
	rows [Height][Width]Cell
	x, y int // The column is Width after a write to the last one.
	pen  Pen
	last rune
	// Scrolling leaves alone this many rows at the top and at the bottom.
	above, below int
	noWrap       bool
	// unfinished is the start of a sequence or character that a write cut short.
	unfinished []byte
}

// At returns a cell, which is blank outside the window.
func (s *Screen) At(x, y int) Cell {
	if x < 0 || x >= Width || y < 0 || y >= Height {
		return Cell{}
	}
	return s.rows[y][x]
}

// Find returns where text first stands on one row.
func (s *Screen) Find(text string) (x, y int, found bool) {
	want := []rune(text)
	same := func(c Cell, r rune) bool { return max(c.Rune, ' ') == r }
	for y := range s.rows {
		row := s.rows[y][:]
		for x := 0; x+len(want) <= Width; x++ {
			if same(row[x], want[0]) && slices.EqualFunc(row[x:x+len(want)], want, same) {
				return x, y, true
			}
		}
	}
	return 0, 0, false
}

// String returns the text on the screen, without trailing blanks.
func (s *Screen) String() string {
	lines := make([]string, Height)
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
	if s.x == Width && s.noWrap {
		s.x--
	} else if s.x == Width {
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
		s.moveTo(min(s.x, Width-1)-1, s.y)
	case '\t':
		s.moveTo((s.x/tabWidth+1)*tabWidth, s.y)
	}
}

func (s *Screen) moveTo(x, y int) {
	s.x, s.y = min(max(x, 0), Width-1), min(max(y, 0), Height-1)
}

func (s *Screen) down() {
	if s.y == Height-1-s.below {
		shift(s.scrolling(s.above), -1)
	} else {
		s.moveTo(s.x, s.y+1)
	}
}

func (s *Screen) up() {
	if s.y == s.above {
		shift(s.scrolling(s.above), 1)
	} else {
		s.moveTo(s.x, s.y-1)
	}
}

// scrolling returns the rows that scroll, from top on.
func (s *Screen) scrolling(top int) [][Width]Cell {
	end := Height - s.below
	return s.rows[min(top, end):end]
}

// shift moves elements n places towards the end, or the start, leaving blanks.
func shift[T Cell | [Width]Cell](list []T, n int) {
	by := min(max(n, -n), len(list))
	if n > 0 {
		copy(list[by:], list)
		clear(list[:by])
	} else {
		copy(list, list[by:])
		clear(list[len(list)-by:])
	}
}
