package connect4

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/connect4/internal/lookahead"
	"ssharcade/games/game"
	"ssharcade/games/internal/duel"
)

// A puzzle's Data is the moves to win in, a space, and the columns played so far.
const puzzleFormat = "%d %s"

var daily = &game.Daily{Make: makePuzzle, Practice: makePractice, Verdict: duel.Verdict, Trace: trace}

// centreFirst orders the columns of the classic board, counted from 0.
var centreFirst = lookahead.CentreFirst(classic)

// makePuzzle sets a win in three or four.
func makePuzzle(seed uint64) game.Puzzle {
	rng := rand.New(rand.NewPCG(seed, 0))
	return findPuzzle(rng, 3+rng.IntN(2))
}

// makePractice sets a win in two, three or four.
func makePractice(seed uint64, level int) game.Puzzle {
	return findPuzzle(rand.New(rand.NewPCG(seed, 0)), 2+level/3)
}

// findPuzzle looks through games between careless players for a win in goal
// moves that only one move begins.
func findPuzzle(rng *rand.Rand, goal int) game.Puzzle {
	const tries, fewestCoins, mostCoins = 2000, 12, 30
	for range tries {
		b, moves := board.Board{Shape: classic}, ""
		for len(moves) <= mostCoins && !winsWithin(b, 1) {
			if len(moves) >= fewestCoins && len(moves)%2 == 0 && isPuzzle(b, goal) {
				return puzzle(goal, moves)
			}
			column := careless(b, rng)
			b, moves = b.Play(b.Playable()&b.Column(column)), moves+fmt.Sprint(column+1)
		}
	}
	return puzzle(2, "4455") // About one game in ten holds a puzzle, so this is never reached.
}

func puzzle(goal int, moves string) game.Puzzle {
	return game.Puzzle{Task: fmt.Sprint("win in ", goal), Options: game.Options{"clock": "0"}, Data: fmt.Sprintf(puzzleFormat, goal, moves)}
}

// careless picks a column, more often near the centre, that does not lose at
// once if there is one.
func careless(b board.Board, rng *rand.Rand) (column int) {
	best := -1
	for _, c := range centreFirst {
		if cell := b.Playable() & b.Column(c); cell != 0 {
			appeal := rng.IntN(12 - 2*max(c-3, 3-c))
			if !winsWithin(b.Play(cell), 1) {
				appeal += 100
			}
			if appeal > best {
				best, column = appeal, c
			}
		}
	}
	return column
}

// isPuzzle reports whether just one move wins in goal moves, none wins sooner,
// and it is not simply the block of a threat.
func isPuzzle(b board.Board, goal int) bool {
	if b.Threats(b.Other)&b.Playable() != 0 || winsWithin(b, goal-1) {
		return false
	}
	winning := 0
	for left := b.Playable(); left != 0; left &= left - 1 {
		if losesWithin(b.Play(left&-left), goal-1) {
			winning++
		}
	}
	return winning == 1
}

// winsWithin reports whether the mover can force a win with at most n more coins.
func winsWithin(b board.Board, n int) bool {
	if n > 0 && b.Threats(b.Mover)&b.Playable() != 0 {
		return true
	}
	for left := b.Playable(); n > 1 && left != 0; left &= left - 1 {
		if losesWithin(b.Play(left&-left), n-1) {
			return true
		}
	}
	return false
}

// losesWithin reports whether, whatever the mover does, the other can then force
// a win with at most n more coins.
func losesWithin(b board.Board, n int) bool {
	if b.Playable() == 0 || winsWithin(b, 1) {
		return false
	}
	for left := b.Playable(); left != 0; left &= left - 1 {
		if !winsWithin(b.Play(left&-left), n) {
			return false
		}
	}
	return true
}

// bestDefence returns the column, counted from 1, that wins at once or else
// holds out longest against an attacker who has n coins left.
func bestDefence(b board.Board, n int) (column int) {
	best := -1
	for _, c := range centreFirst {
		cell := b.Playable() & b.Column(c)
		if cell == 0 {
			continue
		}
		if b.Play(cell).Won() {
			return c + 1
		}
		survives := 0
		for survives < n && !winsWithin(b.Play(cell), survives+1) {
			survives++
		}
		merit := 2 * survives
		if cell&b.Threats(b.Other) != 0 { // It goes down fighting.
			merit++
		}
		if merit > best {
			best, column = merit, c+1
		}
	}
	return column
}

// A try is a match from a puzzle's position, in which the rules play the defence.
type try struct{ *match }

func newTry(setup game.Setup, data string) (game.State, error) {
	var goal int
	var moves string
	if _, err := fmt.Sscanf(data, puzzleFormat, &goal, &moves); err != nil || len(setup.Players) != 1 {
		return nil, fmt.Errorf("%q is not a puzzle for one player", data)
	}
	setup.Players = []game.Player{setup.Players[0], duel.Defence}
	m, err := newDuel(setup)
	for _, column := range moves {
		if err == nil {
			err = m.drop(int(column-'0'), 0, 0)
		}
	}
	if err != nil {
		return nil, err
	}
	m.view.WinIn, m.view.Given = goal, len(moves)
	return try{m}, nil
}

func (t try) Apply(e game.Event) error {
	if e.Seat == 1 {
		return duel.ErrDefence
	}
	if err := t.match.Apply(e); err != nil || t.view.Over() {
		return err
	}
	if t.view.MovesLeft() == 0 {
		t.forfeit(0, OutOfMoves, e.At)
		return nil
	}
	return t.drop(bestDefence(t.board, t.view.MovesLeft()), e.At, 0)
}

func (t try) Status() game.Status {
	v := t.view
	switch {
	case !v.Over():
		return game.Status{Turn: []game.Seat{0}}
	case v.End == FourInARow && t.winner == 0:
		return duel.Tried(true, v.Winner+" found the win")
	}
	return duel.Tried(false, v.Players[0].Name+" did not find the win")
}

// trace has a full mark for each of the player's moves that kept the win.
func trace(view game.View) []string {
	v := view.(*View)
	marks := strings.Fields(strings.Repeat("○ ", v.WinIn))
	for i := 0; v.Given+2*i < len(v.Moves); i++ {
		if b := v.boardAt(v.Given + 2*i + 1); b.Won() || losesWithin(b, v.WinIn-i-1) {
			marks[i] = "●"
		}
	}
	return []string{strings.Join(marks, " ")}
}
