package main

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// A measurement is a server's usage, and some of its clients' tally, over one
// stretch of time.
type measurement struct {
	load.Tally
	label                string
	clients, connections int
	empty, before, after target.Usage
	// tallied is the time that the tally covers. A busy server answers late, so it
	// may differ a little from the time between the usages.
	tallied time.Duration
	// clientCores and otherCores are what the clients, and all other programs,
	// took of the machine meanwhile.
	clientCores, otherCores float64
	notes                   []figure
}

// note adds a figure that only the scenario can work out.
func (m *measurement) note(label string, r reading) {
	m.notes = append(m.notes, figure{label, func(*measurement) reading { return r }})
}

// measure watches a server and the given clients while work runs, and adds a column
// to the scenario's table.
func (s *stage) measure(label string, clients []*load.Client, work func() error) (*measurement, error) {
	s.step("%s: measuring", label)
	m := &measurement{label: label, clients: len(clients), empty: s.Empty}
	finish, err := s.profile(label)
	if err != nil {
		return nil, err
	}
	if m.before, err = s.Usage(); err != nil {
		return nil, err
	}
	if _, err = load.Take(clients); err != nil {
		return nil, err
	}
	start := time.Now()
	if err = m.accompany(work); err != nil {
		return nil, err
	}
	if m.after, err = s.Usage(); err != nil {
		return nil, err
	}
	if m.Tally, err = load.Take(clients); err != nil {
		return nil, err
	}
	m.tallied, m.connections = time.Since(start), len(s.clients)
	m.otherCores = max((m.after.Machine-m.before.Machine).Seconds()/m.seconds()-m.cores()-m.clientCores, 0)
	// Figures from a crowd that has thinned would flatter the server.
	if _, err = load.Take(s.clients); err != nil {
		return nil, err
	}
	s.measured = append(s.measured, m)
	return m, finish()
}

// accompany runs work, and notes what this process takes meanwhile.
func (m *measurement) accompany(work func() error) error {
	before, err := target.OwnUsage()
	if err != nil {
		return err
	}
	if err := work(); err != nil {
		return err
	}
	after, err := target.OwnUsage()
	m.clientCores = float64(after.CPU-before.CPU) / float64(after.At.Sub(before.At))
	return err
}

// observe warms up, and then measures for the usual time.
func (s *stage) observe(ctx context.Context, label string, clients []*load.Client) (*measurement, error) {
	if err := s.settle(ctx); err != nil {
		return nil, err
	}
	return s.measure(label, clients, func() error { return sleep(ctx, s.duration) })
}

// settle warms up, and goes on until every snake's countdown is over.
func (s *stage) settle(ctx context.Context) error {
	warmUp := s.warmUp * time.Duration(1+s.growth)
	if s.Kind == target.Floor { // It has no countdown to sit out.
		warmUp = s.warmUp / 4
	}
	if err := sleep(ctx, warmUp); err != nil {
		return err
	}
	for _, c := range s.clients {
		if err := c.AwaitStep(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *stage) profile(label string) (finish func() error, err error) {
	if s.profiles == "" {
		return func() error { return nil }, nil
	}
	return s.Profile(filepath.Join(s.profiles, s.scenario+"-"+strings.ReplaceAll(label, " ", "-")))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (m *measurement) seconds() float64 { return m.after.At.Sub(m.before.At).Seconds() }

func (m *measurement) cpuSeconds() float64 { return (m.after.CPU - m.before.CPU).Seconds() }

func (m *measurement) cores() float64 { return m.cpuSeconds() / m.seconds() }

// rate turns a count into one for each client and second.
func (m *measurement) rate(count int64) float64 {
	return float64(count) / float64(m.clients) / m.tallied.Seconds()
}

func (m *measurement) perFrame(total float64) float64 { return total / float64(m.Frames) }

// cpuPerPlayer is in microseconds a second.
func (m *measurement) cpuPerPlayer() float64 { return m.cores() * 1e6 / float64(m.clients) }

func (m *measurement) frameSize() float64 { return m.perFrame(float64(m.Payload)) }

// baseline describes a server to compare with. A floor writes frames of the measured size.
func (m *measurement) baseline(kind target.Kind) (target.Spec, error) {
	if m.Frames == 0 {
		return target.Spec{}, fmt.Errorf("%s sent no frame to compare with: raise -duration", m.label)
	}
	return target.Spec{Kind: kind, FrameSize: int(math.Round(m.frameSize()))}, nil
}

// kibEach shares bytes among the connections.
func (m *measurement) kibEach(bytes int64) float64 {
	return float64(bytes) / 1024 / float64(m.connections)
}

// The rows that tables have in common.
var (
	cores   = figure{"server CPU, share of one core", func(m *measurement) reading { return percent(m.cores()) }}
	company = figure{"clients / other programs", func(m *measurement) reading { return percent(m.clientCores, m.otherCores) }}
	peak    = figure{"peak, MiB", func(m *measurement) reading { return count(m.after.Peak >> 20) }}

	cpuPerPlayer = figure{"CPU a player, µs/s", func(m *measurement) reading { return number(m.cpuPerPlayer()) }}
	keyRate      = figure{"keys a player, /s", func(m *measurement) reading { return number(m.rate(m.Keys)) }}
	delivered    = figure{"ticks delivered", func(m *measurement) reading { return percent(m.Delivered()) }}
	frameRate    = figure{"frames a player, /s", func(m *measurement) reading { return number(m.rate(m.Frames)) }}
	wireRate     = figure{"SSH bytes a client, /s", func(m *measurement) reading { return number(m.rate(m.Wire)) }}

	memoryFigures = []figure{
		{"connections", func(m *measurement) reading { return count(m.connections) }},
		{"resident, MiB", func(m *measurement) reading { return number(float64(m.after.Resident) / (1 << 20)) }},
		{"KiB a connection: live heap / stacks", func(m *measurement) reading {
			return number(m.kibEach(m.after.Live), m.kibEach(m.after.Stacks))
		}},
		{"garbage a connection, KiB/s", func(m *measurement) reading {
			return number(m.kibEach(m.after.Allocated-m.before.Allocated) / m.seconds())
		}},
		{"KiB a connection: growth", func(m *measurement) reading { return number(m.kibEach(m.after.Resident - m.empty.Resident)) }},
		{"KiB a connection: total", func(m *measurement) reading { return number(m.kibEach(m.after.Resident)) }},
		{"KiB a connection: total, heap full", func(m *measurement) reading { return number(m.kibEach(m.after.Resident + m.after.Headroom)) }},
	}

	tickFigures = []figure{
		{"time alive and moving", func(m *measurement) reading { return percent(m.rate(int64(m.Moving)) / float64(time.Second)) }},
		delivered,
		{"tick gap, ms: median / p99", func(m *measurement) reading { return spread(m.Gaps) }},
		{"key to screen, ms: median / p99", func(m *measurement) reading { return spread(m.Latencies) }},
	}
)
