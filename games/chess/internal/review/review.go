// Package review finds the mistakes in a game of chess, by what each move cost in
// winning chances.
package review

import (
	"context"
	"math"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/internal/budget"
)

// A move that loses this much in winning chances is a mistake, or a blunder.
const (
	Mistake = 0.16
	Blunder = 0.3
)

// Chances turns a score into winning chances, from -1 for lost to 1 for won.
func Chances(s search.Score) float64 { return 2/(1+math.Exp(-0.00368*float64(s))) - 1 }

// A Review is what has been found out about a game so far.
type Review struct {
	// Positions has one more than Moves: the last.
	Positions []board.Game
	Moves     []board.Move
	// Best holds the best move in each position, with its score.
	Best []search.Result
}

// New returns a review that has yet to search.
func New(positions []board.Game, moves []board.Move) *Review {
	return &Review{positions, moves, make([]search.Result, len(positions))}
}

// Loss returns the winning chances that move i gave up.
func (r *Review) Loss(i int) float64 {
	if r.Moves[i] == r.Best[i].Move {
		return 0
	}
	return Chances(r.Best[i].Score) + Chances(r.Best[i+1].Score)
}

// rounds holds the nodes of each pass over a game of usual length or more. The first
// are short, so that there is soon something to show.
var rounds = [...]int64{300_000, 1_200_000, 2_500_000, 3_500_000}

// usualPlies is the length below which a game gets fewer nodes.
const usualPlies = 40

// Search improves the review until it has used its nodes or ctx ends. Each round
// works back from the end, so that the table brings what happened later to bear on
// what came before. A glance at every position comes first, whatever ctx says; after
// that, improved is called between searches.
func (r *Review) Search(ctx context.Context, table *search.Table, improved func()) {
	s := &search.Searcher{Style: search.Style{Table: table, Depth: 2}}
	for i := len(r.Moves); i >= 0; i-- {
		r.search(budget.New(ctx, budget.Unlimited), s, i)
	}
	s.Depth = 0
	for _, nodes := range rounds {
		nodes = nodes * int64(min(len(r.Moves), usualPlies)) / usualPlies
		shares, total := r.shares()
		for i := len(r.Moves); i >= 0; i-- {
			if improved(); ctx.Err() != nil {
				return
			}
			r.search(budget.New(ctx, nodes*shares[i]/total), s, i)
		}
	}
}

// shares divides a round among the positions. Most goes to either side of a move
// that may be a mistake, and least to where the game is decided.
func (r *Review) shares() (shares []int64, total int64) {
	shares = make([]int64, len(r.Positions))
	for i := range shares {
		shares[i] = 4
		if math.Abs(Chances(r.Best[i].Score)) > 0.85 {
			shares[i] = 1
		}
		for move := max(i-1, 0); move <= min(i, len(r.Moves)-1); move++ {
			if loss := r.Loss(move); loss > Mistake/2 && loss < 2*Blunder {
				shares[i] = 16
			}
		}
		total += shares[i]
	}
	return shares, total
}

// search looks at position i again.
func (r *Review) search(b *budget.Budget, s *search.Searcher, i int) {
	g, best := &r.Positions[i], &r.Best[i]
	if end := g.End(); end != "" && end != board.Checkmate {
		return
	}
	if found := s.Run(b, g); found.Depth >= best.Depth {
		*best = found
	}
	// The move that was played has had a search of its own, which may have seen further.
	if i < len(r.Moves) {
		if played := r.Best[i+1].Score.Before(); played > best.Score {
			best.Move, best.Score = r.Moves[i], played
		}
	}
}

// AsGood reports whether the move that led to tried gives up less than half as much
// as a mistake does, beside the one that led to best. known is false if ctx ended
// before the searches were deep enough to trust.
func AsGood(ctx context.Context, table *search.Table, tried, best *board.Game) (good, known bool) {
	const nodes, fewestNodes = 200_000, 10_000
	s, known := &search.Searcher{Style: search.Style{Table: table}}, true
	var replies [2]search.Result // The opponent's, so a higher score is worse.
	// A short look at both comes first, so that neither has all of a busy server's time.
	for _, limit := range [...]int64{fewestNodes, nodes} {
		deeper := replies
		for i, g := range [...]*board.Game{tried, best} {
			if end := g.End(); end == "" || end == board.Checkmate {
				deeper[i] = s.Run(budget.New(ctx, limit), g)
			}
		}
		if ctx.Err() != nil {
			known = limit > fewestNodes
			break
		}
		replies = deeper
	}
	return known && Chances(replies[0].Score)-Chances(replies[1].Score) < Mistake/2, known
}
