package main

import (
	"context"
	"fmt"
	"image"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/target"
)

var playerFigures = slices.Concat(
	[]figure{
		cores, company, cpuPerPlayer,
		{"CPU a frame, µs", func(m *measurement) reading { return number(m.cpuPerPlayer() / m.rate(m.Frames)) }},
		{"bytes a frame: payload", func(m *measurement) reading { return number(m.frameSize()) }},
		{"bytes a frame: with SSH", func(m *measurement) reading { return number(m.perFrame(float64(m.Wire))) }},
		wireRate,
		frameRate,
		keyRate,
	},
	tickFigures,
	memoryFigures,
)

var wildFigures = slices.Concat(playerFigures, []figure{
	{"payload a player, B/s", func(m *measurement) reading { return number(m.rate(m.Payload)) }},
	{"mean length of a snake", func(m *measurement) reading { return number(float64(m.Lengths) / float64(len(m.Gaps))) }},
})

// play measures n players on a fresh server.
func (b *bench) play(ctx context.Context, spec target.Spec, v venue, n int) (*measurement, error) {
	s, players, err := b.fill(ctx, spec, v, n)
	if err != nil {
		return nil, err
	}
	return s.observe(ctx, fmt.Sprint(spec.Kind, " ", n, v.suffix), players)
}

// compare measures n players on the arcade, and then on a baseline.
func (b *bench) compare(ctx context.Context, baseline target.Kind, v venue, n int) error {
	arcade, err := b.play(ctx, arcadeFor(n), v, n)
	if err != nil {
		return err
	}
	spec, err := arcade.baseline(baseline)
	if err != nil {
		return err
	}
	other, err := b.play(ctx, spec, v, n)
	if err != nil {
		return err
	}
	arcade.note(fmt.Sprint("CPU a player, × ", baseline), number(arcade.cpuPerPlayer()/other.cpuPerPlayer()))
	return nil
}

func runEndless(ctx context.Context, b *bench, n int) error {
	return b.compare(ctx, target.Floor, endless, n)
}

func runStock(ctx context.Context, b *bench, n int) error {
	return b.compare(ctx, target.Stock, endless, n)
}

func runBrowser(ctx context.Context, b *bench, n int) error {
	if _, err := b.play(ctx, arcadeFor(n), endless, n); err != nil {
		return err
	}
	v := endless
	v.browser, v.suffix = true, " in browsers"
	_, err := b.play(ctx, arcadeFor(n), v, n)
	return err
}

func runScale(ctx context.Context, b *bench, n int) error {
	if err := runEndless(ctx, b, max(n/10, 1)); err != nil {
		return err
	}
	return runEndless(ctx, b, n)
}

func runWilds(ctx context.Context, b *bench, n int) error {
	tenth := max(n/10, 1)
	if _, err := b.play(ctx, arcadeFor(tenth), wilds, tenth); err != nil {
		return err
	}
	return runThrong(ctx, b, n)
}

func runThrong(ctx context.Context, b *bench, n int) error {
	return b.compare(ctx, target.Floor, wilds, n)
}

func runLarge(ctx context.Context, b *bench, n int) error {
	large := wilds
	large.window, large.suffix = image.Pt(200, 55), " at 200x55"
	return b.compare(ctx, target.Floor, large, n)
}
