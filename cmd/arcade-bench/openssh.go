package main

import (
	"context"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

var packetFigures = slices.Concat([]figure{
	company, cpuPerPlayer, keyRate,
	{"packets from a player, /s", func(m *measurement) reading { return number(m.rate(m.PacketsUp)) }},
	{"packets to a player, /s", func(m *measurement) reading { return number(m.rate(m.PacketsDown)) }},
	wireRate,
}, tickFigures)

// runOpenSSH measures each program as it comes, which since 9.5 is with keystroke chaff.
func runOpenSSH(ctx context.Context, b *bench, n int) error {
	for _, path := range b.ssh {
		v := endless
		v.program = &load.OpenSSH{Path: path}
		version, err := v.program.Version(ctx)
		if err != nil {
			return err
		}
		v.suffix = " " + version
		if err := b.compare(ctx, target.Floor, v, n); err != nil {
			return err
		}
	}
	return nil
}
