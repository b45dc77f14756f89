package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/chess/internal/player"
	"ssharcade/games/game"
	"ssharcade/games/internal/budget"
)

// A contestant is given the game so far, and its moves in UCI notation.
type contestant func(g *board.Game, moves []string) (thought, error)

func (o options) bot(level game.Level) contestant {
	dice := rand.New(rand.NewPCG(o.seed, uint64(level[0])))
	return func(g *board.Game, _ []string) (thought, error) {
		nodes, longest := int64(budget.Unlimited), o.time
		if o.nodes > 0 {
			nodes, longest = o.nodes, time.Hour
		}
		ctx, cancel := context.WithTimeout(context.Background(), longest)
		defer cancel()
		b := budget.New(ctx, nodes)
		r := player.Choose(b, g, level, dice, longest)
		return thought{r.Move.String(), int(r.Score), b.Nodes()}, nil
	}
}

func againstStockfish(o options, w io.Writer) error {
	e, err := startEngine(o.stockfish, o.elo)
	if err != nil {
		return err
	}
	defer e.close()
	limit := fmt.Sprint("movetime ", o.time.Milliseconds())
	if o.nodes > 0 {
		limit = fmt.Sprint("nodes ", o.nodes)
	}
	return o.match(w, fmt.Sprint("hard against Stockfish at ", o.elo), o.bot(game.Hard), func(_ *board.Game, moves []string) (thought, error) {
		return e.think("startpos moves "+strings.Join(moves, " "), limit)
	})
}

func levels(o options, w io.Writer) error {
	if err := o.match(w, "medium against easy", o.bot(game.Medium), o.bot(game.Easy)); err != nil {
		return err
	}
	return o.match(w, "hard against medium", o.bot(game.Hard), o.bot(game.Medium))
}

// match plays games with alternating colours, and prints the first contestant's
// score after each.
func (o options) match(w io.Writer, title string, first, second contestant) error {
	var tally [3]int // Lost, drawn, won.
	for n := range o.games {
		colour := board.Colour(n % 2)
		var sides [2]contestant
		sides[colour], sides[colour.Other()] = first, second
		r, err := o.play(sides)
		if err != nil {
			return err
		}
		tally[r.halves[colour]]++
		fmt.Fprintf(w, "%s, game %d: %s as %s by %s in %d moves, %d and %d positions a move; +%d =%d -%d, %.1f%%\n",
			title, n+1, [...]string{"lost", "drew", "won"}[r.halves[colour]], colour, r.end, r.moves,
			r.nodes[colour]/r.moves, r.nodes[colour.Other()]/r.moves,
			tally[2], tally[1], tally[0], 50*float64(2*tally[2]+tally[1])/float64(n+1))
	}
	return nil
}

// A result is that of one game. Its arrays are indexed by colour.
type result struct {
	end    board.End
	halves [2]int
	nodes  [2]int64
	moves  int64
}

// agreedPlies is for how long both sides must agree before a game is adjudicated.
const agreedPlies = 6

func (o options) play(sides [2]contestant) (r result, err error) {
	var (
		g      = board.Game{Position: board.Start()}
		moves  []string
		agreed [2]int // For how many plies each colour has been thought to be winning.
	)
	for r.end = g.End(); r.end == ""; r.end = g.End() {
		t, err := sides[g.Turn](&g, moves)
		if err != nil {
			return r, err
		}
		m, err := notation.Parse(&g.Position, t.move)
		if err != nil {
			return r, fmt.Errorf("%s in %s: %w", t.move, g.FEN(), err)
		}
		r.moves = int64(g.Number)
		r.nodes[g.Turn] += t.nodes
		for c, lead := range map[board.Colour]int{g.Turn: t.score, g.Turn.Other(): -t.score} {
			if agreed[c]++; o.adjudicate == 0 || lead < o.adjudicate {
				agreed[c] = 0
			}
			if agreed[c] == agreedPlies {
				r.end, r.halves[c] = "adjudication", 2
				return r, nil
			}
		}
		g, moves = g.Then(m), append(moves, t.move)
	}
	if r.end == board.Checkmate {
		r.halves[g.Turn.Other()] = 2
	} else {
		r.halves = [2]int{1, 1}
	}
	return r, nil
}
