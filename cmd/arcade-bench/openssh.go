package main

import (
	"context"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// runOpenSSH has no target to judge: it shows what real clients add.
func runOpenSSH(ctx context.Context, b *bench, n int) error {
	ours, err := b.play(ctx, arcadeFor(n), endless, n)
	if err != nil {
		return err
	}
	ours.label = "Go client"
	columns := []measurement{ours}
	for _, path := range b.ssh {
		for _, program := range variants(ctx, path) {
			m, err := b.playWith(ctx, program, n)
			if err != nil {
				return err
			}
			columns = append(columns, m)
		}
	}
	printTable(&b.report, slices.Concat([]figure[measurement]{
		heading, company, cpuPerPlayer, keyRate,
		{"packets from a player, /s", func(m measurement) string { return number(m.rate(m.PacketsUp)) }},
		{"packets to a player, /s", func(m measurement) string { return number(m.rate(m.PacketsDown)) }},
		wireRate,
	}, tickFigures), columns...)
	return nil
}

// A variant is one way to run an ssh program.
type variant struct {
	load.OpenSSH
	note string
}

// variants returns a program with its chaff on and off, if it has any.
func variants(ctx context.Context, path string) []variant {
	with := func(value string) load.OpenSSH {
		return load.OpenSSH{Path: path, Options: []string{"ObscureKeystrokeTiming=" + value}}
	}
	if !with("no").Valid(ctx) {
		return []variant{{OpenSSH: load.OpenSSH{Path: path}}}
	}
	return []variant{{with("yes"), " chaff"}, {with("no"), " no chaff"}}
}

func (b *bench) playWith(ctx context.Context, program variant, n int) (measurement, error) {
	version, err := program.Version(ctx)
	if err != nil {
		return measurement{}, err
	}
	s, err := b.open(ctx, arcadeFor(n))
	if err != nil {
		return measurement{}, err
	}
	defer s.close()
	s.dial = program.Dial
	players, err := s.seat(ctx, n)
	if err != nil {
		return measurement{}, err
	}
	return s.observe(ctx, version+program.note, players)
}
