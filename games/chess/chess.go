// Package chess is chess: its declaration, bots, review, export and narration.
// The laws and the engine are in the packages below it.
package chess

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/games/chess/internal/match"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
)

const version = 1

// Game declares chess.
var Game = &game.Def{
	ID:    "chess",
	Title: "Chess",
	Blurb: "Blitz, or a move a day",
	Rules: []string{
		"Checkmate the other king. All the laws apply. Stalemate, threefold repetition, fifty moves without a capture or a pawn's move, and a position in which neither side can ever mate each draw by themselves.",
		"Point with the arrows and press Enter on a piece to see where it can go, then on the square. Or type a move and press Enter: e4, nf3, Nxf3+, g1f3, 0-0, e8q.",
		"A move made while your opponent thinks is a premove: it is played at once if it is still legal. Esc cancels it.",
		"Tab, or the way down off the board, leads to Draw, Take back and Resign. You can also type draw, undo, resign, accept and decline. A move can be taken back only in a casual game: against a bot or a guest, or with rated=no.",
		"< and > step through the moves so far, and z flips the board.",
		"Clocks start once both have moved, and your link's delay is not charged, up to half a second a move. Running out of time, resigning or leaving loses, unless no series of legal moves lets your opponent mate.",
		"After the game, the replay marks mistakes and plots who stood better, and export gives it as PGN.",
	},
	Version:  version,
	Revision: match.Revision,
	MoveSize: 300,
	Options: []game.Option{
		{
			Name: "clock", Help: "minutes + seconds a move, 0 for no clock", Default: "10+5", Exact: true,
			Choices: []string{clock.None, "1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+20"}, Parse: parseClock, Syntax: clock.Syntax,
		},
		{
			Name: "side", Aliases: []string{"colour", "color"}, Help: "your pieces", Default: "any",
			Choices: []string{"any", "white", "black", "random"}, Sides: [2]string{"white", "black"},
		},
	},
	Modes: []game.Mode{
		timed("Bullet", "1+0"), timed("Blitz", "3+0"), timed("Blitz", "3+2"), timed("Blitz", "5+0"), timed("Blitz", "5+3"),
		timed("Rapid", "10+0"), timed("Rapid", "10+5"), timed("Rapid", "15+10"), timed("Classical", "30+20"),
		{Title: "No clock", Help: "Take as long as you like.", Options: game.Options{"clock": clock.None}},
	},
	Plan: func(o game.Options) game.Plan {
		return game.Plan{
			MinSeats: 2, MaxSeats: 2,
			Wait: 5 * time.Second, Grace: time.Minute,
			Vetted: true, Durable: true, Rated: true, Timed: o["clock"] != clock.None,
		}
	},
	New:      match.New,
	Bot:      newBot,
	Review:   review,
	Analyse:  analyse,
	Export:   export,
	Narrator: narrator,
	Trophies: slices.Concat(game.BotTrophies(), game.StreakTrophies()),
	Daily:    daily,
	Party:    party,
	Study: game.Study{
		Untimed:  game.Options{"clock": clock.None},
		Position: func(v game.View) string { return fmt.Sprint(v.(*match.View).Game.Key) },
		AsGood:   asGood,
	},
}

// timed returns the mode of a usual clock, which is played at the named pace.
func timed(pace, control string) game.Mode {
	minutes, seconds, _ := strings.Cut(control, "+")
	help := pace + ": " + minutes + " min each"
	if seconds != "0" {
		help += ", +" + seconds + " s a move"
	}
	return game.Mode{Title: control, Help: help + ".", Options: game.Options{"clock": control}}
}

// parseClock also takes minutes alone.
func parseClock(value string) (string, bool) {
	if standard, ok := clock.Standard(value); ok {
		return standard, true
	}
	return clock.Standard(value + "+0")
}

// finalView plays a replay to its end.
func finalView(r game.Replay) (*match.View, error) {
	state, err := r.Play(&game.Def{Title: "Chess", Version: version, Revision: match.Revision, New: match.New}, len(r.Events))
	if err != nil {
		return nil, fmt.Errorf("play the game through: %w", err)
	}
	return state.View(game.Watcher).(*match.View), nil
}
