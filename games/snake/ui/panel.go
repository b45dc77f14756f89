package ui

import (
	"slices"
	"strconv"
	"strings"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// A panel is the scores beside the box. It gives each seat rows that never move:
// a name and, beneath it, a likeness of the snake with its score and kills. At the
// smallest scale one row holds both.
type panel struct {
	variant
	// mark is the column for marking the viewer's own seat, and the rest follow it.
	mark, scoreEnd, end int
	heading             string
	seatRows, height    int
}

func (v variant) panel() panel {
	board := v.boardSize()
	switch {
	case v.has(turned): // Its scores are on the border.
		return panel{variant: v, end: board.X, height: board.Y}
	case v.scale() != int(halves):
		return panel{v, board.X, board.X + 12, board.X + 18, "score kills", 2, board.Y}
	case v.has(squeezed):
		return panel{v, board.X - 1, board.X + 6, board.X + 8, "pts k", 1, screen.SmallHeight}
	}
	return panel{v, board.X, board.X + 15, board.X + 18, "pts  k", 1, screen.SmallHeight}
}

func (p panel) row(seat game.Seat) int { return 1 + p.seatRows*int(seat) }

// A standing is what the panel says of one seat. It is zero for an empty one.
type standing struct {
	name         string
	score, kills int
	out          bool
}

func standings(v *snake.Board) (all [snake.MaxPlayers]standing) {
	for i := range v.Snakes {
		s := &v.Snakes[i]
		// A snake that respawns is back too soon to be worth redrawing.
		all[s.Seat] = standing{s.Name, s.Score, s.Kills, !s.Alive && !v.Respawns}
	}
	return all
}

func paintPanel(on screen.Surface, was, now *snake.Board, v variant) {
	p, before := v.panel(), standings(was)
	if was.Mode == "" {
		writeRight(on, p.end, 0, p.heading, screen.Faint)
	}
	for seat, s := range standings(now) {
		switch old := before[seat]; {
		case s == old:
		case s.name == old.name && s.out == old.out && s.kills == old.kills && p.seatRows > 1:
			writeRight(on, p.scoreEnd, p.row(game.Seat(seat))+1, "  "+strconv.Itoa(s.score), screen.Plain) // Over a longer one.
		default:
			p.drawStanding(on, game.Seat(seat), s)
		}
	}
	if now.Mode == snake.Endless && (was.Mode == "" || !slices.Equal(was.Longest, now.Longest)) {
		p.drawLongest(on, now.Longest)
	}
}

func (p panel) erase(on screen.Surface, from, to int) {
	for y := from; y < to; y++ {
		for x := p.mark + 1; x < p.end; x++ {
			on.Put(x, y, char(' ', screen.Plain))
		}
	}
}

func (p panel) drawStanding(on screen.Surface, seat game.Seat, s standing) {
	x, y, style, score := p.mark+1, p.row(seat), screen.Strong, strconv.Itoa(s.score)
	if p.erase(on, y, y+p.seatRows); s.name == "" {
		return
	}
	if s.out {
		style = screen.Faint
	}
	if p.seatRows == 1 {
		on.Put(x, y, swatch(skinOf(seat), p.variant))
		screen.Write(on, x+1, y, screen.Fit(s.name, p.scoreEnd-len(score)-x-2), style)
	} else {
		screen.Write(on, x, y, screen.Fit(s.name, p.end-x), style)
		y++
		drawLikeness(on, x, y, skinOf(seat), !s.out, p.variant)
	}
	writeRight(on, p.scoreEnd, y, score, screen.Plain)
	writeRight(on, p.end, y, strconv.Itoa(s.kills), screen.Plain)
}

// drawScoresOnBorder puts each seat's colour, score and kills along the foot of the box.
func drawScoresOnBorder(on screen.Surface, b *snake.Board, v variant) {
	size := v.boardSize()
	each := size.X / max(1, len(b.Snakes))
	for i := range b.Snakes {
		s := &b.Snakes[i]
		figures := strconv.Itoa(s.Score) + "/" + strconv.Itoa(s.Kills)
		if len(figures) >= each {
			figures = strconv.Itoa(s.Score)
		}
		if room := each - len(figures) - 3; room >= 3 {
			figures = screen.Fit(s.Name, room) + " " + figures
		}
		on.Put(i*each, size.Y-1, swatch(skinOf(s.Seat), v))
		screen.Write(on, i*each+1, size.Y-1, figures+strings.Repeat(" ", max(0, each-1-screen.Width(figures))), screen.Plain)
	}
}

// drawLongest leaves out living snakes: to follow them would add bytes at every bite.
func (p panel) drawLongest(on screen.Surface, runs []snake.Run) {
	const heading, none = "Longest ", "Set by a crash"
	x, top := p.mark+1, p.row(snake.MaxPlayers)
	p.erase(on, top, p.height)
	screen.Write(on, x, top, heading+strings.Repeat("─", p.end-x-len(heading)), screen.Faint)
	if len(runs) == 0 && len(none) <= p.end-x {
		screen.Write(on, x, top+1, none, screen.Faint)
	}
	for i, run := range runs[:min(len(runs), p.height-top-1)] {
		end := writeRight(on, p.end, top+1+i, strconv.Itoa(run.Length), screen.Plain)
		screen.Write(on, x, top+1+i, screen.Fit(run.Name, end-x-1), screen.Plain)
	}
}

// writeRight writes up to the column end, and returns the one at which it starts.
func writeRight(on screen.Surface, end, y int, s string, style screen.Style) int {
	x := end - screen.Width(s)
	screen.Write(on, x, y, s, style)
	return x
}
