package duel

import (
	"errors"

	"ssharcade/games/game"
)

// Defence is the player in seat 1 of a try at a puzzle, whom the rules play.
var Defence = game.Player{Name: "defence"}

// ErrDefence refuses an event from its seat.
var ErrDefence = errors.New("the defence plays by itself")

// Tried returns the status of a try that has ended.
func Tried(solved bool, summary string) game.Status {
	rank, score := 2, 0
	if solved {
		rank, score = 1, 1
	}
	return game.Status{Ranks: []int{rank}, Scores: []int{score}, Details: []string{Verdict(score)}, Summary: summary}
}

// Verdict words the score of a try.
func Verdict(score int) string {
	if score == 0 {
		return "missed"
	}
	return "solved"
}
