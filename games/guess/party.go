package guess

import (
	"strconv"
	"time"

	"ssharcade/games/game"
)

var party = &game.Party{
	Options: func(players int) game.Options {
		return game.Options{"players": strconv.Itoa(min(players, maxPlayers)), "mode": codeMode}
	},
	Length: 3 * time.Minute,
	Card: [2]string{
		"Crack a code of four different digits in the fewest guesses.",
		"Exact digits are in the right place, and near ones in the wrong one.",
	},
	Controls: "Type four digits and press Enter.",
	Touch:    "Tap four digits, then enter.",
}
