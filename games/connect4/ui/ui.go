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
	Game:     connect4.Game,
	Accent:   screen.Yellow,
	Art:      drawArt,
	Board:    drawShared,
	NewTable: func() screen.Table { return new(table) },
}

func drawArt(c *screen.Canvas) {
	red, yellow := coin{solid, screen.Style{Fg: screen.Red}}, coin{ring, screen.Style{Fg: gold}}
	yellow.draw(c, image.Pt(0, 2))
	red.draw(c, image.Pt(4, 2))
	yellow.draw(c, image.Pt(8, 2))
	red.draw(c, image.Pt(12, 2))
	yellow.draw(c, image.Pt(4, 0))
	red.draw(c, image.Pt(8, 0))
}

// drawShared draws what is the same for everyone.
func drawShared(c *screen.Canvas, view game.View) {
	v := view.(*connect4.View)
	newRack(v).draw(c)
	drawPlayers(panel(c), v)
	drawMoves(panel(c), v)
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

func (*table) Layout(screen.Scene) screen.Layout {
	return screen.Layout{
		Width:  screen.TableWidth,
		Height: screen.TableHeight,
		Result: image.Pt(panelLeft+screen.ResultWidth/2, resultRow),
	}
}

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*connect4.View)
	r := newRack(v)
	if s.Seat != game.Watcher && !v.Over() {
		r.drawAim(c, t.column(v), s.Seat)
	}
	sinceMove := max(s.Now-time.Duration(v.MovedAt)*time.Millisecond, 0)
	drawStatus(panel(c), v, s.Seat, t.resigning)
	next := drawClock(panel(c), v, sinceMove)

	switch {
	case s.Note != nil:
		r.drawNote(c, s.Note)
	case !s.Stopped && r.drawFall(c, sinceMove):
		next = fallFrame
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
