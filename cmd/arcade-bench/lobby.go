package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// What the arcade's screens show.
const (
	namePrompt = "What shall we call you?"
	lobbyText  = "Hello, "
)

// burstArrivals is how many handshakes a burst keeps in flight. It is well
// within the kernel's queue, which would otherwise be what is measured.
const burstArrivals = 1000

// enterLobby accepts the suggested name.
func enterLobby(ctx context.Context, c *load.Client) error {
	if _, err := c.Await(ctx, namePrompt); err != nil {
		return err
	}
	c.Press("\r")
	_, err := c.Await(ctx, lobbyText)
	return err
}

var (
	idleFigures = slices.Concat([]figure{
		cores, company,
		{"bytes to screens", func(m *measurement) reading { return count(m.Payload) }},
		wireRate,
	}, memoryFigures)

	burstFigures = slices.Concat([]figure{
		{"server CPU in all, s", func(m *measurement) reading { return number(m.cpuSeconds()) }},
		company,
		{"CPU a visitor, ms", func(m *measurement) reading { return number(m.cpuSeconds() * 1e3 / float64(m.connections)) }},
	}, memoryFigures)
)

func runIdle(ctx context.Context, b *bench, n int) error {
	s, visitors, err := b.fill(ctx, arcadeFor(n), venue{enter: enterLobby}, n)
	if err != nil {
		return err
	}
	// The news of the last arrivals takes longer to go round a larger lobby.
	if err := sleep(ctx, time.Duration(n)*time.Millisecond); err != nil {
		return err
	}
	_, err = s.observe(ctx, "idle", visitors)
	return err
}

func runBurst(ctx context.Context, b *bench, n int) error {
	if err := b.burst(ctx, max(n/4, 1)); err != nil {
		return err
	}
	return b.burst(ctx, n)
}

// burst measures a crowd's arrival, and one key from each once all are in.
func (b *bench) burst(ctx context.Context, n int) error {
	s, err := b.open(ctx, arcadeFor(n), venue{enter: enterLobby, arrivals: burstArrivals})
	if err != nil {
		return err
	}
	var admission time.Duration
	answers := make(load.Times, n)
	m, err := s.measure(fmt.Sprint("burst ", n), nil, func() error {
		start := time.Now()
		visitors, err := s.seat(ctx, n)
		if err != nil {
			return err
		}
		admission = time.Since(start)
		return each(ctx, n, usualArrivals, func(ctx context.Context, i int) (err error) {
			const typed = "zq" // On no screen until it is typed as a command.
			answers[i], err = visitors[i].Time(ctx, "/"+typed, visitors[i], typed)
			return err
		})
	})
	if err != nil {
		return err
	}
	m.note("all in the lobby after, s", number(admission.Seconds()))
	m.note("key to screen, ms: median / p99", spread(answers))
	return nil
}
