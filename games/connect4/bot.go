package connect4

import (
	"context"
	"math/rand/v2"
	"strconv"
	"sync"
	"time"

	"ssharcade/games/connect4/internal/board"
	"ssharcade/games/connect4/internal/lookahead"
	"ssharcade/games/connect4/internal/solver"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

// The process has one of each table, 34 MiB in all, made on first use and shared
// by every bot and review.
var (
	sharedSolver = sync.OnceValue(func() *solver.Solver { return solver.New(solver.Full) })
	sharedTable  = sync.OnceValue(func() *lookahead.Table { return new(lookahead.Table) })
)

// A mind is what a hard bot thinks with.
type mind struct {
	solver func() *solver.Solver
	table  func() *lookahead.Table
	// Limits in nodes: for looking ahead when that is all it does, for looking
	// ahead to have a move in hand before solving, and for solving.
	lookNodes, glanceNodes, solveNodes int64
}

var hardMind = mind{
	solver:      sharedSolver,
	table:       sharedTable,
	lookNodes:   1_500_000,
	glanceNodes: 300_000,
	solveNodes:  30_000_000, // Several seconds' work: the context ends first, if it ever does.
}

const (
	// solveFrom is the fewest coins with which the solver may finish in a second.
	// Every position with fewer takes it over ten million nodes.
	solveFrom = 4

	// The medium bot looks mediumDepth moves ahead, and misjudges each column by
	// up to mediumWhim.
	mediumDepth, mediumWhim = 3, 30
	// hardWhim only breaks ties, so that a game won once cannot simply be repeated.
	hardWhim = 2

	// The easy bot overlooks one in easyLapse of the lines that it must block.
	easyLapse = 3

	shortestPause, longestPause = 400 * time.Millisecond, 1500 * time.Millisecond
)

type bot struct {
	level game.Level
	seed  uint64
	mind  mind
}

func newBot(level game.Level, seed uint64) game.Bot {
	return &bot{level: level, seed: seed, mind: hardMind}
}

// dice returns the chance for one move, which is the same however often the bot
// is asked about it.
func (b *bot) dice(v *View) *rand.Rand {
	return rand.New(rand.NewPCG(b.seed, uint64(len(v.Moves))))
}

func (b *bot) Pause(view game.View, me game.Seat) (time.Duration, bool) {
	v := view.(*View)
	if v.Over() || v.Mover() != me {
		return 0, false
	}
	longest := longestPause
	if b.level == game.Hard {
		longest /= 2 // Its thinking adds to the wait.
	}
	pause := shortestPause + time.Duration(b.dice(v).Int64N(int64(longest-shortestPause)))
	if v.Clock > 0 {
		pause = min(pause, time.Duration(v.Clock)*shortestPause)
	}
	return min(pause, v.Clocks.Share(me)/2), true
}

func (b *bot) Move(ctx context.Context, view game.View, me game.Seat) string {
	v := view.(*View)
	if v.Over() || v.Mover() != me {
		return ""
	}
	var column int
	switch b.level {
	case game.Easy:
		column = easyMove(v.board(), b.dice(v))
	case game.Hard:
		column = b.mind.move(ctx, v, b.dice(v))
	default:
		column = mediumMove(ctx, v.board(), b.dice(v))
	}
	return strconv.Itoa(column + 1)
}

// easyMove takes a win and usually blocks one, but never looks further.
func easyMove(b board.Board, dice *rand.Rand) int {
	moves := b.Playable()
	if wins := moves & b.Threats(b.Mover); wins != 0 {
		moves = wins
	} else if blocks := moves & b.Threats(b.Other); blocks != 0 && dice.IntN(easyLapse) != 0 {
		moves = blocks
	}
	var columns []int
	for _, column := range lookahead.CentreFirst(b.Shape) {
		if moves&b.Column(column) != 0 {
			columns = append(columns, column)
		}
	}
	// The lesser of two throws leans to the middle.
	return columns[min(dice.IntN(len(columns)), dice.IntN(len(columns)))]
}

func mediumMove(ctx context.Context, b board.Board, dice *rand.Rand) int {
	style := lookahead.Style{Depth: mediumDepth, Whims: whims(b, dice, mediumWhim)}
	return lookahead.Rank(budget.New(ctx, budget.Unlimited), b, style)[0]
}

// whims returns a random bonus below limit for each column.
func whims(b board.Board, dice *rand.Rand, limit int) []int {
	bonuses := make([]int, b.Columns)
	for i := range bonuses {
		bonuses[i] = dice.IntN(limit)
	}
	return bonuses
}

// usualThought is about the longest that the hard bot needs for a move.
const usualThought = time.Second

// move returns the hard bot's column.
func (m mind) move(ctx context.Context, v *View, dice *rand.Rand) int {
	// On a short clock, thinking to the end would lose on time.
	thought := v.Clocks.Share(v.Mover())
	if v.Clock > 0 {
		thought = time.Duration(v.Clock) * time.Second * 2 / 5
	}
	ctx, done := game.ThinkFor(ctx, thought, usualThought)
	defer done()
	b := v.board()
	if len(v.Moves) == 0 {
		return lookahead.CentreFirst(b.Shape)[0] // On 7×6 it is the only winning move.
	}
	style := lookahead.Style{Table: m.table(), Whims: whims(b, dice, hardWhim)}
	if !v.solvable() || len(v.Moves) < solveFrom {
		return lookahead.Rank(budget.New(ctx, m.lookNodes), b, style)[0]
	}
	ranked := lookahead.Rank(budget.New(ctx, m.glanceNodes), b, style)
	if b.Playable()&(b.Threats(b.Mover)|b.Threats(b.Other)) != 0 {
		return ranked[0] // A win, or a block that is forced.
	}
	column, _ := m.solver().Best(budget.New(ctx, m.solveNodes), b, ranked)
	return column
}
