package gametest

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

func (tr *trial) scene(seat game.Seat) screen.Scene {
	return screen.Scene{View: tr.state.View(seat), Seat: seat, Now: tr.now}
}

func (tr *trial) sceneWithAnySettings(seat game.Seat) screen.Scene {
	scene := tr.scene(seat)
	scene.Settings = everySettings[tr.rng.IntN(len(everySettings))]
	return scene
}

// checkScreens draws the match for everyone who can see it.
func (tr *trial) checkScreens() {
	for _, seat := range tr.viewers() {
		table, scene := tr.cabinet.NewTable(), tr.scene(seat)
		layout := table.Layout(scene)
		if layout.Width > screen.TableWidth || layout.Height > screen.TableHeight {
			tr.Fatalf("the layout %+v does not fit an 80×24 window", layout)
		}
		if _, ok := table.(screen.Prompter); layout.Prompt && !ok || layout.Stretch && tr.cabinet.HasBoard() {
			tr.Fatalf("the layout %+v does not suit its table", layout)
		}
		tr.checkDrawing(table, scene)
	}

	// Trying every size takes longer, so it is done for one viewer, and not every time.
	if viewers := tr.viewers(); tr.state.Status().Over() || tr.rng.IntN(6) == 0 {
		seat := viewers[tr.rng.IntN(len(viewers))]
		tr.checkSizes(tr.cabinet.NewTable(), tr.sceneWithAnySettings(seat))
	}
}

// foreignJunk is typed by players, so a game may show it though ASCII cannot.
const foreignJunk = "世界"

// checkPicture finds something drawn, and all of it fit for an ASCII terminal.
func checkPicture(t *testing.T, c *screen.Canvas, what string) {
	t.Helper()
	picture := c.String()
	if strings.TrimSpace(picture) == "" {
		t.Fatalf("%s is blank", what)
	}
	const notEmoji = '\ufe0e' // It takes no cell, and is not sent to such a terminal.
	for _, r := range picture {
		if r > '~' && r != notEmoji && screen.ASCII(r) == '?' && !strings.ContainsRune(foreignJunk, r) {
			t.Fatalf("%s has %q, which has no ASCII stand-in:\n%s", what, r, picture)
		}
	}
}

// pressKeys plays at a table as a small child would, and returns the moves made.
func pressKeys(rng *rand.Rand, table screen.Table, scene screen.Scene) (moves []string) {
	const letters = "0123456789wasdhjklnqxz "
	words := []string{"look", "north", "south", "east", "west", "take all", "drop all", "say hello", "home", "map"}
	specials := []rune{tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyEnter, tea.KeyTab, tea.KeyBackspace}

	var keys []tea.KeyPressMsg
	typed := func(s string) {
		for _, r := range s {
			keys = append(keys, tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	switch {
	case rng.IntN(2) == 0:
		keys = append(keys, tea.KeyPressMsg{Code: specials[rng.IntN(len(specials))]})
	case table.Layout(scene).Prompt:
		typed(words[rng.IntN(len(words))])
		keys = append(keys, tea.KeyPressMsg{Code: tea.KeyEnter})
	default:
		typed(string(letters[rng.IntN(len(letters))]))
	}
	for _, key := range keys {
		if move, _ := table.Input(key, scene); move != "" {
			moves = append(moves, move)
		}
	}
	return moves
}
