package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/notation"
	"ssharcade/games/chess/internal/review"
	"ssharcade/games/chess/internal/search"
)

// A mark is needed where Stockfish sees this loss in winning chances, and deserved
// where it sees that.
const needed, deserved = 0.3, 0.1

// reviews compares the review's marks with Stockfish's losses, and prints the
// totals after each game.
func reviews(o options, w io.Writer) error {
	records, err := o.records()
	if err != nil {
		return err
	}
	var blunders, caught, marks, fair int
	for _, game := range records {
		theirs, err := o.stockfishReview(game)
		if err != nil {
			return err
		}
		ours, start := review.New(game.positions, game.moves), time.Now()
		ours.Search(context.Background(), new(search.Table), func() {})
		took := time.Since(start)
		for i, m := range game.moves {
			loss, marked := theirs.Loss(i), ours.Loss(i) >= review.Mistake
			if loss >= needed {
				if blunders++; marked {
					caught++
				}
			}
			if marked {
				if marks++; loss >= deserved {
					fair++
				}
			}
			if p := &game.positions[i].Position; marked || loss >= needed {
				fmt.Fprintf(w, "  %s %s loses %.2f; Stockfish %.2f\n", notation.Number(p), notation.SAN(p, m), ours.Loss(i), loss)
			}
		}
		fmt.Fprintf(w, "game %d, %d plies in %.1f s: marked %d of %d blunders, %.0f%%; %d of %d marks deserved, %.0f%%\n",
			game.number+1, len(game.moves), took.Seconds(),
			caught, blunders, 100*float64(caught)/float64(max(blunders, 1)), fair, marks, 100*float64(fair)/float64(max(marks, 1)))
	}
	return nil
}

// stockfishReview takes a game's answers from the cache, and first adds those that
// it lacks. A line there has the game and the ply, counted from 0, the score as in
// UCI, the best move and the move played.
func (o options) stockfishReview(game record) (*review.Review, error) {
	cache, err := os.OpenFile(o.cache, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer cache.Close()
	text, err := io.ReadAll(cache)
	if err != nil {
		return nil, err
	}
	known := map[int]thought{}
	for line := range strings.Lines(string(text)) {
		var (
			number, ply  int
			unit, played string
			t            thought
		)
		if n, err := fmt.Sscan(line, &number, &ply, &unit, &t.score, &t.move, &played); n < 5 {
			return nil, fmt.Errorf("%s: %q: %w", o.cache, line, err)
		}
		if number != game.number {
			continue
		}
		if played != game.uci(ply, ply+1) {
			return nil, fmt.Errorf("%s is of other games than %s", o.cache, o.played)
		}
		if unit == "mate" {
			t.score = mateScore(t.score)
		}
		known[ply] = t
	}
	if len(known) < len(game.positions) {
		if err := o.askStockfish(game, known, cache); err != nil {
			return nil, err
		}
	}
	r := review.New(game.positions, game.moves)
	for ply := range r.Best {
		r.Best[ply].Score = search.Score(known[ply].score)
		if ply < len(game.moves) && known[ply].move == game.moves[ply].String() {
			r.Best[ply].Move = game.moves[ply]
		}
	}
	return r, nil
}

func (o options) askStockfish(game record, known map[int]thought, cache io.Writer) error {
	e, err := startEngine(o.stockfish, 0)
	if err != nil {
		return err
	}
	defer e.close()
	for ply := range game.positions {
		if _, ok := known[ply]; ok {
			continue
		}
		t, err := e.think("startpos moves "+game.uci(0, ply), fmt.Sprint("nodes ", cmp.Or(o.nodes, 1_000_000)))
		if err != nil {
			return err
		}
		if game.positions[ply].End() == board.Checkmate {
			t.score = mateScore(0)
		}
		known[ply] = t
		if _, err := fmt.Fprintf(cache, "%d\t%d\tcp\t%d\t%s\t%s\n", game.number, ply, t.score, t.move, game.uci(ply, ply+1)); err != nil {
			return err
		}
	}
	return nil
}
