package mate

import (
	"math/rand/v2"

	"ssharcade/games/chess/internal/board"
)

// A Puzzle is a position in which just one move mates in Moves, and none sooner.
type Puzzle struct {
	board.Position
	Moves int
}

const (
	// maxPositions bounds the search for a puzzle.
	maxPositions = 40_000
	// A puzzle is from the middle of a game that is not yet decided by material.
	firstMove, lastMove = 12, 40
	fewestPieces        = 16
	greatestLead        = 8
)

// spare is the puzzle for a search that finds none: Légal's mate.
const spare = "r2qkbnr/ppp2ppp/2np4/4N3/2B1P3/2N4P/PPPP1PP1/R1BbK2R w KQkq - 0 7"

// Find looks for a mate in two or three in the games of self-play that a seed gives.
func Find(seed uint64) Puzzle { return find(seed, maxPositions) }

// FindIn is Find for a mate in one, two or three moves.
func FindIn(seed uint64, moves int) Puzzle {
	return search(rand.New(rand.NewPCG(seed, 0)), moves, maxPositions)
}

func find(seed uint64, positions int) Puzzle {
	dice := rand.New(rand.NewPCG(seed, 0))
	return search(dice, 2+dice.IntN(2), positions)
}

func search(dice *rand.Rand, goal, positions int) Puzzle {
	p := board.Start()
	for range positions {
		if p.Number >= firstMove && isPuzzle(&p, goal) {
			return Puzzle{p, goal}
		}
		m := attack(&p, dice)
		if m == 0 || !p.Play(m) || p.Number > lastMove || p.Occupied().Count() < fewestPieces || max(p.Lead(board.White), p.Lead(board.Black)) > greatestLead {
			p = board.Start()
		}
	}
	p, _ = board.ParseFEN(spare) // A test proves it.
	return Puzzle{p, 2}
}

// isPuzzle looks for a mate in three only where checks alone give one, since a
// whole proof costs too much to try everywhere.
func isPuzzle(p *board.Position, goal int) bool {
	return !p.InCheck() && (prover{checksOnly: goal > 2}).wins(p, goal) && !(prover{}).wins(p, goal-1) && len(Keys(p, goal)) == 1
}
