package ui

import (
	"image"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/screen"
)

// A shade is the colour of a light square and of a dark one. All are mid-tones,
// on which both white and black pieces stand out.
type shade [2]screen.Color

var (
	wood     = shade{screen.Oak, screen.Walnut}
	teal     = shade{73, 30}
	green    = shade{71, 28}
	blue     = shade{68, 25}
	violet   = shade{134, 97}
	redShade = shade{160, 160}
)

// A highlight sets squares apart, by their shade and by the characters at their sides.
type highlight struct {
	squares board.Set
	shade   shade
	sides   string
	// always shows the sides even where the shade would be enough.
	always bool
}

// A diagram is a position as one viewer sees it.
type diagram struct {
	look
	position *board.Position
	// bottom is the side whose first rank is at the bottom.
	bottom board.Colour
	// Later highlights cover earlier ones.
	highlights []highlight
	// targets are where the piece in hand can go.
	targets board.Set
}

// place returns a square's column and row, counted from the viewer's top left.
func place(sq board.Square, bottom board.Colour) image.Point {
	if bottom == board.Black {
		sq = 63 - sq
	}
	return image.Pt(sq.File(), 7-sq.Rank())
}

func (d *diagram) draw(c *screen.Canvas) {
	w, h := d.square.X, d.square.Y
	squares := c.Sub(d.labelWidth(), 0, 8*w, d.rows())
	// A square two rows high starts half a row down, which centres its piece.
	drop := 0
	if d.centred() {
		drop = 1
	}
	picture := newPixels(8*w, d.rows())
	for sq := range board.Square(64) {
		at := place(sq, d.bottom)
		x, y := at.X*w, at.Y*2*h+drop
		ground, _ := d.dress(sq)
		picture.fill(x, y, w, 2*h, ground)
		if kind := d.position.Kind(sq); kind != board.None && d.sprites != nil {
			d.sprites.paint(picture, x+1, y+1, kind, inks[d.position.Colour(sq)])
		}
	}
	picture.draw(squares)
	for sq := range board.Square(64) {
		at := place(sq, d.bottom)
		d.drawSquare(squares.Sub(at.X*w, at.Y*h, w, h), sq)
		if name := sq.String(); sq.File() == sq.Rank() {
			c.Text(d.labelWidth()+at.X*w+w/2, d.rows(), name[:1], screen.Faint)
		}
		if at.X == 0 {
			d.drawRank(c, at.Y*h+h/2, sq)
		}
	}
}

// drawRank numbers a row beside its first square or, with no room there, on it.
func (d *diagram) drawRank(c *screen.Canvas, y int, first board.Square) {
	switch ground, sides := d.dress(first); {
	case !d.upright() || d.mono && sides == "":
		c.Text(0, y, first.String()[1:], screen.Faint)
	case sides == "":
		c.Text(0, y, first.String()[1:], screen.Style{Fg: screen.Black, Bg: ground})
	}
}

// dress returns a square's colour, and the two characters at its sides, if any.
func (d *diagram) dress(sq board.Square) (ground screen.Color, sides string) {
	shade := wood
	for _, h := range d.highlights {
		if h.squares.Has(sq) {
			if shade = h.shade; h.always || d.letters {
				sides = h.sides
			}
		}
	}
	switch {
	case d.mono:
		return 0, sides
	case board.Dark.Has(sq):
		return shade[1], sides
	}
	return shade[0], sides
}

// drawSquare adds the characters of one square.
func (d *diagram) drawSquare(c *screen.Canvas, sq board.Square) {
	c.MarkDrag(int(sq))
	ground, sides := d.dress(sq)
	middle, kind := d.square.Div(2), d.position.Kind(sq)
	marks := screen.Style{Fg: screen.White, Bg: ground, Attr: screen.Bold}
	if d.mono && board.Dark.Has(sq) {
		c.Fill('·', screen.Plain)
		if kind != board.None || d.targets.Has(sq) {
			c.Text(middle.X-1, middle.Y, "   ", screen.Plain)
		}
	}
	if sides != "" {
		c.Text(0, middle.Y, sides[:1], marks)
		c.Right(middle.Y, sides[1:], marks)
	}
	switch {
	case kind == board.None && d.targets.Has(sq):
		c.Text(middle.X, middle.Y, "•", marks)
	case kind != board.None && d.sprites == nil:
		colour := d.position.Colour(sq)
		marks.Fg = inks[colour]
		if d.mono && colour == board.White {
			marks.Attr |= screen.Reverse
		}
		piece := solid(kind)
		if d.letters {
			piece = symbol(colour, kind, true)
		}
		c.Text(middle.X, middle.Y, piece, marks)
	}
}
