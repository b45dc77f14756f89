package ui

import (
	"image"
	"strconv"
	"time"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

const (
	// fallTime is how long a coin takes to reach the bottom of an empty column.
	fallTime  = 240 * time.Millisecond
	fallFrame = 40 * time.Millisecond
)

const blueFrame screen.Color = 26

// A rack is the upright board that holds the coins. Its columns and rows count
// from 1 at the bottom left.
type rack struct {
	plan
	view    *connect4.View
	printed bool
	// frame is the rack's colour, and glow that of the frame round a marked coin.
	frame, glow screen.Color
}

// newRack returns the rack for a canvas of a layout's size.
func newRack(c *screen.Canvas, v *connect4.View, variant int) rack {
	r := rack{plan: planFor(v, image.Pt(c.Size())), view: v, printed: variant == printed, frame: blueFrame, glow: 75}
	for _, p := range v.Players {
		if p.Colour == "blue" || p.Colour == "cyan" { // They would be lost in a blue rack.
			r.frame, r.glow = 240, 250
		}
	}
	return r
}

// slot returns the top left of the place for a coin.
func (r rack) slot(column, row int) image.Point {
	size := r.gauge.size
	return image.Pt(r.rack.Min.X+1+(column-1)*(size.X+1), r.rack.Max.Y-1-row*size.Y)
}

// markColumns makes a click anywhere in a column the press of its digit.
func (r rack) markColumns(c *screen.Canvas) {
	for column := 1; column <= r.view.Columns; column++ {
		c.Sub(r.slot(column, 1).X, r.rack.Min.Y, r.gauge.size.X, r.rack.Dy()).MarkKey(strconv.Itoa(column))
	}
}

// height returns the number of coins in a column.
func (r rack) height(column int) int {
	n := 0
	for _, move := range r.view.Moves {
		if move == column {
			n++
		}
	}
	return n
}

// last returns the place and picture of the last coin. The column is 0 if there is none.
func (r rack) last() (column, row int, k coin) {
	v := r.view
	if len(v.Moves) == 0 {
		return 0, 0, k
	}
	column = v.Moves[len(v.Moves)-1]
	return column, r.height(column), coinOf(v, 1-v.Mover())
}

func (r rack) draw(c *screen.Canvas) {
	v := r.view
	r.drawFrame(c)
	heights := make([]int, v.Columns+1)
	for i, column := range v.Moves {
		heights[column]++
		k := coinOf(v, game.Seat(i%2))
		if len(v.Line) > 0 {
			k = k.dimmed()
		}
		r.drawCoin(c, r.slot(column, heights[column]), k, r.frame)
	}
	column, row, k := r.last()
	for _, cell := range v.Line {
		if p := r.slot(cell[0], cell[1]); r.gauge.plain && !r.printed { // It has no room for a star.
			r.drawMarked(c, p, k, screen.White, "")
		} else {
			r.drawCoin(c, p, k.starred(), r.glow)
		}
	}
	if column > 0 && len(v.Line) == 0 {
		r.drawMarked(c, r.slot(column, row), k, r.glow, "[]")
	}
}

func (r rack) drawCoin(c *screen.Canvas, p image.Point, k coin, ground screen.Color) {
	if r.printed {
		r.gauge.print(c, p, k)
		return
	}
	r.gauge.paint(c, p, k, ground)
}

// drawMarked draws a coin that stands out: painted on a colour, or printed
// between two brackets.
func (r rack) drawMarked(c *screen.Canvas, p image.Point, k coin, ground screen.Color, brackets string) {
	width, style := r.gauge.size.X, screen.Style{Fg: ground, Bg: r.frame, Attr: screen.Bold}
	r.drawCoin(c, p, k, ground)
	switch {
	case r.printed && r.gauge.size == tiny.size:
		width, style = 1, screen.Strong
	case r.printed:
		style = screen.Strong
	case r.gauge.size == small.size: // It has no frame at its sides.
		return
	default:
		brackets = "▐▌"
	}
	sides := []rune(brackets)
	c.Sub(p.X-1, p.Y, 1, r.gauge.size.Y).Fill(sides[0], style)
	c.Sub(p.X+width, p.Y, 1, r.gauge.size.Y).Fill(sides[1], style)
}

func (r rack) drawFrame(c *screen.Canvas) {
	v, g := r.view, r.gauge
	body := c.Sub(r.rack.Min.X, r.rack.Min.Y+r.hand, r.rack.Dx(), r.rack.Dy()-r.hand)
	w, h := body.Size()
	upright, style := ' ', screen.Style{Bg: r.frame}
	if !r.printed {
		body.Sub(0, h-1, w, 1).Fill(' ', style)
		body.Sub(w-1, 0, 1, h).Fill(' ', style)
	} else if style = (screen.Style{Fg: screen.Blue}); g.size != tiny.size {
		upright = '│'
	}
	for x := 0; x < w; x += g.size.X + 1 {
		body.Sub(x, 0, 1, h-1).Fill(upright, style)
	}
	for column := 1; column <= v.Columns; column++ {
		for row := 1; row <= v.Rows; row++ {
			if p := r.slot(column, row); r.printed {
				c.Text(g.middle(p).X, g.middle(p).Y, "·", screen.Faint)
			} else {
				g.outline.draw(c, p, 0, r.frame)
			}
		}
		style := screen.Style{Fg: screen.White, Bg: r.frame}
		if r.printed {
			style = screen.Plain
		}
		r.drawNumber(c, column, style)
	}
}

func (r rack) drawNumber(c *screen.Canvas, column int, style screen.Style) {
	x, y := r.gauge.middle(r.slot(column, 1)).X, r.rack.Max.Y-1
	c.Text(x-1, y, "   ", style)
	c.Text(x, y, strconv.Itoa(column), style)
}

// drawAim draws a player's next coin over the column that it is aimed at.
func (r rack) drawAim(c *screen.Canvas, column int, seat game.Seat) {
	k, number := coinOf(r.view, seat), screen.Strong.With(screen.Reverse)
	if seat == r.view.Mover() {
		number.Fg = k.text
	} else {
		k, number.Fg = k.faded(), screen.Grey
	}
	r.drawNumber(c, column, number)
	switch p := image.Pt(r.slot(column, 1).X, r.rack.Min.Y); {
	case r.hand > 1:
		r.drawCoin(c, p, k, 0)
	case r.hand == 1:
		c.Text(r.gauge.middle(p).X, p.Y, "▼", k.style().With(screen.Bold))
	}
}

// drawFall draws the last coin on its way down, and reports whether it still
// is. Its place is filled from the first frame, so nobody waits to see a move.
func (r rack) drawFall(c *screen.Canvas, since time.Duration) bool {
	column, rest, k := r.last()
	if column == 0 || since >= fallTime {
		return false
	}
	part := float64(since) / float64(fallTime)
	row := r.view.Rows - int(part*(1+part)/2*float64(r.view.Rows))
	if row <= rest {
		return false
	}
	if r.printed || r.gauge.size != medium.size {
		r.drawCoin(c, r.slot(column, rest), k.faded(), r.frame)
		r.drawCoin(c, r.slot(column, row), k, r.frame)
		return true
	}
	// In the commonest window the coin falls edge on, which takes a fifth of the bytes.
	p := r.slot(column, row)
	c.Sub(p.X, p.Y+1, medium.size.X, 1).Fill(' ', screen.Style{Bg: k.face})
	return true
}

// drawNote marks the move that a review faults, and where the coin should have
// gone. It reports false for a note that faults no move.
func (r rack) drawNote(c *screen.Canvas, note *game.Note) bool {
	better, err := strconv.Atoi(note.Better)
	if err != nil || better < 1 || better > r.view.Columns {
		return false
	}
	// A note at the very end is about giving up, not about the last coin.
	if column, row, k := r.last(); column > 0 && !r.view.Over() {
		k.emblem = "✗"
		r.drawMarked(c, r.slot(column, row), k, screen.Orange, "[]")
	}
	row := min(r.height(better)+1, r.view.Rows)
	r.drawMarked(c, r.slot(better, row), coin{emblem: "✓", face: screen.White, shade: screen.Green, text: screen.Green}, screen.Green, "><")
	r.drawNumber(c, better, screen.Good.With(screen.Reverse))
	return true
}
