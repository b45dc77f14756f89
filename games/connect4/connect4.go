// Package connect4 is Connect 4: its rules, bots, solver and post-game review.
package connect4

import (
	"slices"
	"time"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
)

const version = 1

// Game declares Connect 4.
var Game = &game.Def{
	ID:    "connect4",
	Title: "Connect 4",
	Blurb: "Drop coins, line up four",
	Rules: []string{
		"Take turns to drop a coin into a column. The first to line up four, across, upright or on a slant, wins. A full board is a draw.",
		"Aim with ← and → and drop with Enter, or press the column's number.",
		"Press r to resign. Leaving, or running out the clock, also loses the game.",
		"After a game on the 7x6 board, the replay shows the move that threw it away, and a better one.",
	},
	Version: version,
	Options: []game.Option{
		{Name: "size", Help: "columns by rows", Default: "7x6", Choices: []string{"7x6", "8x7", "9x7"}},
		{Name: "colour", Aliases: []string{"color"}, Help: "your coins", Default: colours[0], Choices: colours, Personal: true},
		{
			Name: "clock", Help: "seconds a move, or minutes+seconds; 0 for none", Default: "60", Exact: true,
			Choices: []string{"0", "10", "30", "60", "120", "300", "1+1", "3+2"}, Max: 3600, Parse: clock.Standard, Syntax: clock.Syntax,
		},
	},
	Plan: func(o game.Options) game.Plan {
		return game.Plan{
			MinSeats: 2, MaxSeats: 2,
			Wait: 5 * time.Second, Grace: time.Minute,
			Vetted: true, Durable: true, Rated: true, Timed: clock.New(o["clock"], 0) != nil,
		}
	},
	New:     newMatch,
	Bot:     newBot,
	Review:  review,
	Analyse: analyse,
	Export:  export,

	Narrator: narrator,
	Daily:    daily,
	Party:    party,
	Study:    game.Study{Untimed: game.Options{"clock": clock.None}, Position: position, AsGood: asGood},
	Trophies: slices.Concat(game.BotTrophies(), game.StreakTrophies()),
}

var colours = []string{"red", "yellow", "green", "blue", "magenta", "cyan"}

// classic is the only shape that the solver knows.
var classic = board.NewShape(7, 6)

// shapes holds the shape for each value of the size option.
var shapes = map[string]*board.Shape{
	"7x6": classic,
	"8x7": board.NewShape(8, 7),
	"9x7": board.NewShape(9, 7),
}
