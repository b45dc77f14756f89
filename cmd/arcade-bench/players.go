package main

import (
	"context"
	"fmt"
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
func (b *bench) play(ctx context.Context, spec target.Spec, n int) (measurement, error) {
	s, err := b.open(ctx, spec)
	if err != nil {
		return measurement{}, err
	}
	defer s.close()
	players, err := s.seat(ctx, n)
	if err != nil {
		return measurement{}, err
	}
	return s.observe(ctx, fmt.Sprint(spec.Kind, " ", n), players)
}

func (b *bench) playBesideFloor(ctx context.Context, n int) (arcade, floor measurement, err error) {
	if arcade, err = b.play(ctx, arcadeFor(n), n); err != nil {
		return arcade, floor, err
	}
	spec, err := arcade.floorSpec()
	if err != nil {
		return arcade, floor, err
	}
	floor, err = b.play(ctx, spec, n)
	return arcade, floor, err
}

func runEndless(ctx context.Context, b *bench, n int) error {
	arcade, floor, err := b.playBesideFloor(ctx, n)
	if err != nil {
		return err
	}
	stock, err := b.play(ctx, target.Spec{Kind: target.Stock}, n)
	if err != nil {
		return err
	}
	columns := []measurement{arcade, floor, stock}
	// A server that has run out of CPU shows what it got, not what it needs.
	if stock.Delivered() < enoughTicks {
		if stock, err = b.play(ctx, target.Spec{Kind: target.Stock}, max(n/4, 1)); err != nil {
			return err
		}
		columns = append(columns, stock)
	}
	printTable(&b.report, playerFigures, columns...)

	ofFloor, ofStock := arcade.cpuPerPlayer()/floor.cpuPerPlayer(), arcade.cpuPerPlayer()/stock.cpuPerPlayer()
	b.judge(ofFloor <= 1.5 && ofStock <= 0.2 && arcade.Delivered() >= enoughTicks,
		fmt.Sprintf("%d players: CPU a player at most 1.5× the floor's and 0.2× the stock renderer's", n),
		"%.2f× the floor's, %.2f× the stock renderer's at %d players, with %s of ticks",
		ofFloor, ofStock, stock.clients, percent(arcade.Delivered()))
	b.judge(arcade.frameSize() <= 200,
		fmt.Sprintf("%d players: at most 200 bytes a frame", n),
		"%s, or %s with SSH", number(arcade.frameSize()), number(arcade.perFrame(float64(arcade.Wire))))
	// A short run may end before garbage has filled the heap, as in time it will.
	full := arcade.kibEach(arcade.after.Resident + arcade.after.Headroom)
	b.judge(full <= 256,
		fmt.Sprintf("%d players: at most 256 KiB resident a connection", n),
		"%.1f KiB in all with the heap full (%s now, %s of it growth)", full,
		number(arcade.kibEach(arcade.after.Resident)), number(arcade.kibEach(arcade.after.Resident-arcade.empty.Resident)))
	return nil
}

func runScale(ctx context.Context, b *bench, n int) error {
	few, fewFloor, err := b.playBesideFloor(ctx, max(n/10, 1))
	if err != nil {
		return err
	}
	many, manyFloor, err := b.playBesideFloor(ctx, n)
	if err != nil {
		return err
	}
	printTable(&b.report, playerFigures, few, fewFloor, many, manyFloor)
	b.judge(many.Delivered() >= enoughTicks && many.cpuPerPlayer() <= few.cpuPerPlayer(),
		fmt.Sprintf("%d players: 99%% of ticks, at no more CPU a player than %d", n, few.clients),
		"%s of ticks, %s µs/s against %s", percent(many.Delivered()), number(many.cpuPerPlayer()), number(few.cpuPerPlayer()))
	return nil
}
