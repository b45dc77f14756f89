package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/guess"
	"ssharcade/games/screen"
)

func TestACodeIsTypedOrChosen(t *testing.T) {
	special := map[rune]rune{'<': tea.KeyLeft, '>': tea.KeyRight, '!': tea.KeyEnter, '^': tea.KeyBackspace}
	for _, tt := range []struct{ keys, move, shows string }{
		{"", "", "8 guesses left"},
		{"1234!", "1234", "7 guesses left"},
		{"11", "", "You have 1 already"},
		{"123!", "", "A guess is four different digits."},
		{"1239^45!", "1234", "codes left"},
		{">!>!<<!<!!", "0198", "7 guesses left"},
		{"e", "", confirmExit},
		{"e1e", "", confirmExit},
		{"ee", "e", "The code was"},
	} {
		s, err := guess.Game.New(guess.Game.Daily.Make(1).Setup(guess.Game, 1, game.Player{Name: "ada"}))
		if err != nil {
			t.Fatal(err)
		}
		table, moves := Cabinet.NewTable(), ""
		for _, r := range tt.keys {
			key := tea.KeyPressMsg{Code: r, Text: string(r)}
			if code, ok := special[r]; ok {
				key = tea.KeyPressMsg{Code: code}
			}
			if move, _ := table.Input(key, screen.Scene{View: s.View(0)}); move != "" {
				if moves += move; s.Apply(game.Event{Kind: game.Act, Text: move}) != nil {
					t.Errorf("%q: %q was refused", tt.keys, move)
				}
			}
		}
		for _, p := range codePlans {
			got := Cabinet.Picture(table, screen.Scene{View: s.View(0), Space: image.Pt(p.size.X, p.size.Y)}).String()
			if moves != tt.move || !strings.Contains(got, tt.shows) {
				t.Errorf("%q made the move %q, want %q, and %q in\n%s", tt.keys, moves, tt.move, tt.shows, got)
			}
		}
	}
}

func TestAProjectorShowsTheWholeRaceForACode(t *testing.T) {
	setup := game.Setup{Options: guess.Game.RoomOptions(game.Options{"mode": "code", "players": "40"})}
	for i := range 40 {
		setup.Players = append(setup.Players, game.Player{Name: fmt.Sprint("player", 100+i)})
	}
	s, err := guess.Game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	got := Cabinet.Picture(Cabinet.NewTable(), screen.Scene{View: s.View(game.Watcher), Seat: game.Watcher, Space: image.Pt(110, 40)}).String()
	if n := strings.Count(got, "player1"); n != 40 {
		t.Errorf("it shows %d players:\n%s", n, got)
	}
}
