// Bench measures the chess engine. docs/programmers/engines.md has its results.
//
//	go run ./games/chess/bench stockfish|levels|puzzles|speed|review|label|fit [flags]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

type options struct {
	games, skip, elo, adjudicate int
	nodes                        int64
	time                         time.Duration
	seed                         uint64
	stockfish, puzzles           string
	played, cache, labels        string
}

var benchmarks = map[string]func(options, io.Writer) error{
	"stockfish": againstStockfish,
	"levels":    levels,
	"puzzles":   puzzles,
	"speed":     speed,
	"label":     label,
	"fit":       fit,
	"review":    reviews,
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
	flags.IntVar(&o.games, "games", 100, "games in a match, or to take from -played")
	flags.IntVar(&o.skip, "skip", 0, "games to pass over at the start of -played")
	flags.Int64Var(&o.nodes, "nodes", 0, "positions for a move in a match, in place of -time; or for Stockfish in review, in place of a million")
	flags.DurationVar(&o.time, "time", 500*time.Millisecond, "time for a move or a position")
	flags.IntVar(&o.elo, "elo", 2000, "Stockfish's UCI_Elo in a match")
	flags.IntVar(&o.adjudicate, "adjudicate", 0, "end a game when both sides see this lead, in hundredths of a pawn, for three moves each; 0 plays every game out")
	flags.Uint64Var(&o.seed, "seed", 1, "seed of the bots' choices")
	flags.StringVar(&o.stockfish, "stockfish", "/usr/games/stockfish", "Stockfish's `path`")
	flags.StringVar(&o.puzzles, "puzzles", "puzzles.tsv", "`file` with a FEN, a tab and the best move on each line")
	flags.StringVar(&o.played, "played", "games.tsv", "`file` with a game's moves in SAN on each line, up to any tab")
	flags.StringVar(&o.cache, "cache", filepath.Join(os.TempDir(), "stockfish.tsv"), "`file` that keeps Stockfish's answers for one -played and -nodes")
	flags.StringVar(&o.labels, "labels", "labels.tsv", "`file` that label wrote, for fit")
	if len(args) == 0 || benchmarks[args[0]] == nil {
		flags.Usage()
		return errors.New("name a benchmark first: stockfish, levels, puzzles, speed, review, label or fit")
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if flags.NArg() > 0 || o.games < 1 || o.skip < 0 || o.time < time.Millisecond {
		return errors.New("give only flags after the benchmark, with at least 1 game and 1ms")
	}
	return benchmarks[args[0]](o, w)
}
