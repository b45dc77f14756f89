package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/player"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/internal/budget"
	"ssharcade/games/internal/lines"
)

// puzzles searches each position as arcade analyse chess does, for the given time.
func puzzles(o options, w io.Writer) error {
	file, err := os.Open(o.puzzles)
	if err != nil {
		return err
	}
	defer file.Close()
	var (
		s             = &search.Searcher{Style: search.Style{Table: player.Table()}}
		solved, tried int
		faults        []error
	)
	err = lines.Answer(context.Background(), file, w, func(err error) { faults = append(faults, err) }, func(line string) (string, error) {
		fields := strings.Split(line, "\t")
		p, err := board.ParseFEN(fields[0])
		if err != nil || len(fields) < 2 {
			return "", errors.Join(errors.New("it is not a FEN, a tab and a move"), err)
		}
		ctx, cancel := context.WithTimeout(context.Background(), o.time)
		defer cancel()
		r := s.Run(budget.New(ctx, budget.Unlimited), &board.Game{Position: p})
		if tried++; r.Move.String() == fields[1] {
			solved++
		}
		return fmt.Sprintf("%s for %s, %s at depth %d; %d of %d, %.1f%%", r.Move, fields[1], r.Score, r.Depth, solved, tried, 100*float64(solved)/float64(tried)), nil
	})
	return errors.Join(append(faults, err)...)
}
