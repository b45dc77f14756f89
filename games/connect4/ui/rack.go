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
	// rackSpace is the width left of the panel.
	rackSpace = panelLeft - 1
	// fallTime is how long a coin takes to reach the bottom of an empty column.
	fallTime  = 240 * time.Millisecond
	fallFrame = 40 * time.Millisecond
)

var frameStyle = screen.Style{Fg: screen.Blue}

// hole is an empty place.
var hole = coin{face{"╭──╮", "╰──╯"}, frameStyle}

// A rack is the upright board that holds the coins, placed on the canvas. Its
// columns and rows count from 1 at the bottom left.
type rack struct {
	view *connect4.View
	// left, right and floor are where its walls and its floor are drawn.
	left, right, floor int
	// gap is 1 where there is room for a divider between columns, or else 0.
	gap int
}

func newRack(v *connect4.View) rack {
	r := rack{view: v, gap: 1}
	if v.Columns*(coinWidth+1)+1 > rackSpace {
		r.gap = 0
	}
	width := v.Columns*(coinWidth+r.gap) - r.gap + 2
	r.left = (rackSpace - width + 1) / 2
	r.right = r.left + width - 1
	r.floor = 11 + v.Rows // A row is two lines, so this keeps the middle still.
	return r
}

// slot returns the top left of the place for a coin.
func (r rack) slot(column, row int) image.Point {
	return image.Pt(r.left+1+(column-1)*(coinWidth+r.gap), r.floor-row*coinHeight)
}

// hand returns where a coin is held over a column, leaving a line for a label
// over the top row.
func (r rack) hand(column int) image.Point {
	return r.slot(column, r.view.Rows+1).Sub(image.Pt(0, 1))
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

// last returns the column, place and picture of the last coin, if there is one.
func (r rack) last() (column int, p image.Point, k coin, ok bool) {
	v := r.view
	if len(v.Moves) == 0 {
		return 0, p, k, false
	}
	column = v.Moves[len(v.Moves)-1]
	return column, r.slot(column, r.height(column)), coinOf(v, 1-v.Mover()), true
}

func (r rack) draw(c *screen.Canvas) {
	v := r.view
	r.drawFrame(c)
	heights := make([]int, v.Columns+1)
	for i, column := range v.Moves {
		heights[column]++
		coinOf(v, game.Seat(i%2)).draw(c, r.slot(column, heights[column]))
	}
	_, p, k, ok := r.last()
	if !ok {
		return
	}
	// Nothing lies on the last coin, so there is always room for its label.
	c.Text(p.X, p.Y-coinHeight, "    ", screen.Plain)
	c.Text(p.X, p.Y-1, "last", k.style.With(screen.Bold))
	for _, cell := range v.Line {
		k.drawStars(c, r.slot(cell[0], cell[1]))
	}
}

func (r rack) drawFrame(c *screen.Canvas) {
	v := r.view
	top := r.slot(1, v.Rows).Y
	upright := func(x int, line rune, foot string) {
		c.Sub(x, top, 1, r.floor-top).Fill(line, frameStyle)
		c.Text(x, r.floor, foot, frameStyle)
	}
	c.Sub(r.left, r.floor, r.right-r.left, 1).Fill('━', frameStyle)
	upright(r.left, '┃', "┣")
	upright(r.right, '┃', "┫")
	c.Text(r.left, r.floor+1, "┻", frameStyle)
	c.Text(r.right, r.floor+1, "┻", frameStyle)

	for column := 1; column <= v.Columns; column++ {
		x := r.slot(column, 1).X
		if r.gap > 0 && column > 1 {
			upright(x-1, '│', "┷")
		}
		for row := 1; row <= v.Rows; row++ {
			hole.draw(c, r.slot(column, row))
		}
		r.drawNumber(c, column, screen.Faint)
	}
}

func (r rack) drawNumber(c *screen.Canvas, column int, style screen.Style) {
	x := r.slot(column, 1).X
	c.Text(x, r.floor+1, "    ", style)
	c.Text(x+1, r.floor+1, strconv.Itoa(column), style)
}

// drawAim draws a player's next coin over the column that it is aimed at.
func (r rack) drawAim(c *screen.Canvas, column int, seat game.Seat) {
	k := coinOf(r.view, seat)
	if seat != r.view.Mover() {
		k.faded().draw(c, r.hand(column))
		return
	}
	k.draw(c, r.hand(column))
	r.drawNumber(c, column, k.style.With(screen.Bold|screen.Reverse))
}

// drawFall draws the last coin on its way down, and reports whether it still
// is. Its place is filled from the first frame, so nobody waits to see a move:
// only the colour arrives late.
func (r rack) drawFall(c *screen.Canvas, since time.Duration) bool {
	column, rest, k, ok := r.last()
	if !ok || since >= fallTime {
		return false
	}
	p := r.slot(column, r.view.Rows+1)
	part := float64(since) / float64(fallTime)
	p.Y += int(part * (1 + part) / 2 * float64(r.view.Rows*coinHeight))
	if p.Y+coinHeight > rest.Y {
		return false
	}
	k.faded().draw(c, rest)
	k.draw(c, p)
	return true
}

// drawNote marks the move that a review faults, and where the coin should have
// gone. A note without a better move faults none.
func (r rack) drawNote(c *screen.Canvas, note *game.Note) {
	better, err := strconv.Atoi(note.Better)
	if err != nil || better < 1 || better > r.view.Columns {
		return
	}
	// A note at the very end is about giving up, not about the last coin.
	if _, p, _, ok := r.last(); ok && !r.view.Over() {
		c.Text(p.X, p.Y-1, "oops", screen.Bad.With(screen.Reverse))
	}
	p := r.slot(better, r.height(better)+1)
	c.Text(p.X, p.Y, "play", screen.Good.With(screen.Reverse))
	c.Text(p.X, p.Y+1, "here", screen.Good.With(screen.Reverse))
	r.drawNumber(c, better, screen.Good.With(screen.Reverse))
}
