package ui

import (
	"strings"

	"ssharcade/games/screen"
)

// A big character is three by five pixels.
const bigWidth, bigHeight = 3, 5

// At a scale of 1 or more, a pixel is that many rows high and twice as many
// columns wide. These are the smaller scales.
const (
	halfScale = 0  // A pixel is half a cell.
	textScale = -1 // The character is written as it is.
)

const bigCharacters = "0123456789?"

var bigFont = [bigHeight]string{
	"###  #  ### ### # # ### ### ### ### ### ###",
	"# # ##    #   # # # #   #     # # # # #   #",
	"# #  #  ###  ## ### ### ###   # ### ###  ##",
	"# #  #  #     #   #   # # #   # # #   #    ",
	"### ### ### ###   # ### ###   # ### ###  # ",
}

// drawDigit draws one of bigCharacters in the middle of c.
func drawDigit(c *screen.Canvas, character string, scale int, style screen.Style) {
	w, h := c.Size()
	start := (bigWidth + 1) * strings.Index(bigCharacters, character)
	pixel := func(x, y int) int {
		if y < bigHeight && bigFont[y][start+x] == '#' {
			return 1
		}
		return 0
	}
	if scale == textScale {
		c.Centre(h/2, character, style.With(screen.Bold))
		return
	}
	for y := range bigHeight {
		for x := range bigWidth {
			if scale == halfScale && y%2 == 0 {
				halves := [...]string{" ", "▀", "▄", "█"}
				c.Text((w-bigWidth)/2+x, y/2, halves[pixel(x, y)+2*pixel(x, y+1)], style)
			} else if scale > halfScale && pixel(x, y) == 1 {
				c.Sub(w/2+(2*x-bigWidth)*scale, (h-bigHeight*scale)/2+y*scale, 2*scale, scale).Fill('█', style)
			}
		}
	}
}

func digit(n int) string { return bigCharacters[n : n+1] }
