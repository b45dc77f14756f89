package ui

import (
	"strings"

	"ssharcade/games/screen"
)

// A big character is three by five pixels, each two columns wide.
const bigWidth, bigHeight = 6, 5

const bigCharacters = "0123456789?"

var bigFont = [bigHeight]string{
	"###  #  ### ### # # ### ### ### ### ### ###",
	"# # ##    #   # # # #   #     # # # # #   #",
	"# #  #  ###  ## ### ### ###   # ### ###  ##",
	"# #  #  #     #   #   # # #   # # #   #    ",
	"### ### ### ###   # ### ###   # ### ###  # ",
}

// drawBig draws one of bigCharacters in the middle of c.
func drawBig(c *screen.Canvas, character string, style screen.Style) {
	w, _ := c.Size()
	start := 4 * strings.Index(bigCharacters, character)
	for y, row := range bigFont {
		for x, pixel := range row[start : start+3] {
			if pixel == '#' {
				c.Text((w-bigWidth)/2+2*x, y, "██", style)
			}
		}
	}
}

func digit(n int) string { return bigCharacters[n : n+1] }
