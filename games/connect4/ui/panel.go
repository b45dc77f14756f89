package ui

import (
	"image"
	"strconv"
	"time"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// The rows of a panel beside the rack, under the two players.
const statusRow, movesRow = 8, 10

const margin = 2

// A panel shows the players, their clock and how the game stands. Folded under
// the rack, it has one row for each.
type panel struct {
	*screen.Canvas
	rack rack
}

func newPanel(c *screen.Canvas, r rack) panel {
	return panel{c.Sub(r.panel.Min.X, r.panel.Min.Y, r.panel.Dx(), r.panel.Dy()), r}
}

// name returns where a player's name starts.
func (p panel) name(seat game.Seat) image.Point {
	if p.rack.folded {
		return image.Pt(margin+2, 1+int(seat))
	}
	return image.Pt(margin+7, 1+3*int(seat))
}

// detail returns the space for a player's clock, or for how they fared.
func (p panel) detail(seat game.Seat) (x, y, width int) {
	const nameWidth = 17
	w, _ := p.Size()
	at := p.name(seat).Add(image.Pt(0, 1))
	if p.rack.folded {
		at = p.name(seat).Add(image.Pt(nameWidth, 0))
	}
	return at.X, at.Y, w - at.X - 1
}

func (p panel) drawPlayers() {
	v := p.rack.view
	for seat := range game.Seat(len(v.Players)) {
		at, k, name := p.name(seat), coinOf(v, seat), v.Players[seat].Name
		switch badge := image.Pt(margin, at.Y); {
		case p.rack.folded:
			p.Text(margin, at.Y, k.emblem, k.style())
		case p.rack.printed:
			medium.print(p.Canvas, badge, k)
		default:
			medium.paint(p.Canvas, badge, k, 0)
		}
		p.Text(at.X, at.Y, name, screen.Strong)
		switch x, y, _ := p.detail(seat); {
		case name == v.Turn:
			p.Text(0, at.Y, "▶", k.style())
		case name == v.Winner:
			p.Text(x, y, "★ winner", screen.Good)
		case v.Over():
			p.Text(x, y, v.Forfeit(), screen.Faint)
		}
	}
}

// drawMoves lists as many of the latest moves as there is room for.
func (p panel) drawMoves() {
	v := p.rack.view
	w, h := p.Size()
	perRow, rows := (w-margin)/4*2, h-movesRow-1
	if len(v.Moves) == 0 || rows < 1 {
		return
	}
	p.Text(margin, movesRow, "Moves", screen.Faint)
	first := max(0, (len(v.Moves)+perRow-1)/perRow-rows) * perRow
	for i, column := range v.Moves[first:] {
		p.Text(margin+i%perRow*2, movesRow+1+i/perRow, strconv.Itoa(column), coinOf(v, game.Seat(i%2)).style())
	}
}

// say writes the line that tells how the game stands.
func (p panel) say(style screen.Style, parts ...string) {
	x, y := margin, statusRow
	if p.rack.folded {
		y = foldedHeight - 1
	}
	for _, part := range parts {
		x = p.Text(x, y, part, style)
	}
}

// drawStatus tells the viewer which player they are and how the game stands.
func (p panel) drawStatus(me game.Seat, resigning bool) {
	const you = "(you)"
	v := p.rack.view
	if me != game.Watcher {
		at := p.name(me).Add(image.Pt(screen.Width(v.Players[me].Name)+1, 0))
		if x, _, _ := p.detail(me); !p.rack.folded || at.X+len(you) < x {
			p.Text(at.X, at.Y, you, screen.Faint)
		} else {
			p.Text(p.name(me).X, at.Y, v.Players[me].Name, screen.Strong.With(screen.Underline))
		}
	}
	switch {
	case v.End == connect4.BoardFull:
		p.say(screen.Warning, "The board is full: a draw.")
	case v.Over(): // The winner is starred, and the result card has the words.
	case resigning:
		p.say(screen.Warning.With(screen.Reverse), " Resign this game? y/n ")
	case v.WinIn > 0:
		p.say(screen.Good.With(screen.Reverse), " Connect four: ", text.Count(v.MovesLeft(), "move"), " left ")
	case me == v.Mover():
		p.say(screen.Good.With(screen.Reverse), " Your turn ")
	default:
		p.say(screen.Plain, v.Turn, " to move")
	}
}

// drawClock draws the mover's time, and returns how soon it will look different.
func (p panel) drawClock(sinceMove time.Duration) time.Duration {
	v := p.rack.view
	if v.Clock == 0 || v.Over() {
		return 0
	}
	seconds := max(v.Clock-int(sinceMove/time.Second), 0)
	p.drawTime(v.Mover(), seconds, v.Clock)
	if seconds == 0 {
		return 0
	}
	return time.Second - sinceMove%time.Second
}

// drawClocks draws both players' time for the game, if they have one, and returns
// how soon it will look different.
func (p panel) drawClocks(now time.Duration) (next time.Duration) {
	v := p.rack.view
	if v.Clocks == nil || v.Over() {
		return 0
	}
	full := int(max(v.Clocks.Base, v.Clocks.Increment).Duration()/time.Second) + 1
	for seat := range game.Seat(len(v.Players)) {
		left := v.Clocks.Remaining(seat, now)
		p.drawTime(seat, int((left+time.Second-1)/time.Second), full)
		if v.Clocks.Running && seat == v.Mover() && left > 0 {
			next = (left-1)%time.Second + 1
		}
	}
	return next
}

// drawTime draws the seconds that a player has left, and a bar of their share of full.
func (p panel) drawTime(seat game.Seat, seconds, full int) {
	const digitsWidth = 7
	digits := screen.Plain
	if left := time.Duration(seconds) * time.Second; left <= clock.Hurry && seconds*2 <= full {
		digits = screen.Bad.With(screen.Reverse)
	}
	x, y, w := p.detail(seat)
	w -= digitsWidth
	lit := min((seconds*w+full-1)/full, w)
	p.Sub(x, y, lit, 1).Fill('━', coinOf(p.rack.view, seat).style())
	p.Sub(x+lit, y, w-lit, 1).Fill('·', screen.Faint)
	x = p.Text(x+w+1, y, strconv.Itoa(seconds/60), digits)
	x = p.Text(x, y, ":", digits)
	x = p.Text(x, y, strconv.Itoa(seconds%60/10), digits)
	p.Text(x, y, strconv.Itoa(seconds%10), digits)
}
