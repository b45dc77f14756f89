package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/games/snake"
)

// unnoticed is how much later a tick may come without a player feeling it: about
// one refresh of a display.
const unnoticed = 17 * time.Millisecond

func runWatchers(ctx context.Context, b *bench, n int) error {
	s, err := b.open(ctx, arcadeFor(n))
	if err != nil {
		return err
	}
	defer s.close()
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

	printTable(&b.report, slices.Concat([]figure[measurement]{heading, cores, company}, tickFigures, memoryFigures), alone, watched)
	watcherSeconds := float64(n) * watched.tallied.Seconds()
	b.printf("\n  A watcher got %s frames a second and cost %s µs/s.\n",
		number(float64(crowd.Frames)/watcherSeconds), number((watched.cores()-alone.cores())*1e6/float64(n)))
	without, with := alone.Gaps.Percentile(99), watched.Gaps.Percentile(99)
	b.judge(watched.Delivered() >= enoughTicks && with <= without+unnoticed,
		fmt.Sprintf("%d watchers: players get 99%% of ticks, with a p99 gap at most %v longer", n, unnoticed),
		"%s of ticks, %s ms against %s", percent(watched.Delivered()), millis(with), millis(without))
	return nil
}
