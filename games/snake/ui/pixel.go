package ui

import "ssharcade/games/screen"

// At every scale but the usual, cells are made of pixels, two to a character.

// Sprites are indexed by scale, and face up. In them # is the cell's own colour, o
// is that of text, which shows on any background, and a dot is clear.
var (
	headSprites = [...][]string{
		1: {"o"},
		3: {"o#o", "###", "###"},
		4: {".##.", "o##o", "####", "####"},
		5: {".###.", "#o#o#", "#####", "#####", "#####"},
		6: {".####.", "#o##o#", "#o##o#", "######", "######", "######"},
	}
	foodSprites = [...][]string{
		1: {"#"},
		3: {".#.", "###", ".#."},
		4: {".##.", "####", "####", ".##."},
		5: {"...#.", ".##..", "####.", "####.", ".##.."},
		6: {"...#..", ".####.", "######", "######", "######", ".####."},
	}
)

// textColour stands for the zero Color, which as a pixel is clear. No pixel is
// really black.
const textColour = screen.Black

// pixel returns the colour at x, y of a cell n pixels wide, or zero if it is clear.
func (l look) pixel(x, y, n int) screen.Color {
	middle := func(i int) bool { return i >= (n-1)/2 && i <= n/2 }
	mark := byte('#')
	switch {
	case l.fed && middle(x) && middle(y) && (n > 1 || l.kind == body):
		return foodColour
	case l.kind == head:
		for range l.heading {
			x, y = y, n-1-x
		}
		mark = headSprites[n][y][x]
	case l.kind == food:
		mark = foodSprites[n][y][x]
	case l.kind == crash && (x == y || x == n-1-y):
		mark = 'o'
	case l.kind == crash, l.kind == remains && (!middle(x) || !middle(y)):
		mark = '.'
	case (l.kind == wreck || l.kind == ashes || l.kind == closing) && (x+y)%2 == 1:
		mark = '.'
	}
	switch {
	case mark == '.', mark == 'o' && l.skin == ownSkin && n > 1:
		return 0
	case mark == 'o' && (n > 1 || !l.plain):
		return textColour
	}
	return l.colour()
}

// pixelChar returns the character in column x of two cells, one above the other or
// both the same, that starts at row y of the board's pixels.
func pixelChar(top, bottom look, x, y int, v variant) screen.Cell {
	n := v.scale()
	upper, lower := top.pixel(x, y%n, n), bottom.pixel(x, (y+1)%n, n)
	if v.has(patterned) {
		if c, ok := patternChar(top, bottom, n); ok {
			return c
		}
		if upper == textColour && top.kind == head { // Without colour, an eye shows only as a hole.
			upper = 0
		}
		if lower == textColour && bottom.kind == head {
			lower = 0
		}
	}
	shown := func(c screen.Color) screen.Style {
		if c == textColour {
			return screen.Plain
		}
		return screen.Style{Fg: c}
	}
	switch {
	case upper == 0 && lower == 0:
		return char(' ', screen.Plain)
	case upper == lower:
		return char(' ', shown(upper).With(screen.Reverse))
	case n == 1 && top.kind == food && lower == 0: // Narrower than a snake.
		return char('▘', shown(upper))
	case n == 1 && bottom.kind == food && upper == 0:
		return char('▖', shown(lower))
	case upper == 0:
		return char('▄', shown(lower))
	case lower == 0:
		return char('▀', shown(upper))
	case v.has(patterned): // Two colours would fall together.
		return char(' ', shown(upper).With(screen.Reverse))
	case lower == textColour: // Which only a foreground can be.
		return char('▄', screen.Style{Bg: upper})
	}
	return char('▀', screen.Style{Fg: shown(upper).Fg, Bg: lower})
}

// patternChar returns a snake's pattern where it fills a character. At the
// smallest scale few are filled, so there its head takes a whole one, and food is
// a high or a low mark, since in ASCII a small block looks like a snake.
func patternChar(top, bottom look, n int) (c screen.Cell, ok bool) {
	switch {
	case top.kind == body && top == bottom && !top.fed, n == 1 && top.kind == head:
		return swatch(top.skin, patterned), true
	case n == 1 && bottom.kind == head:
		return swatch(bottom.skin, patterned), true
	case n == 1 && top.kind == food && bottom.kind == nothing:
		return char('*', screen.Style{Fg: foodColour}), true
	case n == 1 && bottom.kind == food && top.kind == nothing:
		return char('o', screen.Style{Fg: foodColour}), true
	}
	return c, false
}
