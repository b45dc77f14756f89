package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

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
	return s.besideChess(ctx, "beside chess", players, n)
}

// besideChess observes players during n games against the hard bot. Its opponents
// move at once, so every bot wants to think all the time.
func (s *stage) besideChess(ctx context.Context, label string, players []*load.Client, n int) error {
	replies := make([]load.Times, n)
	playing, stop := context.WithCancel(ctx)
	unanswered, answered := context.WithTimeout(ctx, time.Minute+s.duration)
	defer answered()
	var games errgroup.Group
	for i := range n {
		games.Go(func() error {
			return load.PlayChess(playing, load.Visit{Addr: s.Addr, User: fmt.Sprint("chess", i), From: s.newAddress()}, func(after time.Duration) {
				replies[i] = append(replies[i], after)
				answered()
			})
		})
	}
	m, err := s.observe(ctx, label, players)
	<-unanswered.Done() // A short run may be over before any bot has moved.
	stop()
	if err := errors.Join(err, games.Wait()); err != nil {
		return err
	}
	all := slices.Concat(replies...)
	if len(all) == 0 {
		return errors.New("no bot moved, so nothing was measured")
	}
	m.note("moves by bots", count(len(all)))
	m.note("a bot's reply, ms: median / p99", spread(all))
	return nil
}
