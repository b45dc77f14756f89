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

// A puzzle for practice has the options of a daily challenge, and these: its
// level, and the least score that solves it.
const (
	Practice = "practice"
	Par      = "par"
)

var par = own{Option: game.Option{Name: Par}}

var practice = own{
	Option: game.Option{Name: Practice},
	plan:   func(p *game.Plan) { p.Grace, p.Unrated = time.Minute, "it is practice" },
}

// IsPractice reports whether options are those of a puzzle for practice.
func IsPractice(o game.Options) bool { return o[game.TaskOption] != "" && o[Practice] != "" }

// Solved reports whether a score solves the puzzle for practice that has these options.
func Solved(o game.Options, score int) bool { return score >= o.Int(Par) }
