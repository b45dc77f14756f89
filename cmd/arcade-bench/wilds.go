package main

import (
	"context"
	"fmt"
	"image"
	"slices"
)

var wildFigures = slices.Concat(playerFigures, []figure[measurement]{
	{"payload a player, B/s", func(m measurement) string { return number(m.rate(m.Payload)) }},
	{"mean length of a snake", func(m measurement) string { return number(float64(m.Lengths) / float64(len(m.Gaps))) }},
})

func runWilds(ctx context.Context, b *bench, n int) error {
	tenth := max(n/10, 1)
	few, err := b.play(ctx, arcadeFor(tenth), wilds, tenth)
	if err != nil {
		return err
	}
	many, floor, err := b.playBesideFloor(ctx, wilds, n)
	if err != nil {
		return err
	}
	printTable(&b.report, wildFigures, few, many, floor)
	b.judgeScale(few, many)
	b.judgeCPU(many, floor, 2)
	b.judge(many.rate(many.Payload) <= 2000, fmt.Sprintf("wilds, %d players: a payload of at most 2.0 KB/s each", n),
		"%s B/s, with snakes %s long and %s KiB a connection", number(many.rate(many.Payload)),
		number(float64(many.Lengths)/float64(len(many.Gaps))), number(many.kibEach(many.after.Resident+many.after.Headroom)))
	return nil
}

func runLarge(ctx context.Context, b *bench, n int) error {
	large := wilds
	large.window = image.Pt(200, 55)
	arcade, floor, err := b.playBesideFloor(ctx, large, n)
	if err == nil {
		printTable(&b.report, wildFigures, arcade, floor)
		b.judge(arcade.Delivered() >= enoughTicks, fmt.Sprintf("wilds, %d players at 200×55: 99%% of ticks", n),
			"%s, at %s B/s and %s µs/s each, against the floor's %s", percent(arcade.Delivered()),
			number(arcade.rate(arcade.Payload)), number(arcade.cpuPerPlayer()), number(floor.cpuPerPlayer()))
	}
	return err
}
