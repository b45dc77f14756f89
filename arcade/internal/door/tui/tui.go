// Package tui is every screen around the games: the lobby, rooms, results,
// records and the player's profile.
//
// Each connection is an app that shows a stack of pages. The bottom page follows
// where the arcade says that the player is; the player opens the others. Pages
// act only by running command lines, so the screen can do just what the other
// doors can. A line runs as a job, off the screen's goroutine.
package tui

import (
	"cmp"
	"errors"
	"sync"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// Config describes the screens of one arcade.
type Config struct {
	// Name is the lobby's title, and Motd the message of the day under it.
	Name, Motd string
	// Cabinets has one for each of the arcade's games, and at least one.
	Cabinets []screen.Cabinet
}

// Screens holds what all connections share. It is safe for concurrent use.
type Screens struct {
	name, motd string
	title      widget.Title
	cabinets   []*cabinet
	frames     widget.Frames
	boards     boards
	indexes    recent[*update.Listing, *roomIndex]
}

// A cabinet is a game of the catalogue with its card.
type cabinet struct {
	screen.Cabinet
	card widget.Card
	// smallest returns the game's smallest layout.
	smallest func() screen.Layout
}

// New returns the screens of an arcade.
func New(cfg Config) *Screens {
	s := &Screens{name: cmp.Or(cfg.Name, "SSH Arcade"), motd: cfg.Motd}
	s.title = widget.NewTitle(s.name)
	for _, c := range cfg.Cabinets {
		s.cabinets = append(s.cabinets, &cabinet{c, widget.NewCard(c), sync.OnceValue(func() screen.Layout { return smallestLayout(c) })})
	}
	return s
}

// Run shows the arcade until the session ends or the player leaves, and returns
// with the terminal restored. It returns nil if the player chose to leave, and
// otherwise the error of [wire.Run].
//
// The player lands where first leads, or in the lobby if it is empty.
// Their settings override look.
func (s *Screens) Run(env command.Env, t wire.Terminal, look wire.Look, first command.Request) error {
	a := newApp(s, env, look)
	defer a.leaveMatch()
	if t.Size.X > 0 && t.Size.Y > 0 {
		a.resize(t.Size)
	}
	if first.Line != "" {
		a.land(first)
	}
	err := wire.Run(env.Session.Context(), t, a, env.Session.Updates())
	if errors.Is(err, wire.ErrInterrupted) || errors.Is(err, people.Goodbye) {
		env.Session.Quit()
		return nil
	}
	return err
}

// cabinet returns the cabinet of the game with the given ID, or nil.
func (s *Screens) cabinet(id string) *cabinet {
	for _, c := range s.cabinets {
		if c.Game.ID == id {
			return c
		}
	}
	return nil
}

func gameTabs(cabinets []*cabinet) []widget.Item {
	tabs := make([]widget.Item, len(cabinets))
	for i, c := range cabinets {
		tabs[i].Label = c.Game.Title
	}
	return tabs
}
