// Package ui draws Guess and reads its keys.
package ui

import (
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/guess"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// Cabinet is Guess's line in the catalogue.
var Cabinet = screen.Cabinet{
	Game:     guess.Game,
	Accent:   screen.Violet,
	Art:      drawArt,
	NewTable: func() screen.Table { return &tables{classic: table{cursor: guess.Highest / 2}} },
}

func drawArt(c *screen.Canvas) {
	for i, card := range [...]struct {
		face, clue string
		colour     screen.Color
	}{
		{"2", "→", smallerColour},
		{"?", "", secretColour},
		{"7", "←", biggerColour},
	} {
		style := screen.Style{Fg: card.colour}
		place := c.Sub(5*i, 0, 5, screen.ArtHeight)
		place.Sub(0, 0, 5, 3).Box("", style).Centre(0, card.face, style.With(screen.Bold))
		place.Centre(3, card.clue, style)
	}
}

// tables is one viewer's screen: the table for whichever mode a scene is of.
type tables struct {
	classic table
	code    codeTable
}

func (t *tables) of(s screen.Scene) screen.Table {
	if _, ok := s.View.(*guess.CodeView); ok {
		return &t.code
	}
	return &t.classic
}

func (t *tables) Layout(s screen.Scene) screen.Layout                 { return t.of(s).Layout(s) }
func (t *tables) Draw(c *screen.Canvas, s screen.Scene) time.Duration { return t.of(s).Draw(c, s) }
func (t *tables) Input(msg tea.Msg, s screen.Scene) (string, bool)    { return t.of(s).Input(msg, s) }
func (t *tables) Hints(s screen.Scene) []screen.Hint                  { return t.of(s).Hints(s) }

// A table is one viewer's screen of a classic round.
type table struct {
	// cursor is where the arrows last left the choice.
	cursor int
}

// choice is the digit that Enter guesses: the possible one nearest the cursor.
func (t *table) choice(v *guess.View) int { return min(max(t.cursor, v.Low), v.High) }

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		return text.Clean(msg.Content), true
	case tea.KeyPressMsg:
		return t.press(msg, s)
	}
	return "", false
}

func (t *table) press(key tea.KeyPressMsg, s screen.Scene) (move string, used bool) {
	v := s.View.(*guess.View)
	// Someone who is done needs Enter and the letters for the arcade's menu.
	if !v.Playing(s.Seat) && !unicode.IsDigit(key.Code) {
		return "", false
	}
	switch key.Code {
	case tea.KeyLeft, tea.KeyDown:
		t.cursor = max(t.choice(v)-1, v.Low)
		return "", true
	case tea.KeyRight, tea.KeyUp:
		t.cursor = min(t.choice(v)+1, v.High)
		return "", true
	case tea.KeyEnter, tea.KeyKpEnter:
		return digit(t.choice(v)), true
	}
	// Any character but the arcade's own is a move, so that the rules can say
	// what is wrong with it.
	typed := text.Clean(key.Text)
	if typed == "" || typed == "/" || typed == "?" || typed == "t" {
		return "", false
	}
	return typed, true
}

var hints = []screen.Hint{
	{Key: "←→", Does: "choose"},
	{Key: "enter/0-9", Does: "guess"},
	{Key: "e", Does: "exit round"},
}

func (*table) Hints(s screen.Scene) []screen.Hint {
	if s.View.(*guess.View).Playing(s.Seat) {
		return hints
	}
	return nil
}
