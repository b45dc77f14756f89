package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

const (
	// playersPerDuel keeps the duels a small part of the load.
	playersPerDuel = 50
	// leastPause is the least mean time between a duel's moves.
	leastPause = 250 * time.Millisecond
	// longGame is a game that nobody has won by its end.
	longGame = "12121234343456565621212143434365656577777"
	yourTurn = "Your turn"
	// clientGCPercent lets the clients go a minute or two without a collection.
	clientGCPercent = 800
)

// A probe makes its nth exchange with a server, and returns how long it took.
type probe func(ctx context.Context, n int) (time.Duration, error)

var probeFigures = slices.Concat([]figure{cores, company, delivered}, memoryFigures)

func runConnect4(ctx context.Context, b *bench, n int) error {
	err := b.probeUnderLoad(ctx, arcadeFor(n+4*n/playersPerDuel), n,
		prober{"guests", func(ctx context.Context, s *stage) (probe, error) { return s.duel(ctx, false) }},
		prober{"with keys", func(ctx context.Context, s *stage) (probe, error) { return s.duel(ctx, true) }},
	)
	if err != nil {
		return err
	}
	syncs, err := timeSyncs()
	if err != nil {
		return fmt.Errorf("time the disk: %w", err)
	}
	b.measured[1].note("a sync of the disk, ms: median / p99", spread(syncs))
	floor, err := b.measured[0].baseline(target.Floor)
	if err != nil {
		return err
	}
	return b.probeUnderLoad(ctx, floor, n, prober{"floor echo", echo})
}

// timeSyncs times the least that storing a move takes, on the disk of the servers' data.
func timeSyncs() (load.Times, error) {
	f, err := os.CreateTemp("", "arcade-bench-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(f.Name())
	defer f.Close()
	times, page := make(load.Times, 100), make([]byte, 4<<10)
	for i := range times {
		start := time.Now()
		if _, err := f.Write(page); err != nil {
			return nil, err
		}
		if err := f.Sync(); err != nil {
			return nil, err
		}
		times[i] = time.Since(start)
	}
	return times, nil
}

// A prober connects one kind of probe.
type prober struct {
	label   string
	connect func(context.Context, *stage) (probe, error)
}

// probeUnderLoad seats n players on a fresh server, and measures each kind of
// probe in turn.
func (b *bench) probeUnderLoad(ctx context.Context, spec target.Spec, n int, probers ...prober) error {
	s, players, err := b.fill(ctx, spec, endless, n)
	if err != nil {
		return err
	}
	if err := s.settle(ctx); err != nil {
		return err
	}
	// A collection in the clients' process would be timed as the server's delay.
	defer debug.SetGCPercent(debug.SetGCPercent(clientGCPercent))
	for _, p := range probers {
		probes := make([]probe, max(n/playersPerDuel, 1))
		for i := range probes {
			if probes[i], err = p.connect(ctx, s); err != nil {
				return err
			}
		}
		var times load.Times
		m, err := s.measure(p.label, players, func() (err error) {
			times, err = runProbes(ctx, probes, s.duration)
			return err
		})
		if err != nil {
			return err
		}
		m.note("key to screen, ms: median / p99", spread(times))
		m.note("keys timed", count(len(times)))
	}
	return nil
}

// runProbes has each probe make up to a game's worth of exchanges in about d.
// The pauses are random, so that none falls into step with the ticks.
func runProbes(ctx context.Context, probes []probe, d time.Duration) (load.Times, error) {
	exchanges := min(max(int(d/leastPause), 1), len(longGame))
	pause := max(d/time.Duration(exchanges), leastPause)
	times := make([]load.Times, len(probes))
	err := each(ctx, len(probes), len(probes), func(ctx context.Context, i int) error {
		for n := range exchanges {
			if err := sleep(ctx, pause/2+rand.N(pause)); err != nil {
				return err
			}
			took, err := probes[i](ctx, n)
			if err != nil {
				return err
			}
			times[i] = append(times[i], took)
		}
		return nil
	})
	return slices.Concat(times...), err
}

// duel starts a game, and times each move from key to the opponent's screen.
func (s *stage) duel(ctx context.Context, keyed bool) (probe, error) {
	const theirTurn = " to move"
	var pair [2]*load.Client
	for i := range pair {
		var err error
		if pair[i], err = s.visit(ctx, load.Visit{Command: "connect4 clock=0", Keyed: keyed}); err != nil {
			return nil, err
		}
	}
	for _, c := range pair {
		if _, err := c.Await(ctx, yourTurn, theirTurn); err != nil {
			return nil, err
		}
	}
	if pair[1].Shows(yourTurn) {
		slices.Reverse(pair[:])
	}
	return func(ctx context.Context, n int) (time.Duration, error) {
		mover, opponent := pair[n%2], pair[1-n%2]
		if _, err := opponent.Await(ctx, theirTurn); err != nil {
			return 0, err
		}
		return mover.Time(ctx, longGame[n:n+1], opponent, yourTurn)
	}, nil
}

func echo(ctx context.Context, s *stage) (probe, error) {
	c, err := s.visit(ctx, load.Visit{Command: target.Echo})
	return func(ctx context.Context, n int) (time.Duration, error) {
		text := fmt.Sprintf("%02d", n)
		return c.Time(ctx, "\r"+text, c, text)
	}, err
}
