// Package duel holds what games for two who take turns have in common: the ways
// to lose away from the board, and the scoring of a puzzle.
package duel

import (
	"errors"
	"slices"

	"ssharcade/games/game"
)

// A Meaning is what an event comes to for one seat.
type Meaning int

// The meanings.
const (
	Acts Meaning = iota
	Leaves
	RunsOut // Of time: on a clock, or over days.
)

// Read returns whom an event concerns and how, or refuses it. s is the status
// before it, whose WakeAt is when the mover's time runs out.
func Read(e game.Event, s game.Status) (game.Seat, Meaning, error) {
	switch {
	case s.Over():
		return 0, 0, errors.New("the game is over")
	case e.Kind == game.Timer && (s.WakeAt == 0 || e.At < s.WakeAt):
		return 0, 0, errors.New("the clock has not run out")
	case e.Kind == game.Timer:
		return s.Turn[0], RunsOut, nil
	case e.Kind != game.Act && e.Kind != game.Leave:
		return 0, 0, errors.New("the players cannot change during a game")
	case e.Seat != 0 && e.Seat != 1:
		return 0, 0, errors.New("only the two players can move: you are watching")
	case e.Kind == game.Act:
		return e.Seat, Acts, nil
	case e.Text == game.Late:
		return e.Seat, RunsOut, nil
	}
	return e.Seat, Leaves, nil
}

// Resigns reports whether words, in lower case, give up the game.
func Resigns(words string) bool {
	return slices.Contains([]string{"resign", "forfeit", "concede", "surrender", "give up"}, words)
}
