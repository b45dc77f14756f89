package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/games/snake"
)

func runChess(ctx context.Context, b *bench, n int) error {
	s, players, err := b.fill(ctx, arcadeFor(n), endless, snake.MaxPlayers)
	if err != nil {
		return err
	}
	if _, err := s.observe(ctx, "alone", players); err != nil {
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
	beside.note("moves by bots", count(answers.Load()))
	return nil
}
