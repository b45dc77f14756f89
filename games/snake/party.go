package snake

import (
	"strconv"
	"time"

	"ssharcade/games/game"
)

var party = &game.Party{
	Options: func(players int) game.Options {
		return game.Options{"players": strconv.Itoa(min(players, MaxCrowd)), "mode": string(Rush)}
	},
	Length: 100 * time.Second,
	Card: [2]string{
		"Steer your snake to the food, and keep clear of walls and snakes.",
		"The best score after 90 seconds wins. A crash costs only 3 seconds.",
	},
	Controls:    "Steer with the arrow keys or WASD.",
	Touch:       "Swipe to steer.",
	NeedsScreen: true,
}
