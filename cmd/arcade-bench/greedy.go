package main

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"sync"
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

// visitor returns a greedy visitor whose address has its whole budget left.
func (s *siege) visitor() *greed.Visitor {
	s.addresses++
	return &greed.Visitor{Server: s.server.Addr, From: net.IPv4(127, 0, 0, 1+s.addresses), Connections: s.connections}
}

func (s *siege) run(ctx context.Context) error {
	s.progress.step("greedy: recording a long replay")
	moves, err := s.visitor().Record(ctx)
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
	for _, a := range greed.Attacks {
		if err := s.withstand(ctx, a.Name, a); err != nil {
			return err
		}
	}
	return s.withstand(ctx, "all at once", greed.Attacks...)
}

func (s *siege) row(attack, sessions, cpu, sent, peak, ticks, gaps string) {
	s.printf("  %-20s   %8s %7s %11s %10s %7s   %s\n", attack, sessions, cpu, sent, peak, ticks, gaps)
}

// withstand measures some attacks. The warm-up, in which the address spends what
// it may at once, counts for memory and ticks but not for CPU or bytes.
func (s *siege) withstand(ctx context.Context, name string, attacks ...greed.Attack) error {
	s.progress.step("greedy: %s", name)
	v, players := s.visitor(), []*load.Client{s.player}
	if _, err := load.Take(players); err != nil {
		return err
	}
	var attacking sync.WaitGroup
	defer attacking.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	attacking.Go(func() { v.Run(ctx, attacks...) })

	if err := sleep(ctx, s.warmUp); err != nil {
		return err
	}
	before, err := s.server.CPU()
	if err != nil {
		return err
	}
	start, received := time.Now(), v.Received.Load()
	if err := sleep(ctx, s.duration); err != nil {
		return err
	}
	after, err := s.server.CPU()
	if err != nil {
		return err
	}
	seconds, received := time.Since(start).Seconds(), v.Received.Load()-received
	tally, err := load.Take(players)
	if err != nil {
		return err
	}
	if s.peak, err = s.server.Peak(); err != nil {
		return err
	}
	if v.Sessions.Load() == 0 {
		return fmt.Errorf("%s: the visitor never got in, so nothing was measured", name)
	}
	cores := (after - before).Seconds() / seconds
	if s.cores = max(s.cores, cores); tally.Moving > 0 {
		s.ticks = min(s.ticks, tally.Delivered())
	}
	s.row(name, strconv.FormatInt(v.Sessions.Load(), 10), percent(cores), number(float64(received)/seconds/1e3),
		strconv.FormatInt(s.peak>>20, 10), percent(tally.Delivered()), spread(tally.Gaps))
	return nil
}
