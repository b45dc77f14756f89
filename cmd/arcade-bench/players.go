package main

import (
	"context"
	"fmt"
	"image"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/target"
)

// enoughTicks is the share of ticks that a server must deliver to be keeping up.
const enoughTicks = 0.99

var playerFigures = slices.Concat(
	[]figure[measurement]{
		heading, cores, company, cpuPerPlayer,
		{"CPU a frame, µs", func(m measurement) string { return number(m.cpuPerPlayer() / m.rate(m.Frames)) }},
		{"bytes a frame: payload", func(m measurement) string { return number(m.frameSize()) }},
		{"bytes a frame: with SSH", func(m measurement) string { return number(m.perFrame(float64(m.Wire))) }},
		wireRate,
		{"frames a player, /s", func(m measurement) string { return number(m.rate(m.Frames)) }},
		keyRate,
	},
	tickFigures,
	memoryFigures,
)

// play measures n players on a fresh server.
func (b *bench) play(ctx context.Context, spec target.Spec, v venue, n int) (measurement, error) {
	s, err := b.open(ctx, spec)
	if err != nil {
		return measurement{}, err
	}
	defer s.close()
	s.venue = v
	players, err := s.seat(ctx, n)
	if err != nil {
		return measurement{}, err
	}
	label := fmt.Sprint(spec.Kind, " ", n)
	if v.window != (image.Point{}) {
		label += fmt.Sprintf(" at %dx%d", v.window.X, v.window.Y)
	}
	return s.observe(ctx, label, players)
}

func (b *bench) playBesideFloor(ctx context.Context, v venue, n int) (arcade, floor measurement, err error) {
	if arcade, err = b.play(ctx, arcadeFor(n), v, n); err != nil {
		return arcade, floor, err
	}
	spec, err := arcade.floorSpec()
	if err != nil {
		return arcade, floor, err
	}
	floor, err = b.play(ctx, spec, v, n)
	return arcade, floor, err
}

func runEndless(ctx context.Context, b *bench, n int) error {
	arcade, floor, err := b.playBesideFloor(ctx, endless, n)
	if err != nil {
		return err
	}
	printTable(&b.report, playerFigures, arcade, floor)
	b.judgeCPU(arcade, floor, 1.5)
	b.judge(arcade.frameSize() <= 200,
		fmt.Sprintf("%d players: at most 200 bytes a frame", n),
		"%s, or %s with SSH", number(arcade.frameSize()), number(arcade.perFrame(float64(arcade.Wire))))
	// A short run may end before garbage has filled the heap, as in time it will.
	full := arcade.kibEach(arcade.after.Resident + arcade.after.Headroom)
	b.judge(full <= 192,
		fmt.Sprintf("%d players: at most 192 KiB resident a connection", n),
		"%.1f KiB in all with the heap full (%s now, %s of it growth)", full,
		number(arcade.kibEach(arcade.after.Resident)), number(arcade.kibEach(arcade.after.Resident-arcade.empty.Resident)))
	return nil
}

func (b *bench) judgeCPU(arcade, floor measurement, most float64) {
	ratio := arcade.cpuPerPlayer() / floor.cpuPerPlayer()
	b.judge(ratio <= most && arcade.Delivered() >= enoughTicks,
		fmt.Sprintf("%s, %d players: CPU a player at most %v× the floor's", b.scenario, arcade.clients, most),
		"%.2f×, %s µs/s against %s, with %s of ticks", ratio, number(arcade.cpuPerPlayer()), number(floor.cpuPerPlayer()), percent(arcade.Delivered()))
}

func runStock(ctx context.Context, b *bench, n int) error {
	arcade, err := b.play(ctx, arcadeFor(n), endless, n)
	if err != nil {
		return err
	}
	stock, err := b.play(ctx, target.Spec{Kind: target.Stock}, endless, n)
	if err != nil {
		return err
	}
	printTable(&b.report, playerFigures, arcade, stock)
	// A server that has run out of CPU shows what it got, not what it needs.
	ratio := arcade.cpuPerPlayer() / stock.cpuPerPlayer()
	b.judge(ratio <= 0.2, fmt.Sprintf("%d players: CPU a player at most 0.2× the stock renderer's", n),
		"%.2f×, with %s of its ticks delivered", ratio, percent(stock.Delivered()))
	return nil
}

func runScale(ctx context.Context, b *bench, n int) error {
	few, fewFloor, err := b.playBesideFloor(ctx, endless, max(n/10, 1))
	if err != nil {
		return err
	}
	many, manyFloor, err := b.playBesideFloor(ctx, endless, n)
	if err != nil {
		return err
	}
	printTable(&b.report, playerFigures, few, fewFloor, many, manyFloor)
	b.judgeScale(few, many)
	return nil
}

func (b *bench) judgeScale(few, many measurement) {
	b.judge(many.Delivered() >= enoughTicks && many.cpuPerPlayer() <= few.cpuPerPlayer(),
		fmt.Sprintf("%s, %d players: 99%% of ticks, at no more CPU a player than %d", b.scenario, many.clients, few.clients),
		"%s of ticks, %s µs/s against %s", percent(many.Delivered()), number(many.cpuPerPlayer()), number(few.cpuPerPlayer()))
}
