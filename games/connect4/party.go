package connect4

import (
	"time"

	"ssharcade/games/game"
)

var party = &game.Party{
	Options: func(int) game.Options { return game.Options{"clock": "15"} },
	Length:  100 * time.Second,
	Card: [2]string{
		"Take turns to drop a coin. Four in a line wins.",
		"You have 15 seconds for each move.",
	},
	Controls: "Press a column's number, or aim with the arrows and press Enter.",
	Touch:    "Tap a column.",
}
