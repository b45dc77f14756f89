package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/games/snake"
)

func runChess(ctx context.Context, b *bench, n int) error {
	s, err := b.open(ctx, arcadeFor(n))
	if err != nil {
		return err
	}
	defer s.close()
	players, err := s.seat(ctx, snake.MaxPlayers)
	if err != nil {
		return err
	}
	alone, err := s.observe(ctx, "alone", players)
	if err != nil {
		return err
	}

	// The bots' opponents move at once, so every bot wants to think all the time.
	var answers atomic.Int64
	playing, stop := context.WithCancel(ctx)
	var games errgroup.Group
	for i := range n {
		games.Go(func() error {
			return load.PlayChess(playing, load.Visit{Addr: s.Addr, User: fmt.Sprint("chess", i)}, func() { answers.Add(1) })
		})
	}
	beside, err := s.observe(ctx, "beside chess", players)
	stop()
	if err := errors.Join(err, games.Wait()); err != nil {
		return err
	}
	if answers.Load() == 0 {
		return errors.New("no bot moved, so nothing was measured: raise -duration")
	}

	printTable(&b.report, slices.Concat([]figure[measurement]{heading, cores, company}, tickFigures, memoryFigures[:2]), alone, beside)
	b.printf("\n  The bots made %d moves.\n", answers.Load())
	without, with := alone.Gaps.Percentile(99), beside.Gaps.Percentile(99)
	b.judge(beside.Delivered() >= enoughTicks && with <= without+unnoticed,
		fmt.Sprintf("%d games of chess: Snake gets 99%% of ticks, with a p99 gap at most %v longer", n, unnoticed),
		"%s of ticks, %s ms against %s", percent(beside.Delivered()), millis(with), millis(without))
	return nil
}
