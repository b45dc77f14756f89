package page

import (
	"fmt"
	"image"
	"sync"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A Catalogue is an arcade's name and games, ready to draw. All connections
// share one, and it is safe for concurrent use.
type Catalogue struct {
	Name, Motd string
	Title      widget.Title
	Cabinets   []*Cabinet
}

// NewCatalogue draws the title and each game's card.
func NewCatalogue(name, motd string, cabinets []screen.Cabinet) *Catalogue {
	s := &Catalogue{Name: name, Motd: motd, Title: widget.NewTitle(name)}
	for _, c := range cabinets {
		s.Cabinets = append(s.Cabinets, &Cabinet{c, widget.NewCard(c), sync.OnceValue(func() screen.Layout { return smallestLayout(c) })})
	}
	return s
}

// Cabinet returns the cabinet of the game with the given ID, or nil.
func (s *Catalogue) Cabinet(id string) *Cabinet {
	for _, c := range s.Cabinets {
		if c.Game.ID == id {
			return c
		}
	}
	return nil
}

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
		setup.Dealt = def.Deal(setup, nil)
		l := screen.Layout{Width: screen.TableWidth, Height: screen.TableHeight}
		if state, err := def.New(setup); err == nil {
			l = cab.NewTable().Layout(screen.Scene{View: state.View(game.Watcher), Seat: game.Watcher, Space: image.Pt(1, 1)})
		}
		least.Width, least.Height = max(least.Width, l.Width), max(least.Height, l.Height)
	}
	return least
}

// Fits reports whether a window is large enough for the game.
func (cab *Cabinet) Fits(window image.Point) bool {
	if window.X >= screen.TableWidth && window.Y >= screen.TableHeight+ChromeRows {
		return true
	}
	l := cab.Smallest()
	return window.X >= l.Width && window.Y >= l.Height+ChromeRows
}

// A Cabinet is a game of the catalogue with its card.
type Cabinet struct {
	screen.Cabinet
	Card widget.Card
	// Smallest returns the game's smallest layout.
	Smallest func() screen.Layout
}
