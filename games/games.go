// Package games is the catalogue: the games that come with SSH Arcade.
package games

import (
	adventure "ssharcade/games/adventure/ui"
	banter "ssharcade/games/banter/ui"
	chess "ssharcade/games/chess/ui"
	connect4 "ssharcade/games/connect4/ui"
	guess "ssharcade/games/guess/ui"
	"ssharcade/games/screen"
	sketch "ssharcade/games/sketch/ui"
	snake "ssharcade/games/snake/ui"
)

// All returns every game, in the order in which the lobby shows them.
func All() []screen.Cabinet {
	return []screen.Cabinet{
		snake.Cabinet,
		connect4.Cabinet,
		guess.Cabinet,
		adventure.Cabinet,
		chess.Cabinet,
		sketch.Cabinet,
		banter.Cabinet,
	}
}
