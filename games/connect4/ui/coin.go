package ui

import (
	"image"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A coin is four columns by two rows, which looks round.
const coinWidth, coinHeight = 4, 2

// A face is the picture of a coin.
type face [coinHeight]string

var (
	// A solid coin stops short of the top, or a stack would be one shape.
	solid = face{"▄▆▆▄", "▜██▛"}
	ring  = face{"▟▀▀▙", "▜▄▄▛"}
	// faces is indexed by seat.
	faces = [2]face{solid, ring}
)

// gold is the coins' yellow. The theme's is darkened for text, and looks orange
// beside red.
const gold screen.Color = 184

var colours = map[string]screen.Color{
	"red":     screen.Red,
	"yellow":  gold,
	"green":   screen.Green,
	"blue":    screen.Blue,
	"magenta": screen.Magenta,
	"cyan":    screen.Cyan,
}

type coin struct {
	face  face
	style screen.Style
}

func coinOf(v *connect4.View, seat game.Seat) coin {
	return coin{faces[seat], screen.Style{Fg: colours[v.Players[seat].Colour]}}
}

// faded returns the coin without its colour.
func (k coin) faded() coin { return coin{k.face, screen.Faint} }

// draw draws the coin with its top left at p.
func (k coin) draw(c *screen.Canvas, p image.Point) {
	for dy, row := range k.face {
		c.Text(p.X, p.Y+dy, row, k.style)
	}
}

// drawStars turns the coin at p into one of a winning line.
func (k coin) drawStars(c *screen.Canvas, p image.Point) {
	style := screen.Style{Fg: screen.White, Bg: k.style.Fg, Attr: screen.Bold}
	if style.Bg == gold {
		style.Fg = screen.Black
	}
	for dy := range coinHeight {
		c.Text(p.X+1, p.Y+dy, "★★", style)
	}
}
