package main

import (
	"context"
	"errors"
	"fmt"

	"ssharcade/cmd/arcade-bench/internal/greed"
	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// memoryCap is the machine that one address must not be able to take down.
const memoryCap = 512 << 20

// runGreedy takes one server and one well-behaved player through every attack.
func runGreedy(ctx context.Context, b *bench, connections int) error {
	s, err := b.open(ctx, target.Spec{Kind: target.Arcade, Budgets: true, MemoryCap: memoryCap}, endless)
	if err != nil {
		return err
	}
	s.step("greedy: recording a long replay")
	recorder := &greed.Visitor{Orders: greed.Orders{Server: s.Addr, From: s.newAddress()}}
	moves, err := recorder.Record(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintf(s.out, "\n  The replay has %d moves.\n", moves)
	player, err := s.seat(ctx, 1)
	if err != nil {
		return err
	}
	if err := player[0].AwaitStep(ctx); err != nil {
		return err
	}
	// The first row shows what the machine loses by itself.
	if err := s.withstand(ctx, "none", greed.Orders{}); err != nil {
		return err
	}
	for _, a := range greed.Attacks {
		if err := s.withstand(ctx, a.Name, greed.Orders{Attack: a.Name, Connections: connections}); err != nil {
			return err
		}
	}
	return s.withstand(ctx, "all at once", greed.Orders{Connections: connections})
}

// withstand measures one visitor, from a new address. The warm-up, in which the
// address spends what it may at once, counts for memory and ticks but not for CPU
// or bytes. It is longer than other scenarios', since that takes a while.
func (s *stage) withstand(ctx context.Context, name string, orders greed.Orders) error {
	if _, err := load.Take(s.clients); err != nil {
		return err
	}
	orders.Server, orders.From = s.Addr, s.newAddress()
	visitor, err := target.Start(ctx, target.Spec{Kind: target.Greedy, Greed: orders})
	if err != nil {
		return err
	}
	defer visitor.Stop()

	if err := sleep(ctx, 2*s.warmUp); err != nil {
		return err
	}
	warm, visitorErr := visitor.Had()
	early, playerErr := load.Take(s.clients)
	if err := errors.Join(visitorErr, playerErr); err != nil {
		return err
	}
	m, err := s.measure(name, s.clients, func() error { return sleep(ctx, s.duration) })
	if err != nil {
		return err
	}
	had, err := visitor.Had()
	if err != nil {
		return err
	}
	if had.Sessions == 0 && orders.Connections > 0 {
		return fmt.Errorf("%s: the visitor never got in, so nothing was measured", name)
	}
	m.Gaps, m.Moving = append(m.Gaps, early.Gaps...), m.Moving+early.Moving
	m.note("sessions", count(had.Sessions))
	m.note("peak, MiB", count(m.after.Peak>>20))
	m.note("CPU", percent(m.cores()))
	m.note("sent, KB/s", number(float64(had.Received-warm.Received)/m.seconds()/1e3))
	m.note("ticks", percent(m.Delivered()))
	m.note("gap, ms: median / p99", spread(m.Gaps))
	return nil
}
