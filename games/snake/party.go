package snake

import (
	"strconv"
	"time"

	"ssharcade/games/game"
)

var party = &game.Party{
	Options: func(players int) game.Options { return game.Options{"players": strconv.Itoa(min(players, MaxPlayers))} },
	Length:  2 * time.Minute,
	Card: [2]string{
		"Steer your snake to the food, and keep clear of walls and snakes.",
		"The last one alive wins.",
	},
	NeedsScreen: true,
}
