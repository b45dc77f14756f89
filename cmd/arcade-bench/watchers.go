package main

import (
	"context"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/games/snake"
)

var roomFigures = slices.Concat([]figure{cores, company}, tickFigures, memoryFigures)

func runWatchers(ctx context.Context, b *bench, n int) error {
	s, err := b.open(ctx, arcadeFor(n), endless)
	if err != nil {
		return err
	}
	owner, err := s.admit(ctx, 1, "create snake final mode=endless", playSnake)
	if err != nil {
		return err
	}
	players, err := s.admit(ctx, snake.MaxPlayers-1, "join final", playSnake)
	if err != nil {
		return err
	}
	players = append(players, owner...)
	alone, err := s.observe(ctx, "unwatched", players)
	if err != nil {
		return err
	}

	watchers, err := s.admit(ctx, n, "watch final", seeBoard)
	if err != nil {
		return err
	}
	if err := s.settle(ctx); err != nil {
		return err
	}
	var crowd load.Tally
	watched, err := s.measure("watched", players, func() (err error) {
		if _, err = load.Take(watchers); err != nil {
			return err
		}
		if err = sleep(ctx, s.duration); err != nil {
			return err
		}
		crowd, err = load.Take(watchers)
		return err
	})
	if err != nil {
		return err
	}
	watched.note("frames a watcher, /s", number(float64(crowd.Frames)/float64(n)/watched.tallied.Seconds()))
	watched.note("CPU a watcher, µs/s", number((watched.cores()-alone.cores())*1e6/float64(n)))
	return nil
}
