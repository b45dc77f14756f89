// Package player chooses the moves of the three levels of chess bot.
package player

import (
	"math/rand/v2"
	"sync"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

// Table returns the process's one table, which is made on first use and shared
// by every hard bot, review and analysis.
var Table = sync.OnceValue(func() *search.Table { return new(search.Table) })

const (
	// The medium bot looks mediumDepth plies ahead, and misjudges each move by up
	// to mediumWhim hundredths of a pawn.
	mediumDepth, mediumWhim = 3, 45
	// hardWhim varies the hard bot's first openingMoves, where the book has none.
	hardWhim, openingMoves = 12, 8
	// easyBook is the number of moves for which the easy bot knows the book.
	easyBook = 2
)

// Choose returns a bot's move in a game that is not over. The hard bot begins no
// deeper search after enough time. The result has no Depth if none was needed.
func Choose(b *budget.Budget, g *board.Game, level game.Level, dice *rand.Rand, enough time.Duration) search.Result {
	if known := book()[g.Key]; len(known) > 0 && (level != game.Easy || g.Number <= easyBook) {
		return search.Result{Move: known[dice.IntN(len(known))]}
	}
	s := new(search.Searcher)
	switch level {
	case game.Easy:
		return search.Result{Move: beginnersMove(g, dice)}
	case game.Hard:
		s.Table, s.Enough = Table(), enough
		if g.Number <= openingMoves {
			s.Whim = whims(dice, hardWhim)
		}
	default:
		s.Depth, s.Whim = mediumDepth, whims(dice, mediumWhim)
		if g.Occupied().Count() <= 6 { // It must see far enough to mate a bare king.
			s.Depth, s.Whim = 2*mediumDepth, whims(dice, 2)
		}
	}
	return s.Run(b, g)
}

// whims gives each move a random bonus below limit, the same each time it is asked.
func whims(dice *rand.Rand, limit uint64) func(board.Move) int {
	salt := dice.Uint64() | 1
	return func(m board.Move) int { return int(uint64(m) * salt >> 32 % limit) }
}
