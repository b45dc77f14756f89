// Package ui draws Snake and reads its keys.
//
// A tick is sent to every viewer, so the picture is made to change little and
// cheaply: only a snake's head, neck and tail differ from one tick to the next,
// in one style, in ASCII, and in colours that have short escapes.
package ui

import (
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// Cabinet is Snake's line in the catalogue.
var Cabinet = screen.Cabinet{
	Game:     snake.Game,
	Accent:   screen.Green,
	Art:      drawArt,
	Board:    drawBoard,
	NewTable: func() screen.Table { return table{} },
}

// The board's size on screen, border included. A cell is two columns wide, so
// that it looks square.
const (
	boardWidth  = 2*snake.Width + 2
	boardHeight = snake.Height + 2
)

// A skin is how a seat's snake looks.
type skin struct {
	pattern string
	colour  screen.Color
}

// skins is indexed by seat. The colours are the terminal's own.
var skins = [snake.MaxPlayers]skin{
	{"::", 2},  // Green.
	{"//", 13}, // Bright magenta.
	{"==", 6},  // Cyan.
	{"++", 3},  // Yellow.
	{"^^", 12}, // Bright blue.
	{"~~", 9},  // Bright red.
	{"..", 0},  // The colour of text.
	{"||", 5},  // Magenta.
}

func solid(seat game.Seat) screen.Style {
	return screen.Style{Fg: skins[seat].colour, Attr: screen.Reverse}
}

// drawHead draws a head at column x of row y. In profile it has one eye, so
// that only one column changes when it becomes the neck.
func drawHead(c *screen.Canvas, x, y int, seat game.Seat, heading snake.Direction) {
	c.Text(x, y, skins[seat].pattern, solid(seat))
	if heading != snake.Right {
		c.Text(x, y, "O", solid(seat))
	}
	if heading != snake.Left {
		c.Text(x+1, y, "O", solid(seat))
	}
}

const likenessWidth = 6

// drawLikeness draws a short snake in a seat's skin.
func drawLikeness(c *screen.Canvas, x, y int, seat game.Seat) {
	drawHead(c, drawShortBody(c, x, y, seat, solid(seat)), y, seat, snake.Right)
}

// drawShortBody draws a likeness but for its head, and returns that column.
func drawShortBody(c *screen.Canvas, x, y int, seat game.Seat, style screen.Style) int {
	x = c.Text(x, y, skins[seat].pattern, style)
	return c.Text(x, y, skins[seat].pattern, style)
}

const foodGlyph = "●"

var foodStyle = screen.Style{Fg: 9} // Bright red.

// locate returns the column and row at which a cell is drawn.
func locate(p snake.Point) (x, y int) {
	x, y = p.XY()
	return 1 + 2*x, 1 + y
}

func drawCell(c *screen.Canvas, p snake.Point, glyphs string, style screen.Style) {
	x, y := locate(p)
	c.Text(x, y, glyphs, style)
}

func drawSnake(c *screen.Canvas, s *snake.Snake) {
	x, y := locate(s.Body[0])
	drawHead(c, x, y, s.Seat, s.Heading)
	for _, p := range s.Body[1:] {
		drawCell(c, p, skins[s.Seat].pattern, solid(s.Seat))
	}
}

func drawArt(c *screen.Canvas) {
	c.Text(1, 0, ":::::::::O", solid(0))
	c.Text(1, 1, "::", solid(0))
	c.Text(1, 2, "::::::", solid(0))
	c.Text(13, 0, foodGlyph, foodStyle)
	c.Text(9, 2, "O/////", solid(1))
}
