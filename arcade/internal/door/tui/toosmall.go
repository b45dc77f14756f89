package tui

import (
	"errors"
	"fmt"
	"image"

	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// smallestLayout asks a game's table for the least space in which it can show a
// match, whichever of its options is chosen.
func smallestLayout(cab screen.Cabinet) (least screen.Layout) {
	def := cab.Game
	choices := []game.Options{nil}
	for _, o := range def.Options {
		for _, value := range o.Choices {
			choices = append(choices, game.Options{o.Name: value})
		}
	}
	for _, chosen := range choices {
		setup := game.Setup{Options: def.RoomOptions(chosen)}
		if plan := def.Plan(setup.Options); !plan.DropIn {
			for seat := range max(1, plan.MinSeats) {
				name := fmt.Sprint("player", seat)
				setup.Players = append(setup.Players, game.Player{ID: name, Name: name})
			}
		}
		l := screen.Layout{Width: screen.TableWidth, Height: screen.TableHeight}
		if state, err := def.New(setup); err == nil {
			l = cab.NewTable().Layout(screen.Scene{View: state.View(game.Watcher), Seat: game.Watcher, Space: image.Pt(1, 1)})
		}
		least.Width, least.Height = max(least.Width, l.Width), max(least.Height, l.Height)
	}
	return least
}

// fits reports whether a window is large enough for the game.
func (cab *cabinet) fits(window image.Point) bool {
	if window.X >= screen.TableWidth && window.Y >= screen.TableHeight+chromeRows {
		return true
	}
	l := cab.smallest()
	return window.X >= l.Width && window.Y >= l.Height+chromeRows
}

// resize notes the window's size, and tells the arcade not to seat the player
// at a game that it is too small for.
func (a *app) resize(window image.Point) {
	if window == a.window {
		return
	}
	a.window = window
	refusals := map[string]error{}
	for _, cab := range a.cabinets {
		if !cab.fits(window) {
			refusals[cab.Game.ID] = errors.New(tooSmall(cab.Game, cab.smallest(), window))
		}
	}
	a.env.Session.CannotShow(refusals)
}

func tooSmall(def *game.Def, l screen.Layout, window image.Point) string {
	return fmt.Sprintf("%s needs a window of %dx%d, and this one is %dx%d. Make it larger, or the font smaller.",
		def.Title, l.Width, l.Height+chromeRows, window.X, window.Y)
}

func enlarge(l screen.Layout) string {
	return fmt.Sprintf("Enlarge the window to %dx%d", l.Width, l.Height+chromeRows)
}

// drawCropped shows as much of a table as a window can that has shrunk in the
// middle of a match, so that the player can still play on.
func (p *matchPage) drawCropped(a *app, c *screen.Canvas, scene screen.Scene, layout screen.Layout) {
	whole := screen.NewCanvas(layout.Width, layout.Height)
	p.cab.DrawShared(whole, scene.View, layout)
	if changes := p.table.Draw(whole, scene); !scene.Stopped {
		a.redrawIn(changes)
	}
	last := a.window.Y - 1
	top := 0
	if layout.Prompt { // What is typed is at the foot.
		top = min(0, last-layout.Height)
	}
	c.Sub(0, 0, a.window.X, last).Paste((a.window.X-layout.Width)/2, top, whole)
	c.Centre(last, enlarge(p.cab.smallest()), screen.Warning)
}
