package match

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/mate"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
	"ssharcade/games/internal/duel"
)

// OutOfMoves ends a try whose moves have brought no mate.
const OutOfMoves board.End = "out of moves"

// Set returns a puzzle as a daily challenge. Its Data is the moves to mate in, a
// space and the position.
func Set(p mate.Puzzle) game.Puzzle {
	return game.Puzzle{
		Task:    fmt.Sprint("mate in ", p.Moves),
		Options: game.Options{"clock": clock.None, "side": p.Turn.String()},
		Data:    fmt.Sprint(p.Moves, " ", p.FEN()),
	}
}

// A try is a match from a puzzle's position, in which the rules play seat 1.
type try struct{ *match }

func newTry(setup game.Setup, data string) (game.State, error) {
	moves, fen, _ := strings.Cut(data, " ")
	goal, _ := strconv.Atoi(moves)
	p, err := board.ParseFEN(fen)
	if err != nil || goal < 1 || goal > 3 || len(setup.Players) != 1 || setup.Options["side"] != p.Turn.String() {
		return nil, fmt.Errorf("%q is not a puzzle for one player", data)
	}
	setup.Players = []game.Player{setup.Players[0], duel.Defence}
	state, err := From(p, setup)
	if err != nil {
		return nil, err
	}
	m := state.(*match)
	m.now.MateIn, m.now.Casual = goal, false
	m.publish()
	return try{m}, nil
}

func (t try) Apply(e game.Event) error {
	if e.Seat == 1 {
		return duel.ErrDefence
	}
	return t.match.Apply(e)
}

// defend answers the player's move in a try.
func (m *match) defend(at time.Duration) {
	if left := m.now.MovesLeft(); left == 0 {
		m.lose(0, OutOfMoves, at)
	} else {
		m.play(mate.Defence(&m.now.Game.Position, left), at, 0)
	}
}

func (t try) Status() game.Status {
	if v := &t.now; v.Over() {
		return duel.Tried(v.Solved(), v.Summary())
	}
	return t.match.Status()
}

// MovesLeft returns how many moves the player of a try has left to mate in.
func (v *View) MovesLeft() int { return v.MateIn - (len(v.Plies)+1)/2 }

// Solved reports whether a try has ended in the player's mate.
func (v *View) Solved() bool { return v.End == board.Checkmate && v.loser() == 1 }

func (v *View) trySummary() string {
	if v.Solved() {
		return v.Players[0].Name + " found the mate"
	}
	return v.Players[0].Name + " did not find the mate"
}
