// Package guess is the rules of Guess, and its bots: up to 40 players race
// to find one secret digit in four guesses, or a code of four digits in eight.
package guess

import (
	"slices"
	"time"

	"ssharcade/games/game"
)

// The limits of a round.
const (
	// Highest is the greatest number that can be picked. The least is 0.
	Highest = 9
	// MaxGuesses is how many guesses each player has.
	MaxGuesses = 4
	// CodeLength is how many digits a code has.
	CodeLength = 4
	// MaxCodeGuesses is how many guesses each player has at a code.
	MaxCodeGuesses = 8

	// queueSeats is the most in a round of the queue, and maxPlayers in any other.
	queueSeats, maxPlayers = 3, 40
	// idleLimit is how long a player may go without a guess.
	idleLimit = time.Minute
)

// Game declares Guess.
var Game = &game.Def{
	ID:    "guess",
	Title: "Guess",
	Blurb: "Find a digit, or crack a code",
	Rules: []string{
		"The arcade picks a number from 0 to 9, and you have 4 guesses to find it. Press a digit, or choose one with the arrows and Enter. After a miss you are told whether your guess is bigger or smaller than the number.",
		"Up to three players from the queue share one number and guess whenever they like. They see how many guesses you have made, but not your digits or clues. A room of your own takes up to 40, with players=40.",
		"Press e to exit the round. A minute without a guess does the same.",
		"Solvers rank by fewest guesses, then come those who ran out, then those who exited.",
		"With players=1 you play alone and your best score is kept: 4 points for the first guess, down to 1 for the fourth.",
		"With mode=code the secret is four different digits, you have 8 guesses, and rounds are rated. Type four different digits and press Enter. The clue counts those in the right place (exact) and those in the wrong one (near): against 1234, the guess 1325 has 1 exact and 2 near. The grid shows which digits each place can still hold.",
	},
	Version: 1,
	Options: []game.Option{{
		Name: "players", Help: "the most in a round; 1 skips the queue",
		Default: "3", Choices: []string{"1", "2", "3", "8", "20", "40"}, Min: 1, Max: maxPlayers,
	}, {
		Name: "mode", Help: "one digit, or a code of four",
		Default: "classic", Choices: []string{"classic", codeMode}, Exact: true,
	}},
	Modes: []game.Mode{
		{Title: "Classic", Help: "Find one digit in 4 guesses.", Options: game.Options{"mode": "classic"}},
		{Title: "Code", Help: "Crack four digits in 8 guesses.", Options: game.Options{"mode": codeMode}},
	},
	Plan: plan,
	New:  newRound,
	Bot:  newBot,

	Narrator: narrator,
	Daily:    daily,
	Party:    party,
	Trophies: slices.Concat(codeTrophies(), game.StreakTrophies()),
}

func plan(o game.Options) game.Plan {
	p := game.Plan{MinSeats: 1, MaxSeats: o.Int("players"), Grace: time.Minute}
	if p.MaxSeats > 1 {
		p.Wait, p.Queue = 5*time.Second, p.MaxSeats <= queueSeats
	}
	switch {
	case p.MaxSeats > 1 && isCode(o):
		p.Rated, p.Rating = true, codeMode
	case p.MaxSeats > 1:
		p.Unrated = "one digit is a matter of luck"
	case isCode(o):
		p.Scores = "solo code"
	default:
		p.Scores = "solo"
	}
	return p
}
