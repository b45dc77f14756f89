// Package ui draws Connect 4 and turns keys into its moves.
package ui

import (
	"image"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/connect4"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// Cabinet is Connect 4's place in the arcade.
var Cabinet = screen.Cabinet{
	Game:         connect4.Game,
	Accent:       screen.Yellow,
	Art:          drawArt,
	Board:        func(c *screen.Canvas, v game.View) { drawShared(c, v, painted) },
	BoardVariant: drawShared,
	NewTable:     func() screen.Table { return new(table) },
}

func drawArt(c *screen.Canvas) {
	const frame = blueFrame
	c.Sub(1, 0, 14, screen.ArtHeight).Fill(' ', screen.Style{Bg: frame})
	red, yellow := coins["red"], coins["yellow"]
	for i, k := range [...]coin{{}, red, {}, yellow, red, yellow} {
		small.paint(c, image.Pt(2+i%3*4, i/3*2), k, frame)
	}
}

// drawShared draws what is the same for everyone.
func drawShared(c *screen.Canvas, view game.View, variant int) {
	r := newRack(c, view.(*connect4.View), variant)
	r.draw(c)
	p := newPanel(c, r)
	p.drawPlayers()
	p.drawMoves()
}

// A table is one viewer's state.
type table struct {
	// aim is how far the player's next coin is to the right of the middle column.
	aim int
	// resigning is set while the player is asked whether to resign.
	resigning bool
}

// column returns the column aimed at, counted from 1.
func (t *table) column(v *connect4.View) int { return middle(v) + t.aim }

// aimAt aims at a column, or at the nearest that there is.
func (t *table) aimAt(column int, v *connect4.View) {
	t.aim = min(max(column, 1), v.Columns) - middle(v)
}

func middle(v *connect4.View) int { return (v.Columns + 1) / 2 }

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*connect4.View)
	r := newRack(c, v, variantFor(s.Settings))
	p := newPanel(c, r)
	if s.Earlier {
		p.say(screen.Warning.With(screen.Reverse), " An earlier position ")
		return 0
	}
	if s.Seat != game.Watcher && !v.Over() {
		r.drawAim(c, t.column(v), s.Seat)
		r.markColumns(c)
	}
	sinceMove := max(s.Now-time.Duration(v.MovedAt)*time.Millisecond, 0)
	next := max(p.drawClock(sinceMove), p.drawClocks(s.Now))
	if s.Note != nil && r.drawNote(c, s.Note) {
		p.say(screen.Bad.With(screen.Reverse), " oops: ", s.Note.Better, " was the move ")
		return next
	}
	p.drawStatus(s.Seat, t.resigning)
	if !s.Stopped && r.drawFall(c, sinceMove) {
		return fallFrame
	}
	return next
}

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return "", false
	}
	key := press.String()
	if t.resigning {
		t.resigning = false
		if key == "y" || key == "Y" {
			return "resign", true
		}
		return "", true
	}

	// Moves that cannot be made are passed on too: the rules give the reason.
	v := s.View.(*connect4.View)
	switch key {
	case "left", "h", "H", "a", "A":
		t.aimAt(t.column(v)-1, v)
	case "right", "l", "L", "d", "D":
		t.aimAt(t.column(v)+1, v)
	case "enter", "space", "down", "j", "J", "s", "S":
		move = strconv.Itoa(t.column(v))
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		if column := int(key[0] - '0'); 1 <= column && column <= v.Columns {
			t.aimAt(column, v)
		}
		move = key
	case "r", "R":
		t.resigning = true
	default:
		return "", false
	}
	return move, true
}

func (t *table) Hints(s screen.Scene) []screen.Hint {
	v := s.View.(*connect4.View)
	switch {
	case s.Seat == game.Watcher || v.Over():
		return nil
	case t.resigning:
		return []screen.Hint{{Key: "y", Does: "resign"}, {Key: "n", Does: "play on"}}
	}
	return []screen.Hint{
		{Key: "←→", Does: "aim"},
		{Key: "enter/1-" + strconv.Itoa(v.Columns), Does: "drop"},
		{Key: "r", Does: "resign"},
	}
}
