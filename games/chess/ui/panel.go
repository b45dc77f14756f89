package ui

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/match"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
	"ssharcade/games/screen"
)

// playerRows is the height of a player's name, clock and captures.
const playerRows = 2

// drawPanel draws what stands beside the board, and returns how soon a clock
// will look different.
func drawPanel(c *screen.Canvas, l look, s screen.Scene, bottom board.Colour) time.Duration {
	v := s.View.(*match.View)
	w, h := c.Size()
	above := drawPlayer(c.Sub(0, 0, w, playerRows), l, s, bottom.Other())
	below := drawPlayer(c.Sub(0, h-playerRows, w, playerRows), l, s, bottom)
	top, rows := playerRows, h-2*playerRows
	if rows > 9 {
		top, rows = top+1, rows-2
	}
	if v.Over() && l.narrow() && s.Viewer == "" { // Except in a replay, the result covers the summary.
		for y, line := range append([]string{v.Result}, screen.Wrap(string(v.End), w)...) {
			c.Text(0, top+y, line, screen.Warning)
		}
		return 0
	}
	drawRecord(c.Sub(0, top, w, rows), s, bottom)
	return max(above, below)
}

// drawRecord lists the moves, over the review's plot if there is room for one.
func drawRecord(c *screen.Canvas, s screen.Scene, bottom board.Colour) {
	v := s.View.(*match.View)
	w, rows := c.Size()
	plotRows := min(rows/4*2, 8)
	if leads := len(s.Review) - 1; leads > 0 && plotRows > 0 { // The last note sums up.
		rows -= plotRows
		drawPlot(c.Sub(0, rows, w, plotRows), s.Review[:leads], len(v.Plies), bottom)
	}
	drawMoves(c.Sub(0, 0, w, rows), v, s.Review)
}

func drawPlayer(c *screen.Canvas, l look, s screen.Scene, colour board.Colour) (changes time.Duration) {
	v := s.View.(*match.View)
	seat, moving := v.SeatOf(colour), v.Game.Turn == colour && !v.Over()
	const roomy = 34 // A name, its colour and a clock fit on one row.
	w, _ := c.Size()
	if moving {
		c.Text(0, 0, "▶", screen.Good)
	}
	nameWidth, captures := w-2, c.Sub(2, 1, w-2, 1)
	if v.Clocks != nil {
		var face string
		face, changes = v.Clocks.Face(seat, s.Now)
		style := screen.Strong
		if v.Clocks.Remaining(seat, s.Now) < clock.Hurry {
			style = screen.Bad
		}
		if moving {
			style = style.With(screen.Reverse)
		}
		if w >= roomy {
			c.Right(0, " "+face+" ", style)
		} else {
			x := c.Text(0, 1, face, style) + 1
			captures = c.Sub(x, 1, w-x, 1)
		}
	}
	x := c.Text(2, 0, screen.Fit(v.Name(colour), nameWidth), screen.Strong)
	if w >= roomy {
		c.Text(x+1, 0, colour.String(), screen.Faint)
	}
	drawCaptures(captures, v, colour, l.letters)
	return changes
}

// drawCaptures lists what a side has taken, the best first, and its lead in points.
func drawCaptures(c *screen.Canvas, v *match.View, colour board.Colour, letters bool) {
	var taken [board.King + 1]int
	for i := range v.Plies {
		if ply := &v.Plies[i]; ply.Before.Turn == colour {
			taken[ply.Before.Takes(ply.Move)]++
		}
	}
	pieces, lead := "", ""
	for kind := board.Queen; kind > board.None; kind-- {
		pieces += strings.Repeat(symbol(colour.Other(), kind, letters), taken[kind])
	}
	if points := v.Game.Lead(colour); points > 0 {
		lead = fmt.Sprint(" +", points)
	}
	w, _ := c.Size()
	c.Text(c.Text(0, 0, screen.Fit(pieces, w-len(lead)), screen.Plain), 0, lead, screen.Faint)
}

// drawMoves lists the latest moves: both sides' in a row if there is room.
func drawMoves(c *screen.Canvas, v *match.View, review []game.Note) {
	const numberWidth, moveWidth = 5, 11
	w, h := c.Size()
	if len(v.Plies) == 0 {
		return
	}
	perRow, first := 1, int(v.Plies[0].Before.Turn)
	if w >= numberWidth+2*moveWidth {
		perRow = 2
	}
	hidden := max((first+len(v.Plies)-1)/perRow+1-h, 0)
	for i := max(hidden*perRow-first, 0); i < len(v.Plies); i++ {
		ply, x, y := &v.Plies[i], numberWidth+(first+i)%perRow*moveWidth, (first+i)/perRow-hidden
		if ply.Before.Turn == board.White {
			c.Text(0, y, screen.Fit(fmt.Sprintf("%3d.", ply.Before.Number), numberWidth), screen.Faint)
		}
		san, style := v.SAN[i], screen.Plain
		if i < len(review) && review[i].Event == ply.Event && review[i].Mark != "" {
			if san, style = san+review[i].Mark, screen.Warning; review[i].Mark == "??" {
				style = screen.Bad
			}
		}
		if i == len(v.Plies)-1 {
			style = style.With(screen.Bold | screen.Underline)
		}
		c.Text(x, y, screen.Fit(san, w-x), style)
	}
}

// drawPlot shows who stood better after each ply. A bar grows from the middle
// towards that player's name, and the one for the position on show stands out.
func drawPlot(c *screen.Canvas, notes []game.Note, plies int, bottom board.Colour) {
	w, h := c.Size()
	now := (max(min(plies, len(notes)), 1)*w - 1) / len(notes)
	for x := range w {
		lead := notes[((x+1)*len(notes)-1)/w].Lead
		if bottom == board.White {
			lead = -lead
		}
		halves, style := (max(lead, -lead)*h+50)/100, screen.Style{Fg: screen.Cyan}
		if x == now {
			c.Sub(x, 0, 1, h).Fill('│', screen.Accent)
			style = screen.Accent
		} else {
			c.Text(x, h/2, "┈", screen.Faint)
		}
		for step := 0; 2*step < halves; step++ {
			y, bar := h/2-1-step, "▄"
			if lead < 0 {
				y, bar = h/2+step, "▀"
			}
			if halves > 2*step+1 {
				bar = "█"
			}
			c.Text(x, y, bar, style)
		}
	}
}
