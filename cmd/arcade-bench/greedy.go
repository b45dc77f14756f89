package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"ssharcade/cmd/arcade-bench/internal/greed"
	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

const (
	// memoryCap is the machine that no crowd must be able to take down, and
	// memorySetting is what its host would set.
	memoryCap, memorySetting = 512 << 20, 400 << 20
	// oneAddress is as many connections as an address may have. Crowds grow and shrink with -n from there.
	oneAddress    = 200
	manyAddresses = 50
	honestCup     = "honest"
)

// A trial is one case of the greedy scenario.
type trial struct {
	attack    greed.Attack
	addresses int
}

func (t trial) String() string {
	if t.addresses > 1 {
		return fmt.Sprint(t.attack.Name, " from ", t.addresses)
	}
	return t.attack.Name
}

// trials returns the cases that are run by default, and the parts of "all at once".
func trials() (usual, parts []trial) {
	// The first shows what the machine loses by itself.
	usual = []trial{{greed.Attack{Name: "none"}, 0}, {greed.Attack{Name: greed.AllAtOnce}, 1}}
	for _, a := range greed.Crowds {
		usual = append(usual, trial{a, 1}, trial{a, manyAddresses})
	}
	for _, a := range greed.Attacks {
		parts = append(parts, trial{a, 1})
	}
	return usual, parts
}

func (o *options) chooseCases(list string) error {
	usual, parts := trials()
	all := slices.Concat(usual, parts)
	if strings.EqualFold(strings.TrimSpace(list), "all") {
		o.trials = all
		return nil
	}
	chosen, err := pick("case", list, all, trial.String)
	o.trials = append(o.trials, chosen...)
	return err
}

// runGreedy gives each trial a fresh server, so that its peak is its own. One that
// fails does not stop the rest.
func runGreedy(ctx context.Context, b *bench, size int) error {
	data, err := os.MkdirTemp("", "arcade-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	if err := b.prepareData(ctx, data); err != nil {
		return err
	}
	var failures []error
	for _, t := range b.trials {
		s, err := b.open(ctx, target.Spec{Kind: target.Arcade, Memory: memorySetting, MemoryCap: memoryCap, Data: data}, endless)
		if err != nil {
			return err
		}
		if err := errors.Join(s.withstand(ctx, t, size), b.closeStage()); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", t, err))
		}
	}
	return errors.Join(failures...)
}

// prepareData fills the data folder from which every trial starts.
func (b *bench) prepareData(ctx context.Context, data string) error {
	s, err := b.open(ctx, target.Spec{Kind: target.Arcade}, endless)
	if err != nil {
		return err
	}
	s.step("greedy: recording a long replay")
	moves, err := s.greedy(greed.Orders{}, 1).Record(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintf(s.out, "\n  The replay has %d moves.\n", moves)
	if err := s.runAs(ctx, greed.Victim, "tournament create "+greed.Knockout+" connect4", "tournament create "+honestCup+" connect4"); err != nil {
		return err
	}
	one, many := greed.Veterans(1), greed.Veterans(manyAddresses)
	for _, name := range slices.Concat(one, many) {
		if err := s.runAs(ctx, name); err != nil {
			return err
		}
	}
	b.stage = nil
	if err := s.StopInto(data); err != nil {
		return err
	}
	return errors.Join(greed.AddHistory(ctx, data, one), greed.AddHistory(ctx, data, many))
}

// greedy returns a visitor at so many new addresses.
func (s *stage) greedy(orders greed.Orders, addresses int) *greed.Visitor {
	orders.Server = s.Addr
	for range addresses {
		orders.From = append(orders.From, s.newAddress())
	}
	return &greed.Visitor{Orders: orders}
}

// withstand measures one trial beside an honest player. The warm-up, in which an
// address spends what it may at once, has a figure of its own for CPU. It is longer
// than other scenarios', since that takes a while.
func (s *stage) withstand(ctx context.Context, t trial, size int) error {
	player, err := s.seat(ctx, 1)
	if err != nil {
		return err
	}
	stopTiming, err := s.timeCommands(ctx)
	if err != nil {
		return err
	}
	orders := greed.Orders{Attack: t.attack.Name, Connections: max(t.attack.Crowd*size/oneAddress, min(size, t.attack.Crowd))}
	if t.attack.Crowd == 0 {
		orders.Connections = size
	}
	visitor, err := target.Start(ctx, target.Spec{Kind: target.Greedy, Greed: s.greedy(orders, t.addresses).Orders})
	if err != nil {
		return err
	}
	defer visitor.Stop()

	cold, err := s.Usage()
	if err := errors.Join(err, sleep(ctx, 2*s.warmUp), player[0].AwaitStep(ctx)); err != nil {
		return err
	}
	warm, visitorErr := visitor.Had()
	early, playerErr := load.Take(player)
	if err := errors.Join(visitorErr, playerErr); err != nil {
		return err
	}
	m, err := s.measure(t.String(), player, func() error { return sleep(ctx, s.duration) })
	if err != nil {
		return err
	}
	had, visitorErr := visitor.Had()
	waits, playerErr := stopTiming()
	if err := errors.Join(visitorErr, playerErr); err != nil {
		return err
	}
	if had.Sessions == 0 && t.addresses > 0 {
		return errors.New("the visitor never got in, so nothing was measured")
	}
	arrived := time.Now()
	refusals := s.tryNewcomers(ctx)
	for _, err := range refusals {
		fmt.Fprintf(s.out, "  %s: %v\n", t, err)
	}
	m.Gaps, m.Moving = append(m.Gaps, early.Gaps...), m.Moving+early.Moving
	m.note("sessions / open", count(had.Sessions, had.Open))
	m.note("commands / refused", count(had.Done, had.Refused))
	m.note(peak.label, peak.read(m))
	m.note("CPU: first / then", percent(float64(m.before.CPU-cold.CPU)/float64(m.before.At.Sub(cold.At)), m.cores()))
	m.note("sent, KB/s", number(float64(had.Received-warm.Received)/m.seconds()/1e3))
	m.note("ticks", percent(m.Delivered()))
	m.note("gap, ms: median / p99", spread(m.Gaps))
	m.note("wait, ms: median / most", number(waits.Percentile(50).Seconds()*1e3, waits.Percentile(100).Seconds()*1e3))
	m.note("newcomers' refusals", count(len(refusals)))
	m.note("their errands, s", number(time.Since(arrived).Seconds()))
	return nil
}
