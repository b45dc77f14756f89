// Package ui draws Snake and reads its keys.
//
// A tick is sent to every viewer, so the picture is made to change little and
// cheaply: only a snake's head, neck and tail differ from one tick to the next,
// and at the usual size they are ASCII, in one style.
package ui

import (
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// Cabinet is Snake's line in the catalogue.
var Cabinet = screen.Cabinet{
	Game:     snake.Game,
	Accent:   screen.Green,
	Art:      drawArt,
	Paint:    paint,
	NewTable: func() screen.Table { return new(table) },
}

func drawArt(c *screen.Canvas) {
	c.Text(1, 0, "         >", solid(0))
	c.Text(1, 1, "  ", solid(0))
	c.Text(1, 2, "      ", solid(0))
	c.Text(13, 0, foodGlyph, screen.Style{Fg: foodColour})
	c.Text(9, 2, "<     ", solid(1))
}

// A table is one viewer's layer.
type table struct {
	// Only the one for the match's board is used.
	box    boxTable
	camera camera
	drawn  marks
}

func (t *table) Layout(s screen.Scene) screen.Layout {
	if v := s.View.(*snake.View); v.Large {
		return t.camera.layout(s, v)
	}
	return t.box.layout(s)
}

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	if t.drawn = t.marks(s); t.drawn.rows > 0 {
		t.drawn.drawStrip(c)
	} else {
		t.drawn.drawOnBox(c)
	}
	return 0
}

func (t *table) Unchanged(s screen.Scene) bool { return t.drawn == t.marks(s) }

// steered returns the direction that a key stands for, if any.
func steered(key tea.KeyPressMsg) (d snake.Direction, ok bool) {
	switch unicode.ToLower(key.Code) {
	case tea.KeyUp, 'w', 'k':
		d = snake.Up
	case tea.KeyRight, 'd', 'l':
		d = snake.Right
	case tea.KeyDown, 's', 'j':
		d = snake.Down
	case tea.KeyLeft, 'a', 'h':
		d = snake.Left
	default:
		return 0, false
	}
	return d, key.Mod&(tea.ModCtrl|tea.ModAlt) == 0
}

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	key, _ := msg.(tea.KeyPressMsg)
	v := s.View.(*snake.View)
	if d, ok := steered(key); ok && v.Large {
		move = d.String()
	} else if ok {
		move = t.box.variant(s).turnHeading(d).String()
	}
	if v.Mode == snake.Wilds && key.Code == tea.KeySpace {
		move = snake.Boost
	}
	if me := v.Snake(s.Seat); me == nil || !me.Alive {
		return "", move != ""
	}
	return move, move != ""
}

var (
	steering = []screen.Hint{{Key: "←↑↓→/wasd/hjkl", Does: "steer"}}
	// These are shorter, so that the smallest window has room for the boost.
	roaming = []screen.Hint{{Key: "←↑↓→/wasd", Does: "steer"}, {Key: "space", Does: "boost"}}
)

func (*table) Hints(s screen.Scene) []screen.Hint {
	v := s.View.(*snake.View)
	if v.Mode == snake.Wilds {
		return roaming
	}
	if me := v.Snake(s.Seat); me == nil || v.Over || !me.Alive && !v.Respawns {
		return nil
	}
	return steering
}
