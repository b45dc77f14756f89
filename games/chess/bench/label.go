package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
)

// label writes quiet positions for fit, each as a FEN, a tab and Stockfish's score
// for the side to move. They come from playing on from every position of real
// games, with some random moves, since a search meets many unsound positions.
func label(o options, w io.Writer) error {
	const plies, randomOneIn, decided = 24, 8, 1200
	records, err := o.records()
	if err != nil {
		return err
	}
	e, err := startEngine(o.stockfish, 0)
	if err != nil {
		return err
	}
	defer e.close()
	var starts []board.Game
	for _, r := range records {
		starts = append(starts, r.positions...)
	}
	dice := rand.New(rand.NewPCG(o.seed, 0))
	for _, i := range dice.Perm(len(starts)) {
		for g, n := starts[i], 0; n < plies && g.End() == ""; n++ {
			t, err := e.think("fen "+g.FEN(), "depth 3")
			if err != nil {
				return err
			}
			if max(t.score, -t.score) > decided {
				break
			}
			m, err := notation.Parse(&g.Position, t.move)
			if err != nil {
				return fmt.Errorf("%s in %s: %w", t.move, g.FEN(), err)
			}
			if !g.InCheck() && g.Takes(m) == board.None && m.Promotion() == board.None {
				fmt.Fprintf(w, "%s\t%d\n", g.FEN(), t.score)
			}
			if legal := g.Legal(); dice.IntN(randomOneIn) == 0 {
				m = legal[dice.IntN(len(legal))]
			}
			g = g.Then(m)
		}
	}
	return nil
}
