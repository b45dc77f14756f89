package ui

import (
	"image"
	"strconv"
	"time"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// The panel beside the rack, from the top down. The result card covers only the
// list of moves.
const (
	panelLeft  = screen.TableWidth - screen.ResultWidth
	playersRow = 2
	statusRow  = 8
	movesRow   = 12
	resultRow  = 15

	// margin is the column of the panel at which its contents start, and
	// nameColumn the one for what stands beside a player's coin.
	margin, nameColumn = 2, 8
	clockWidth         = 20
	movesPerRow        = 16
	// hurry is the time left at which the clock turns into a warning.
	hurry = 10 * time.Second
)

func panel(c *screen.Canvas) *screen.Canvas {
	return c.Sub(panelLeft, 0, screen.ResultWidth, screen.TableHeight)
}

func playerRow(seat game.Seat) int { return playersRow + int(seat)*(coinHeight+1) }

func drawPlayers(c *screen.Canvas, v *connect4.View) {
	for seat := range game.Seat(len(v.Players)) {
		y, k, name := playerRow(seat), coinOf(v, seat), v.Players[seat].Name
		k.draw(c, image.Pt(margin, y))
		c.Text(nameColumn, y, name, screen.Strong)
		switch {
		case name == v.Turn:
			c.Text(0, y, "▶", k.style)
		case name == v.Winner:
			c.Text(nameColumn, y+1, "★ winner", screen.Good)
		case v.Over():
			c.Text(nameColumn, y+1, v.Forfeit(), screen.Faint)
		}
	}
}

func drawMoves(c *screen.Canvas, v *connect4.View) {
	if len(v.Moves) == 0 {
		return
	}
	c.Text(margin, movesRow, "Moves", screen.Faint)
	for i, column := range v.Moves {
		c.Text(margin+i%movesPerRow*2, movesRow+1+i/movesPerRow, strconv.Itoa(column), coinOf(v, game.Seat(i%2)).style)
	}
}

// drawStatus tells the viewer which player they are and how the game stands.
func drawStatus(c *screen.Canvas, v *connect4.View, me game.Seat, resigning bool) {
	if me != game.Watcher {
		c.Text(nameColumn+screen.Width(v.Players[me].Name)+1, playerRow(me), "(you)", screen.Faint)
	}
	say := func(style screen.Style, parts ...string) {
		x := margin
		for _, part := range parts {
			x = c.Text(x, statusRow, part, style)
		}
	}
	switch {
	case v.End == connect4.BoardFull:
		say(screen.Warning, "The board is full: a draw.")
	case v.Over(): // The winner is starred, and the result card has the words.
	case resigning:
		say(screen.Warning.With(screen.Reverse), " Resign this game? y/n ")
	case me == v.Mover():
		say(screen.Good.With(screen.Reverse), " Your turn ")
	default:
		say(screen.Plain, v.Turn, " to move")
	}
}

// drawClock draws the mover's time, and returns how soon it will look different.
func drawClock(c *screen.Canvas, v *connect4.View, sinceMove time.Duration) time.Duration {
	if v.Clock == 0 || v.Over() {
		return 0
	}
	seconds := max(v.Clock-int(sinceMove/time.Second), 0)
	style := coinOf(v, v.Mover()).style
	digits := screen.Plain
	if left := time.Duration(seconds) * time.Second; left <= hurry && seconds*2 <= v.Clock {
		digits = screen.Bad.With(screen.Reverse)
	}

	y := playerRow(v.Mover()) + 1
	lit := (seconds*clockWidth + v.Clock - 1) / v.Clock
	c.Sub(nameColumn, y, lit, 1).Fill('━', style)
	c.Sub(nameColumn+lit, y, clockWidth-lit, 1).Fill('·', screen.Faint)
	x := c.Text(nameColumn+clockWidth+1, y, strconv.Itoa(seconds/60), digits)
	x = c.Text(x, y, ":", digits)
	x = c.Text(x, y, strconv.Itoa(seconds%60/10), digits)
	c.Text(x, y, strconv.Itoa(seconds%10), digits)

	if seconds == 0 {
		return 0
	}
	return time.Second - sinceMove%time.Second
}
