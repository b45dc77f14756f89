package main

import (
	"context"
	"fmt"
	"io"
	"runtime"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/player"
	"ssharcade/games/chess/internal/search"
	"ssharcade/games/internal/budget"
)

// samples holds an opening, two middlegames and an ending.
var samples = []string{
	board.StartFEN,
	"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
	"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
}

// speed has our search and Stockfish take turns at each sample, so that both
// meet the same load.
func speed(o options, w io.Writer) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	e, err := startEngine(o.stockfish, 0)
	if err != nil {
		return err
	}
	defer e.close()
	var ours, theirs int64
	s := &search.Searcher{Style: search.Style{Table: player.Table()}}
	for _, fen := range samples {
		p, err := board.ParseFEN(fen)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), o.time)
		b := budget.New(ctx, budget.Unlimited)
		r := s.Run(b, &board.Game{Position: p})
		cancel()
		t, err := e.think("fen "+fen, fmt.Sprint("movetime ", o.time.Milliseconds()))
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s: %d positions, to depth %d; Stockfish %d\n", fen, b.Nodes(), r.Depth, t.nodes)
		ours, theirs = ours+b.Nodes(), theirs+t.nodes
	}
	seconds := o.time.Seconds() * float64(len(samples))
	fmt.Fprintf(w, "positions a second: %.0f; Stockfish %.0f\n", float64(ours)/seconds, float64(theirs)/seconds)
	return nil
}
