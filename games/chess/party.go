package chess

import (
	"time"

	"ssharcade/games/game"
)

var party = &game.Party{
	Options: func(int) game.Options { return game.Options{"clock": "2+1"} },
	Length:  5 * time.Minute,
	Card: [2]string{
		"Checkmate the other king.",
		"You have two minutes in all, and a second more for each move.",
	},
	Controls:  "Pick a piece and its square with arrows and Enter, or type e4.",
	Touch:     "Tap a piece, then its square.",
	OnRequest: true,
}
