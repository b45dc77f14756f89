package ui

import (
	"image"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A coin is how one colour looks. Its emblem belongs to the colour and not to the
// seat, so that a player keeps both through a rematch.
type coin struct {
	emblem string
	// face is the coin's colour, shade a darker one for its relief, and text one
	// that reads on dark and on light.
	face, shade, text screen.Color
	// heavy is set for one of a match's two coins, which is printed in reverse.
	heavy bool
}

var coins = map[string]coin{
	"red":     {emblem: "●", face: 196, shade: 124, text: screen.Red},
	"yellow":  {emblem: "◆", face: 220, shade: 172, text: 178},
	"green":   {emblem: "▲", face: 40, shade: 28, text: screen.Green},
	"blue":    {emblem: "■", face: 33, shade: 20, text: screen.Blue},
	"magenta": {emblem: "▼", face: 200, shade: 126, text: screen.Magenta},
	"cyan":    {emblem: "◉", face: 44, shade: 30, text: screen.Cyan},
}

func coinOf(v *connect4.View, seat game.Seat) coin {
	k := coins[v.Players[seat].Colour]
	k.heavy = v.Players[seat].Colour < v.Players[1-seat].Colour
	return k
}

func (k coin) style() screen.Style { return screen.Style{Fg: k.text} }

// faded returns the coin without its colour.
func (k coin) faded() coin {
	k.face, k.shade, k.text = 248, screen.Grey, screen.Grey
	return k
}

// dimmed returns the coin as one outside the winning line.
func (k coin) dimmed() coin {
	k.face = k.shade
	return k
}

// starred returns the coin as one of a winning line.
func (k coin) starred() coin {
	k.emblem = "★"
	return k
}

// A gauge is one size of coin and hole.
type gauge struct {
	size image.Point
	// relief is nil in a coin too small for one.
	outline, relief disc
	// plain is set if the painted coin bears no emblem.
	plain bool
}

var (
	medium = roundGauge(5, 3, 5.1)
	// A small coin is painted over the column of frame to its right as well: in
	// three columns it would be a cross. That leaves it no middle for an emblem.
	small = gauge{size: image.Pt(3, 2), plain: true, outline: disc{
		{{glyph: '▗'}, {glyph: '▆'}, {glyph: '▆'}, {glyph: '▖'}},
		{{'▙', true, true}, {'▂', true, true}, {'▂', true, true}, {'▟', true, false}},
	}}
	tiny = gauge{size: image.Pt(2, 1), plain: true, outline: disc{{{'▆', false, true}, {glyph: '▆'}}}}
	// gauges runs from the largest to the smallest.
	gauges = []gauge{roundGauge(17, 9, 16.4), roundGauge(13, 7, 12.6), roundGauge(9, 5, 8.8), medium, small, tiny}
)

func roundGauge(w, h int, diameter float64) gauge {
	g := gauge{size: image.Pt(w, h), outline: newDisc(image.Pt(w, h), diameter)}
	if h >= 5 {
		g.relief = newDisc(g.size.Sub(image.Pt(4, 2)), diameter*0.58)
	}
	return g
}

// middle returns the cell for the emblem of a coin whose top left is p.
func (g gauge) middle(p image.Point) image.Point { return p.Add(g.size.Sub(image.Pt(1, 0)).Div(2)) }

// paint draws a coin in colour, with its top left at p.
func (g gauge) paint(c *screen.Canvas, p image.Point, k coin, ground screen.Color) {
	m := g.middle(p)
	if g.outline.draw(c, p, k.face, ground); g.plain {
		return
	}
	emblem := screen.Style{Fg: k.shade, Bg: k.face}
	if g.relief != nil {
		g.relief.draw(c, m.Sub(image.Pt(len(g.relief[0])/2, len(g.relief)/2)), k.shade, k.face)
		emblem = screen.Style{Fg: k.face, Bg: k.shade}
	}
	if k.emblem == "★" && g.relief == nil {
		emblem.Fg = screen.Black
	} else if k.emblem == "★" {
		emblem.Fg = screen.White
	}
	c.Text(m.X, m.Y, k.emblem, emblem)
}

// print draws a coin for a terminal without colour or block characters: as a
// patch of its emblem.
func (g gauge) print(c *screen.Canvas, p image.Point, k coin) {
	style := k.style()
	if k.heavy && g.size.Y > 1 {
		style = style.With(screen.Reverse)
	}
	g.fill(c, p, k.emblem, style)
}

// fill repeats a glyph over the cells that are mostly inside the coin.
func (g gauge) fill(c *screen.Canvas, p image.Point, glyph string, style screen.Style) {
	for y, row := range g.outline {
		for x, b := range row {
			if b.solid {
				c.Text(p.X+x, p.Y+y, glyph, style)
			}
		}
	}
}
