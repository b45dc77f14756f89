// Package ui draws Sketch, and reads its keys and the mouse.
package ui

import (
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/sketch"
)

// Cabinet is Sketch's line in the catalogue.
var Cabinet = screen.Cabinet{
	Game:     sketch.Game,
	Accent:   screen.Orange,
	Art:      drawArt,
	Paint:    paint,
	NewTable: func() screen.Table { return new(table) },
}

// A table is one viewer's screen. It begins afresh with each round.
type table struct {
	round   int
	field   *screen.Field
	choice  int
	tools   tools
	refusal string
	drawn   stamp
}

// A stamp is all that the own layer of anyone but the drawer depends on.
type stamp struct {
	board                   *sketch.Board
	lastLine, left, ignored int
}

func stampOf(s screen.Scene) stamp {
	v := s.View.(*sketch.View)
	st := stamp{board: v.Board, left: seconds(v.Left(s.Now)), ignored: len(s.Ignored)}
	if n := len(v.Lines); n > 0 {
		st.lastLine = v.Lines[n-1].Seq
	}
	return st
}

func seconds(d time.Duration) int { return int((d + time.Second - 1) / time.Second) }

// sync returns the scene's view, having caught up with its round.
func (t *table) sync(s screen.Scene) *sketch.View {
	v := s.View.(*sketch.View)
	if t.round != v.Round {
		*t = table{round: v.Round, field: screen.NewField(sketch.MaxLine), tools: newTools()}
	}
	return v
}

func drawing(v *sketch.View, seat game.Seat) bool {
	return v.Step == sketch.Draw && seat == v.DrawerSeat
}

func (*table) Layout(s screen.Scene) screen.Layout { return layoutOf(s) }

// Unchanged implements [screen.Steady], so that a stroke costs a viewer only its cells.
func (t *table) Unchanged(s screen.Scene) bool {
	return t.drawn == stampOf(s) && !drawing(s.View.(*sketch.View), s.Seat)
}

// Refused implements [screen.Prompter].
func (t *table) Refused(_, reason string, _ screen.Scene) { t.refusal, t.drawn = reason, stamp{} }

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	v := t.sync(s)
	t.refusal, t.drawn = "", stamp{}
	key, pressed := msg.(tea.KeyPressMsg)
	switch {
	case s.Seat != v.DrawerSeat:
		return t.typed(msg, key.String())
	case !pressed:
		return "", false
	case v.Step == sketch.Choose:
		return t.choose(key.String(), len(v.Choices))
	}
	move, used = t.tools.press(key, scaleOf(geometryOf(layoutOf(s).Variant).paper))
	if v.Step != sketch.Draw {
		return "", used
	}
	return move, used
}

func (t *table) typed(msg tea.Msg, key string) (move string, used bool) {
	switch line := strings.TrimSpace(t.field.Value()); {
	case key == "esc", key == "pgup", line == "" && (key == "/" || key == "?"):
		return "", false
	case key == "enter":
		t.field.Set("")
		return line, true
	}
	t.field.Update(msg)
	return "", true
}

func (t *table) choose(key string, choices int) (move string, used bool) {
	switch key {
	case "1", "2", "3":
		return key, true
	case "enter", "space":
		return strconv.Itoa(t.choice + 1), true
	case "up", "left":
		t.choice = max(t.choice-1, 0)
	case "down", "right":
		t.choice = min(t.choice+1, choices-1)
	default:
		return "", false
	}
	return "", true
}

// Point implements [screen.Clickable]. Only the paper is a region: all else stands for a key.
func (t *table) Point(p screen.Pointer, s screen.Scene) (move string, used bool) {
	if !drawing(t.sync(s), s.Seat) {
		return "", false
	}
	t.refusal = ""
	return t.tools.point(p, geometryOf(layoutOf(s).Variant).paper), true
}

var (
	chooseHints = []screen.Hint{{Key: "1-3", Does: "choose"}}
	guessHints  = []screen.Hint{{Key: "enter", Does: "guess"}, {Key: "/", Does: "command"}, {Key: "?", Does: "rules"}}
	talkHints   = append([]screen.Hint{{Key: "enter", Does: "say"}}, guessHints[1:]...)
	drawHints   = []screen.Hint{{Key: "←↑↓→", Does: "move"}, {Key: "space", Does: "pen"}, {Key: "1-8", Does: "colour"}, {Key: "b", Does: "brush"}}
)

func (*table) Hints(s screen.Scene) []screen.Hint {
	switch v := s.View.(*sketch.View); {
	case s.Seat == game.Watcher:
		return nil
	case v.Choices != nil:
		return chooseHints
	case s.Seat == v.DrawerSeat:
		return drawHints
	case v.Step == sketch.Draw && v.Word == "":
		return guessHints
	}
	return talkHints
}
