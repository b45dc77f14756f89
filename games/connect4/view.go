package connect4

import (
	"fmt"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
)

// A View is the whole match: Connect 4 has no secrets.
type View struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	// Moves lists the columns played, counted from 1. Seat 0 moved first.
	Moves []int `json:"moves"`
	// Turn names the player to move. It is empty once the game is over.
	Turn    string    `json:"turn"`
	Players [2]Player `json:"players"`
	// Clock is the seconds allowed for each move, or 0 for no limit.
	Clock int `json:"clock"`
	// Clocks is set instead in a game with a time for all of a player's moves.
	Clocks *clock.Clock `json:"clocks,omitempty"`
	// MovedAt is the match time of the last move, in milliseconds.
	MovedAt int64 `json:"moved_at"`
	// End is empty while the game goes on.
	End End `json:"end"`
	// Winner names the player who won, if either has.
	Winner string `json:"winner"`
	// Line holds the column and row of each winning coin, counted from 1 at
	// the bottom left.
	Line [][2]int `json:"line"`
	// WinIn is the coins in which seat 0 must win a daily challenge, and Given
	// how many of Moves set its position up.
	WinIn int `json:"win_in,omitempty"`
	Given int `json:"given,omitempty"`
}

// A Player is one side of the game.
type Player struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
}

// An End is the way that a game finished.
type End string

// The ways to finish.
const (
	FourInARow End = "four"
	BoardFull  End = "draw"
	Resigned   End = "resigned"
	Left       End = "left"
	TimedOut   End = "clock"
	OutOfMoves End = "moves"
)

// Mover returns the seat that drops the next coin.
func (v *View) Mover() game.Seat { return game.Seat(len(v.Moves) % 2) }

// MovesLeft returns the coins that seat 0 has left in a daily challenge.
func (v *View) MovesLeft() int { return v.WinIn - (len(v.Moves)-v.Given+1)/2 }

// Over reports whether the game has finished.
func (v *View) Over() bool { return v.End != "" }

// Forfeit says what the loser did to lose without four in a row, as in
// "resigned". It is empty if the game did not end that way.
func (v *View) Forfeit() string {
	switch v.End {
	case Resigned:
		return "resigned"
	case Left:
		return "left"
	case TimedOut:
		return "ran out of time"
	case OutOfMoves:
		return "ran out of moves"
	}
	return ""
}

// Played is part of [game.Rewinder]. The moves that set a puzzle up do not count.
func (v *View) Played() int { return len(v.Moves) - v.Given }

// After is part of [game.Rewinder]. It has no clock.
func (v *View) After(n int) game.View {
	return &View{Columns: v.Columns, Rows: v.Rows, Players: v.Players, Moves: v.Moves[:v.Given+n], Turn: v.Players[(v.Given+n)%2].Name}
}

func position(view game.View) string {
	b := view.(*View).board()
	return fmt.Sprint(b.Columns, b.Rows, b.Mover, b.Other)
}

// board returns the position after the moves.
func (v *View) board() board.Board { return v.boardAt(len(v.Moves)) }

// boardAt returns the position after the first n moves.
func (v *View) boardAt(n int) board.Board {
	b := board.Board{Shape: board.NewShape(v.Columns, v.Rows)}
	for _, column := range v.Moves[:n] {
		b = b.Play(b.Playable() & b.Column(column-1))
	}
	return b
}

// solvable reports whether the solver knows this size of board.
func (v *View) solvable() bool { return v.Columns == classic.Columns && v.Rows == classic.Rows }
