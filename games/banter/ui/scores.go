package ui

import (
	"fmt"
	"slices"
	"strconv"

	"ssharcade/games/banter"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// drawScores draws the leaders, and the viewer wherever they stand. Until the round's
// points are counted it leaves them out, so as not to spoil the reveal.
func drawScores(c *screen.Canvas, v *banter.View, me game.Seat, counted bool) {
	players := slices.Clone(v.Players)
	for i, p := range players {
		if !counted {
			players[i].Score, players[i].Gain = p.Score-p.Gain, 0
		}
	}
	seats, title := banter.Standings(players), "Scores"
	if _, h := c.Size(); len(seats) > h-2 {
		title = fmt.Sprintf("Top of %d", len(seats))
		if slices.Index(seats, me) >= h-2 {
			seats[h-3] = me
		}
		seats = seats[:h-2]
	}
	c = c.Box(title, screen.Faint)
	w, _ := c.Size()
	for y, seat := range seats {
		p, row := players[seat], c.Sub(0, y, w-1, 1)
		place := 1
		for _, other := range players {
			if other.Score > p.Score {
				place++
			}
		}
		name, style := p.Name, screen.Plain
		switch {
		case p.Left:
			name, style = "× "+name, screen.Faint
		case p.Away:
			name, style = "… "+name, screen.Faint
		case seat == me:
			style = screen.Accent
		}
		if place == 1 && p.Score > 0 {
			row.Text(1, 0, "★", screen.Warning)
		} else if p.Score > 0 {
			row.Text(0, 0, fmt.Sprintf("%2d", place), screen.Faint)
		}
		end := row.Right(0, strconv.Itoa(p.Score), style.With(screen.Bold))
		if p.Gain > 0 {
			end = row.Sub(0, 0, end-1, 1).Right(0, "+"+strconv.Itoa(p.Gain), screen.Good)
		}
		row.Text(3, 0, screen.Fit(name, end-4), style)
	}
}
