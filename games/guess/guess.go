// Package guess is the rules of Guess, and its bots: up to three players race
// to find one secret digit in four guesses.
package guess

import (
	"time"

	"ssharcade/games/game"
)

// The limits of a round.
const (
	// Highest is the greatest number that can be picked. The least is 0.
	Highest = 9
	// MaxGuesses is how many guesses each player has.
	MaxGuesses = 4

	maxPlayers = 3
	// idleLimit is how long a player may go without a guess.
	idleLimit = time.Minute
)

// Game declares Guess.
var Game = &game.Def{
	ID:    "guess",
	Title: "Guess",
	Blurb: "One secret digit, four guesses",
	Rules: []string{
		"The arcade picks a number from 0 to 9, and you have 4 guesses to find it. Press a digit, or choose one with the arrows and Enter. After a miss you are told whether your guess is bigger or smaller than the number.",
		"Up to three players from the queue share one number and guess whenever they like. They see how many guesses you have made, but not your digits or clues.",
		"Press e to exit the round. A minute without a guess does the same.",
		"Solvers rank by fewest guesses, then come those who ran out, then those who exited.",
		"With players=1 you play alone and your best score is kept: 4 points for the first guess, down to 1 for the fourth.",
	},
	Version: 1,
	Options: []game.Option{{
		Name: "players", Help: "the most in a round; 1 skips the queue",
		Default: "3", Choices: []string{"1", "2", "3"}, Min: 1, Max: maxPlayers,
	}},
	Plan: plan,
	New:  newRound,
	Bot:  newBot,

	Narrator: narrator,
}

func plan(o game.Options) game.Plan {
	p := game.Plan{MinSeats: 1, MaxSeats: o.Int("players"), Grace: time.Minute}
	if p.MaxSeats == 1 {
		p.Scores = "solo"
	} else {
		p.Wait, p.Queue, p.Unrated = 5*time.Second, true, "one digit is a matter of luck"
	}
	return p
}
