// Package banter is the rules of Banter: everyone answers one prompt, and then
// everyone votes for the answer that they like best.
package banter

import (
	_ "embed"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"ssharcade/games/game"
	"ssharcade/games/pack"
)

// The limits of a match.
const (
	// MaxAnswer is the most characters in an answer.
	MaxAnswer = 60
	// BallotSize is the most answers that a voter is shown.
	BallotSize = 8

	minPlayers, maxPlayers = 3, 40
	maxRounds              = 20
	maxPrompt              = 120

	writeTime = time.Minute
	voteTime  = 30 * time.Second
	// idleWait is how much longer a step waits for those who are idle.
	idleWait = 12 * time.Second
	// A reveal brings on its last revealed answers one at a time, and then rests.
	revealed               = 5
	revealEach, revealRest = 1500 * time.Millisecond, 5 * time.Second
)

//go:embed prompts.txt
var prompts string

// Game declares Banter.
var Game = &game.Def{
	ID:    "banter",
	Title: "Banter",
	Blurb: "Write a joke, vote for the best",
	Rules: []string{
		"Everyone gets the same prompt, and a minute to type an answer of up to 60 characters. Press Enter to send it. Until the time is up or all have answered, you can send another in its place.",
		"The answers are then shown shuffled and unsigned. Vote for one that is not your own: press its number, click it, or use the arrows and Enter. Of more than eight answers you see eight.",
		"Each vote is a point, and two in the last round. Answers that read the same are shown as one, and each of its authors gets its votes.",
		"It takes three people, and up to 40 can play. Nobody waits for a player whose link has dropped.",
	},
	Version: 1,
	Options: []game.Option{{
		Name: "players", Help: "the most who can play",
		Default: "40", Choices: []string{"3", "8", "12", "40"}, Min: minPlayers, Max: maxPlayers,
	}, {
		Name: "rounds", Help: "how many prompts",
		Default: "5", Choices: []string{"3", "5", "8"}, Min: 1, Max: maxRounds,
	}, game.PackOption},
	Plan: func(o game.Options) game.Plan {
		return game.Plan{
			MinSeats: minPlayers, MaxSeats: o.Int("players"), Wait: 10 * time.Second, Grace: 10 * time.Minute,
			Together: true, Unrated: "it is a matter of taste",
		}
	},
	New: newMatch,
	Packs: &game.Packs{
		Standard: pack.MustRead(prompts, checkPrompt),
		Check:    checkPrompt,
		Need:     func(o game.Options, _ int) int { return o.Int("rounds") },
	},
	Narrator: narrator,
	Party: &game.Party{
		Options: func(players int) game.Options {
			return game.Options{"players": strconv.Itoa(min(max(players, minPlayers), maxPlayers)), "rounds": "3"}
		},
		Length: 5 * time.Minute,
		Card: [2]string{
			"Type the funniest answer to the prompt that you can think of.",
			"Then vote for someone else's. Every vote you get is a point.",
		},
		Controls:   "Type your answer and press Enter. Vote by number.",
		Touch:      "Type your answer in the box below. Tap one to vote.",
		MinPlayers: minPlayers,
	},
}

func checkPrompt(prompt string) error {
	if n := utf8.RuneCountInString(prompt); n > maxPrompt {
		return fmt.Errorf("a prompt has at most %d characters, and this has %d", maxPrompt, n)
	}
	return nil
}
