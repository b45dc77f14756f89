// Package tui is every screen around the games.
package tui

import (
	"errors"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/tui/wire"
	"ssharcade/games/screen"
)

// Config describes the screens of one arcade.
type Config struct {
	Name, Motd string
	Cabinets   []screen.Cabinet
}

// Screens is shared by all connections.
type Screens struct{ cfg Config }

// New returns the screens of an arcade.
func New(cfg Config) *Screens { return &Screens{cfg} }

// Run shows the arcade until the session ends or the player leaves.
func (s *Screens) Run(command.Env, wire.Terminal, wire.Look, string) error {
	return errors.New("the screens are not built yet")
}
