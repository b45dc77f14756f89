package lookahead

import (
	"math/bits"

	"ssharcade/games/connect4/internal/board"
)

// What a judge gives for each thing that a player has.
const (
	// A threat is an empty cell that would complete four. It is timely if it
	// falls to its owner when the rest of the board fills up.
	threatWorth, timelyWorth = 16, 40
	// A chance is an open line that holds two coins.
	chanceWorth = 4
	// A coin gains centralWorth for each of the judge's rings that it is in.
	centralWorth = 3
)

// A judge guesses who stands better on one shape of board.
type judge struct {
	// timely holds the rows on which the first and the second player's threats
	// are timely.
	timely [2]uint64
	// rings are ever smaller areas around the middle of the board.
	rings [3]uint64
}

func newJudge(shape *board.Shape) judge {
	var j judge
	elsewhere := (shape.Columns - 1) * shape.Rows
	for row := range shape.Rows {
		j.timely[(elsewhere+row)%2] |= shape.Row(row)
	}
	for i := range j.rings {
		margin := (shape.Columns-1)/2 - i
		for column := margin; column < shape.Columns-margin; column++ {
			j.rings[i] |= shape.Column(column) &^ shape.Row(shape.Rows-1)
		}
	}
	return j
}

// score returns the mover's advantage, given the opponent's threats.
func (j *judge) score(b board.Board, danger uint64) int {
	threats := b.Threats(b.Mover) & b.Empty()
	mover := b.Coins() % 2
	// A threat just over one of the opponent's is never reached.
	threats, danger = threats&^b.Above(danger), danger&^b.Above(threats)
	return j.worth(b.Shape, b.Mover, b.Other, threats, mover) - j.worth(b.Shape, b.Other, b.Mover, danger, 1-mover)
}

func (j *judge) worth(shape *board.Shape, coins, blocked, threats uint64, player int) int {
	worth := threatWorth*bits.OnesCount64(threats) +
		timelyWorth*bits.OnesCount64(threats&j.timely[player]) +
		chanceWorth*shape.Chances(coins, blocked)
	for _, ring := range j.rings {
		worth += centralWorth * bits.OnesCount64(coins&ring)
	}
	return worth
}
