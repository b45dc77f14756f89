package main

import (
	"fmt"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
)

var cabinet = screen.Cabinet{
	Game:     nim,
	Accent:   screen.Orange,
	Art:      func(c *screen.Canvas) { c.Centre(1, "| | | | |", screen.Strong) },
	NewTable: func() screen.Table { return table{} },
}

// A table draws a match for one viewer and turns their keys into moves.
type table struct{}

func (table) Layout(screen.Scene) screen.Layout {
	return screen.Layout{Width: 40, Height: 15, Result: image.Pt(20, 10)}
}

func (table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := s.View.(*view)
	c.Centre(1, strings.Repeat("| ", v.Sticks), screen.Strong)
	c.Centre(3, fmt.Sprint(v.Sticks, " left"), screen.Faint)
	if v.Turn == s.Seat && v.Sticks > 0 {
		c.Centre(7, "Your turn", screen.Accent)
	}
	return 0 // Nothing moves until the view changes.
}

func (table) Input(msg tea.Msg, _ screen.Scene) (move string, used bool) {
	if key, ok := msg.(tea.KeyPressMsg); ok && key.Code >= '1' && key.Code <= '3' {
		return string(key.Code), true
	}
	return "", false
}

func (table) Hints(screen.Scene) []screen.Hint {
	return []screen.Hint{{Key: "1-3", Does: "take sticks"}}
}
