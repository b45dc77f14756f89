package main

import (
	"context"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/load"
)

var packetFigures = slices.Concat([]figure{
	company, cpuPerPlayer, keyRate,
	{"packets from a player, /s", func(m *measurement) reading { return number(m.rate(m.PacketsUp)) }},
	{"packets to a player, /s", func(m *measurement) reading { return number(m.rate(m.PacketsDown)) }},
	wireRate,
}, tickFigures)

func runOpenSSH(ctx context.Context, b *bench, n int) error {
	var venues []venue
	add := func(suffix string, program *load.OpenSSH) {
		v := endless
		v.suffix, v.program = " "+suffix, program
		venues = append(venues, v)
	}
	add("Go client", nil)
	for _, path := range b.ssh {
		program := &load.OpenSSH{Path: path}
		version, err := program.Version(ctx)
		if err != nil {
			return err
		}
		chaff := func(value string) *load.OpenSSH {
			return &load.OpenSSH{Path: path, Options: []string{"ObscureKeystrokeTiming=" + value}}
		}
		if chaff("no").Valid(ctx) {
			add(version+" chaff", chaff("yes"))
			add(version+" no chaff", chaff("no"))
		} else {
			add(version, program)
		}
	}
	for _, v := range venues {
		if _, err := b.play(ctx, arcadeFor(n), v, n); err != nil {
			return err
		}
	}
	return nil
}
