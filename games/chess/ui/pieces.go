package ui

import (
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/screen"
)

// inks holds the colour in which each side's pieces are drawn.
var inks = [2]screen.Color{screen.White, screen.Black}

// symbol returns a piece as one character. Either way, the sides differ in shape.
func symbol(c board.Colour, k board.Kind, letters bool) string {
	switch {
	case !letters:
		return string([2]rune{'♔', '♚'}[c] + rune(board.King-k))
	case c == board.Black:
		return strings.ToLower(k.Letter())
	}
	return k.Letter()
}

// solid returns the figurine that either side has on the board, in its own ink.
// White's outlines would be too thin to read there.
func solid(k board.Kind) string {
	if k == board.Pawn {
		return "♟\ufe0e" // It is also an emoji, which is always black. This asks for the letter form.
	}
	return symbol(board.Black, k, false)
}

// A spriteSheet draws the kinds side by side, from pawn to king, one pixel apart.
// A pixel is half a cell.
type spriteSheet []string

var (
	smallSprites = spriteSheet{
		`..... ..##. ..#.. ..... #.#.# ..#..`,
		`..... ##### .##.. #.#.# #.#.# .###.`,
		`..#.. ##.## .###. ##### .###. ..#..`,
		`.###. ..### ..#.. .###. ..#.. #####`,
		`.###. .#### ##.## ##### ##### #####`,
	}
	largeSprites = spriteSheet{
		`....... ...#.#. ...#... ....... #..#..# ...#...`,
		`....... ..####. ..##... .#.#.#. #..#..# ..###..`,
		`...#... .#.#### .##.##. .#####. ##.#.## ...#...`,
		`..###.. ####### .#####. ..###.. .#####. ###.###`,
		`...#... ##..### ..###.. ..###.. .#####. #..#..#`,
		`..###.. ...###. ...#... ..###.. ..###.. .#####.`,
		`.#####. .###### ###.### .#####. .#####. .#####.`,
	}
)

// paint draws a piece with its top left at x, y.
func (s spriteSheet) paint(p *pixels, x, y int, k board.Kind, ink screen.Color) {
	for dy, row := range s {
		for dx := range len(s) {
			if row[int(k-board.Pawn)*(len(s)+1)+dx] == '#' {
				p.fill(x+dx, y+dy, 1, 1, ink)
			}
		}
	}
}

// pixels is a picture with two pixels to a cell, one above the other. The zero
// colour is the terminal's background.
type pixels struct {
	width   int
	colours []screen.Color
}

func newPixels(columns, rows int) *pixels {
	return &pixels{columns, make([]screen.Color, columns*rows*2)}
}

func (p *pixels) fill(x, y, w, h int, colour screen.Color) {
	for row := y; row < y+h; row++ {
		for column := x; column < x+w; column++ {
			p.colours[row*p.width+column] = colour
		}
	}
}

func (p *pixels) draw(c *screen.Canvas) {
	for y := range len(p.colours) / p.width / 2 {
		for x := range p.width {
			switch top, bottom := p.colours[2*y*p.width+x], p.colours[(2*y+1)*p.width+x]; top {
			case bottom:
				c.Text(x, y, " ", screen.Style{Bg: top})
			case 0:
				c.Text(x, y, "▄", screen.Style{Fg: bottom})
			default:
				c.Text(x, y, "▀", screen.Style{Fg: top, Bg: bottom})
			}
		}
	}
}
