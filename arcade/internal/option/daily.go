package option

import (
	"time"

	"ssharcade/games/game"
)

// daily marks a try at a daily challenge.
var daily = own{
	Option: game.Option{Name: game.TaskOption},
	plan: func(p *game.Plan) {
		*p = game.Plan{MinSeats: 1, MaxSeats: 1, Grace: 24 * time.Hour, RealTime: p.RealTime, Durable: true, Unrated: "it is the daily challenge"}
	},
}
