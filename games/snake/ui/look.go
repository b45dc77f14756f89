package ui

import (
	"cmp"
	"image"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// A variant is a way of drawing: a scale, and some flags above it. At scale n a
// cell is n columns wide and n half-rows high, and so looks square.
type variant int

const (
	// The scales go from halves to thrice.
	halves, usual, twice, thrice variant = 1, 2, 4, 6

	// patterned tells snakes apart without colour.
	patterned variant = 1 << 3
	// squeezed saves the row of the bottom border at the usual scale, and most of
	// the panel's columns at the smallest.
	squeezed variant = 1 << 4
	// turned swaps the box's rows and columns, so that it fills an upright phone at
	// the usual scale. The keys are swapped to match.
	turned variant = 1 << 5
)

func (v variant) scale() int            { return int(v % patterned) }
func (v variant) has(flag variant) bool { return v&flag != 0 }

// withSettings returns v as a viewer should have it.
func (v variant) withSettings(s screen.Settings) variant {
	if s.Patterns {
		return v | patterned
	}
	return v
}

// turn converts a cell of the board to one of the picture, or back.
func (v variant) turn(p image.Point) image.Point {
	if v.has(turned) {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// turnHeading does the same for a direction.
func (v variant) turnHeading(d snake.Direction) snake.Direction {
	if v.has(turned) {
		return [...]snake.Direction{snake.Up: snake.Left, snake.Right: snake.Down, snake.Down: snake.Right, snake.Left: snake.Up}[d]
	}
	return d
}

// locate returns the columns and rows that show a cell of a board.
func (v variant) locate(origin, cell image.Point) image.Rectangle {
	n, p := v.scale(), v.turn(cell)
	return image.Rect(n*p.X, n*p.Y/2, n*(p.X+1), (n*(p.Y+1)+1)/2).Add(origin)
}

// A skin is how a seat's snake looks.
type skin struct {
	pattern rune
	colour  screen.Color
}

// The colours differ in lightness, or from blue to yellow, so that they stay apart
// for those who confuse red and green; the first four most of all. They are
// the terminal's own, which take half the bytes to send.
var skins = [...]skin{
	{':', 12}, // Bright blue.
	{'/', 3},  // Yellow.
	{'=', 1},  // Red.
	{'+', 14}, // Bright cyan.
	{'%', 5},  // Magenta.
	{'~', 8},  // Grey.
	{'.', 6},  // Cyan.
	{'|', 4},  // Blue.
	ownSkin:   {' ', textColour},
}

// ownSkin is the viewer's snake on a large board. No seat has it.
const ownSkin = snake.MaxPlayers

// ink returns the style of text in a skin's colour.
func ink(skin uint8) screen.Style {
	if skin == ownSkin {
		return screen.Plain
	}
	return screen.Style{Fg: skins[skin].colour}
}

// skinOf returns the index of a seat's skin.
func skinOf(seat game.Seat) uint8 { return uint8(int(seat) % snake.MaxPlayers) }

func solid(skin uint8) screen.Style { return ink(skin).With(screen.Reverse) }

const (
	foodGlyph               = "●"
	foodColour screen.Color = 2 // Green, which no snake is.
)

// A kind is what a cell holds.
type kind uint8

const (
	nothing kind = iota
	food
	remains // What a snake leaves in the wilds.
	wall
	closed  // The border has closed in over it,
	closing // or is about to.
	body
	head
	wreck // An eliminated snake, which is harmless,
	crash // and its head.
	ashes // A wreck in the wilds, which is nobody's.
)

// A look is all that decides how a cell is drawn.
type look struct {
	kind    kind
	skin    uint8
	heading snake.Direction // Of a head.
	fed     bool            // The snake has just eaten here.
	plain   bool            // A head of one pixel keeps its colour, so as not to pass for ownSkin.
}

func (l look) colour() screen.Color {
	switch l.kind {
	case nothing:
		return 0
	case food:
		return foodColour
	case remains, closing:
		return screen.Yellow
	case wall, ashes:
		return screen.Grey
	case closed:
		return screen.Red
	}
	return skins[l.skin].colour
}

// These are indexed by heading.
var (
	faces  = [...][2]rune{{'/', '\\'}, {' ', '>'}, {'\\', '/'}, {'<', ' '}}
	arrows = [...]rune{'▲', '▶', '▼', '◀'}
)

// glyphs returns a cell's two characters at the usual scale.
func (l look) glyphs(v variant) ([2]rune, screen.Style) {
	both := func(r rune) [2]rune { return [2]rune{r, r} }
	hollow := screen.Style{Fg: l.colour()}
	switch {
	case l.kind == head && l.fed:
		return both('O'), solid(l.skin)
	case l.kind == head && v.has(patterned):
		return both(arrows[l.heading]), solid(l.skin)
	case l.kind == head:
		return faces[l.heading], solid(l.skin)
	case l.kind == body && v.has(patterned):
		return both(skins[l.skin].pattern), solid(l.skin)
	case l.kind == body:
		return both(' '), solid(l.skin)
	case l.kind == crash:
		return [2]rune{'>', '<'}, screen.Strong
	}
	return inert[l.kind], hollow
}

var inert = [...][2]rune{
	nothing: {' ', ' '}, food: {'●', ' '}, remains: {'•', ' '},
	wall: {'▓', '▓'}, closed: {'▓', '▓'}, closing: {'░', '░'}, wreck: {':', ':'}, ashes: {'▒', '▒'},
}

// drawCell draws the cell at p of a board whose top left is at origin. At an odd
// scale it shares characters with the cells above and beneath, so it asks for those too.
func drawCell(on screen.Surface, origin, p image.Point, v variant, at func(image.Point) look) {
	n := v.scale()
	if n == int(usual) {
		glyphs, style := at(p).glyphs(v)
		if v.has(squeezed) && p.Y == snake.Height-1 && style.Attr&screen.Reverse == 0 {
			style = screen.Style{Fg: cmp.Or(style.Fg, screen.Grey), Attr: screen.Underline} // In place of the border.
		}
		for i, r := range glyphs {
			on.Put(origin.X+2*p.X+i, origin.Y+p.Y, char(r, style))
		}
		return
	}
	for row := p.Y * n / 2; 2*row < (p.Y+1)*n; row++ {
		top, bottom := at(image.Pt(p.X, 2*row/n)), at(image.Pt(p.X, (2*row+1)/n))
		for x := range n {
			on.Put(origin.X+n*p.X+x, origin.Y+row, pixelChar(top, bottom, x, 2*row, v))
		}
	}
}

func char(r rune, style screen.Style) screen.Cell {
	return screen.Cell{Rune: r, Style: style, Width: 1}
}

const likenessWidth = 6

// drawLikeness draws a short snake, which is a wreck unless it is alive.
func drawLikeness(on screen.Surface, x, y int, skin uint8, alive bool, v variant) {
	parts := [...]kind{wreck, wreck, crash}
	if alive {
		parts = [...]kind{body, body, head}
	}
	for i, k := range parts {
		drawCell(on, image.Pt(x, y), image.Pt(i, 0), usual|v&patterned, func(image.Point) look {
			return look{kind: k, skin: skin, heading: snake.Right}
		})
	}
}

// swatch returns one character in a skin.
func swatch(skin uint8, v variant) screen.Cell {
	if v.has(patterned) {
		return char(skins[skin].pattern, solid(skin))
	}
	return char(' ', solid(skin))
}
