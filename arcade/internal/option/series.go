package option

import (
	"errors"

	"ssharcade/games/game"
)

// FirstTo is the name of the option that makes a series.
const FirstTo = "first-to"

var firstTo = own{
	Option: game.Option{
		Name: FirstTo, Help: "the wins that take a series, whose matches follow by themselves",
		Default: "off", Choices: []string{"off", "2", "3", "5"}, Min: 1, Max: 20, Exact: true,
	},
	suits: func(p game.Plan) bool { return p.MaxSeats > 1 && !p.DropIn },
	needs: "matches among two or more that have an end",
	implies: func(def *game.Def, chosen game.Options) error {
		if MoveTime(def, chosen) != 0 {
			return errors.New("a series is played live: leave out days or first-to")
		}
		return nil
	},
	plan: func(p *game.Plan) { p.MinSeats, p.Queue = max(2, p.MinSeats), false },
}
