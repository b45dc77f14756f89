// Package tui is every screen around the games: the lobby, rooms, results,
// records and the player's profile.
//
// Each connection is an app that shows a stack of pages. The bottom page follows
// where the arcade says that the player is; the player opens the others. The
// pages are in the folders of package page, and this package joins them: it
// chooses the page for each answer, and has the footer, the prompt and the jobs.
package tui

import (
	"cmp"
	"errors"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/page/home"
	"ssharcade/arcade/internal/door/tui/page/play"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/people"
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
	catalogue *page.Catalogue
	boards    play.Boards
	lobbies   home.Shared
}

// New returns the screens of an arcade.
func New(cfg Config) *Screens {
	return &Screens{catalogue: page.NewCatalogue(cmp.Or(cfg.Name, "SSH Arcade"), cfg.Motd, cfg.Cabinets)}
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
	env.Session.SetBeginner(!a.Now.Me.Named)
	if t.Size.X > 0 && t.Size.Y > 0 {
		a.resize(t.Size)
	}
	if first.Line != "" {
		a.land(first)
	}
	err := wire.Run(env.Session.Context(), t, a, env.Session.Updates())
	switch {
	case errors.Is(err, wire.ErrInterrupted):
		env.Session.Interrupt()
	case errors.Is(err, people.Goodbye):
		env.Session.Quit()
	default:
		return err
	}
	return nil
}
