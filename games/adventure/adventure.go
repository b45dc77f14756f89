// Package adventure is a text adventure in one lasting world, which its players
// share and extend while others are walking in it.
package adventure

import (
	"errors"
	"time"

	"ssharcade/games/game"
)

// Game declares the adventure.
var Game = &game.Def{
	ID:      "adventure",
	Title:   "Adventure",
	Blurb:   "Explore a world, then add to it",
	Version: 1,
	Plan: func(game.Options) game.Plan {
		return game.Plan{DropIn: true, MaxSeats: 10000, Speech: "say", Grace: 20 * time.Second}
	},
	New: func(game.Setup) (game.State, error) { return nil, errors.New("the world is not open yet") },
}
