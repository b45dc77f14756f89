package main

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"ssharcade/cmd/arcade-bench/internal/greed"
	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// The machine that one address must not be able to take down, and its targets.
const (
	memoryCap    = 512 << 20
	memoryTarget = 256 << 20
	coresTarget  = 0.5
)

// A siege is one server and one well-behaved player, through every attack.
type siege struct {
	*bench
	server      *target.Binary
	player      *load.Client
	connections int
	addresses   byte // Used so far.

	// The worst so far.
	peak         int64
	cores, ticks float64
}

func runGreedy(ctx context.Context, b *bench, connections int) error {
	b.progress.step("greedy: building the arcade")
	server, err := target.StartBinary(ctx)
	if err != nil {
		return err
	}
	defer server.Stop()
	s := &siege{bench: b, server: server, connections: connections, ticks: 1}
	group, ctx := errgroup.WithContext(ctx)
	capped, uncap := context.WithCancel(ctx)
	group.Go(func() error { return server.Cap(capped, memoryCap) })
	group.Go(func() error {
		defer uncap()
		return s.run(ctx)
	})
	if err := group.Wait(); err != nil {
		return err
	}
	b.judge(s.peak <= memoryTarget, "one greedy address: at most 256 MiB", "%d MiB at the peak", s.peak>>20)
	b.judge(s.cores <= coresTarget, "one greedy address: at most half a core", "%s in the worst attack", percent(s.cores))
	b.judge(s.ticks >= enoughTicks, "one greedy address: 99% of another's ticks", "%s in the worst attack", percent(s.ticks))
	return nil
}

// newAddress returns one that has its whole budget left.
func (s *siege) newAddress() net.IP {
	s.addresses++
	return net.IPv4(127, 0, 0, 1+s.addresses)
}

func (s *siege) run(ctx context.Context) error {
	s.progress.step("greedy: recording a long replay")
	recorder := &greed.Visitor{Server: s.server.Addr, From: s.newAddress()}
	moves, err := recorder.Record(ctx)
	if err != nil {
		return err
	}
	if s.player, err = load.Dial(ctx, load.Visit{Addr: s.server.Addr, User: "player", Command: "snake mode=endless"}); err != nil {
		return err
	}
	defer s.player.Close()
	if err := playSnake(ctx, s.player); err != nil {
		return err
	}
	if err := s.player.AwaitStep(ctx); err != nil {
		return err
	}
	s.printf("\n  The replay has %d moves.\n\n", moves)
	s.row("attack", "sessions", "CPU", "sent, KB/s", "peak, MiB", "ticks", "gap, ms: median / p99")
	// The first row shows what the machine loses by itself.
	if err := s.withstand(ctx, "none", greed.Orders{}); err != nil {
		return err
	}
	for _, a := range greed.Attacks {
		if err := s.withstand(ctx, a.Name, greed.Orders{Attack: a.Name, Connections: s.connections}); err != nil {
			return err
		}
	}
	return s.withstand(ctx, "all at once", greed.Orders{Connections: s.connections})
}

func (s *siege) row(attack, sessions, cpu, sent, peak, ticks, gaps string) {
	s.printf("  %-20s   %8s %7s %11s %10s %7s   %s\n", attack, sessions, cpu, sent, peak, ticks, gaps)
}

// withstand measures one visitor, from a new address. The warm-up, in which the
// address spends what it may at once, counts for memory and ticks but not for CPU
// or bytes. It is longer than other scenarios', since that takes a while.
func (s *siege) withstand(ctx context.Context, name string, orders greed.Orders) error {
	s.progress.step("greedy: %s", name)
	players := []*load.Client{s.player}
	if _, err := load.Take(players); err != nil {
		return err
	}
	orders.Server, orders.From = s.server.Addr, s.newAddress()
	visitor, err := greed.Start(ctx, orders)
	if err != nil {
		return err
	}
	defer visitor.Stop()

	if err := sleep(ctx, 2*s.warmUp); err != nil {
		return err
	}
	warm, err := visitor.Tally()
	if err != nil {
		return err
	}
	before, err := s.server.CPU()
	if err != nil {
		return err
	}
	start := time.Now()
	if err := sleep(ctx, s.duration); err != nil {
		return err
	}
	after, err := s.server.CPU()
	if err != nil {
		return err
	}
	seconds := time.Since(start).Seconds()
	had, err := visitor.Tally()
	if err != nil {
		return err
	}
	tally, err := load.Take(players)
	if err != nil {
		return err
	}
	if s.peak, err = s.server.Peak(); err != nil {
		return err
	}
	if had.Sessions == 0 && orders.Connections > 0 {
		return fmt.Errorf("%s: the visitor never got in, so nothing was measured", name)
	}
	cores := (after - before).Seconds() / seconds
	if s.cores = max(s.cores, cores); tally.Moving > 0 && orders.Connections > 0 {
		s.ticks = min(s.ticks, tally.Delivered())
	}
	s.row(name, strconv.FormatInt(had.Sessions, 10), percent(cores), number(float64(had.Received-warm.Received)/seconds/1e3),
		strconv.FormatInt(s.peak>>20, 10), percent(tally.Delivered()), spread(tally.Gaps))
	return nil
}
