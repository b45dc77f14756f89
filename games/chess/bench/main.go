// Bench measures the chess engine. docs/engines.md has its results.
//
//	go run ./games/chess/bench stockfish|levels|puzzles|speed [flags]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

type options struct {
	games, elo, adjudicate int
	time                   time.Duration
	seed                   uint64
	stockfish, puzzles     string
}

var benchmarks = map[string]func(options, io.Writer) error{
	"stockfish": againstStockfish,
	"levels":    levels,
	"puzzles":   puzzles,
	"speed":     speed,
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, w io.Writer) error {
	var o options
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.IntVar(&o.games, "games", 100, "games in a match")
	flags.DurationVar(&o.time, "time", 500*time.Millisecond, "time for a move or a position")
	flags.IntVar(&o.elo, "elo", 2000, "Stockfish's UCI_Elo in a match")
	flags.IntVar(&o.adjudicate, "adjudicate", 0, "end a game when both sides see this lead, in hundredths of a pawn, for three moves each; 0 plays every game out")
	flags.Uint64Var(&o.seed, "seed", 1, "seed of the bots' choices")
	flags.StringVar(&o.stockfish, "stockfish", "/usr/games/stockfish", "Stockfish's `path`")
	flags.StringVar(&o.puzzles, "puzzles", "puzzles.tsv", "`file` with a FEN, a tab and the best move on each line")
	if len(args) == 0 || benchmarks[args[0]] == nil {
		flags.Usage()
		return errors.New("name a benchmark first: stockfish, levels, puzzles or speed")
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if flags.NArg() > 0 || o.games < 1 || o.time < time.Millisecond {
		return errors.New("give only flags after the benchmark, with at least 1 game and 1ms")
	}
	return benchmarks[args[0]](o, w)
}
