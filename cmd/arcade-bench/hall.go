package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"net"
	"slices"
	"strconv"
	"time"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// hallPatience is how long the arena may take to fill, or to give everyone a result.
const hallPatience = 90 * time.Second

var hallFigures = slices.Concat([]figure{
	{"took, s", func(m *measurement) reading { return number(m.seconds()) }},
	cores, company, peak,
}, tickFigures)

// A hall is a class and its lecturer, who all have one address.
type hall struct {
	*stage
	size     int
	lecturer *load.API
	class    []*load.Client
}

// runHall takes a class through its visit on the default settings. Any
// refusal fails the scenario.
func runHall(ctx context.Context, b *bench, n int) error {
	v := venue{enter: enterLobby, keyed: true, window: image.Pt(120, 40), growth: wilds.growth, from: net.IPv4(127, 0, 0, 1)}
	if b.ssh != nil {
		v.program = &load.OpenSSH{Path: b.ssh[0]}
	}
	s, err := b.open(ctx, target.Spec{Kind: target.Arcade}, v)
	if err != nil {
		return err
	}
	h := &hall{stage: s, size: max(n, 2)}
	if h.lecturer, err = load.OpenAPI(ctx, load.Visit{Addr: s.Addr, User: "lecturer", From: v.from}); err != nil {
		return err
	}
	defer h.lecturer.Close()
	if _, err := s.measure("arriving", nil, func() error { return h.arrive(ctx) }); err != nil {
		return err
	}
	if _, err := s.measure("chat", nil, func() error { return h.chat(ctx) }); err != nil {
		return err
	}
	if err := h.playWilds(ctx); err != nil {
		return err
	}
	_, err = s.measure("arena", nil, func() error { return h.playArena(ctx) })
	return err
}

func (h *hall) arrive(ctx context.Context) (err error) {
	h.class, err = h.seat(ctx, h.size)
	return err
}

// chat has everyone say a line at once, and waits until the lecturer has heard them all.
func (h *hall) chat(ctx context.Context) error {
	unheard := map[string]bool{}
	for i, c := range h.class {
		line := fmt.Sprint("hello from seat ", i)
		unheard[line] = true
		c.Press("/say " + line + "\r")
	}
	_, err := h.lecturer.Await(ctx, func(m load.Message) bool {
		delete(unheard, m.Text)
		return len(unheard) == 0
	})
	if err != nil {
		return fmt.Errorf("%d lines of chat were not heard: %w", len(unheard), err)
	}
	return nil
}

// playWilds measures the class in the wilds, while a tenth as many play the hard chess bot.
func (h *hall) playWilds(ctx context.Context) error {
	err := each(ctx, h.size, h.size, func(ctx context.Context, i int) error {
		c := h.class[i]
		c.Press("/play " + wilds.command + "\r")
		_, err := c.Await(ctx, "Starting in", load.WildStatus)
		c.PlayWilds()
		return err
	})
	if err != nil {
		return err
	}
	return h.besideChess(ctx, "wilds and chess", h.class, max(h.size/10, 1))
}

// An arena is the part of `tournament show` that tells how far it has got.
type arena struct {
	Players   int
	Standings []struct{ Won, Drawn, Lost int }
}

// playArena has everyone join an arena of Connect 4 and finish a match in it.
func (h *hall) playArena(ctx context.Context) error {
	if err := h.lecturer.Do(ctx, "tournament create lecture connect4 format=arena"); err != nil {
		return err
	}
	for _, c := range h.class {
		c.StopPlaying()
	}
	if err := sleep(ctx, 2*load.Tick); err != nil { // Their last keys are on the way.
		return err
	}
	for _, c := range h.class {
		c.Press("/tournament join lecture\r")
	}
	if err := h.followArena(ctx, "joined the arena", func(a arena) int { return a.Players }); err != nil {
		return err
	}
	if err := h.lecturer.Do(ctx, "tournament start lecture"); err != nil {
		return err
	}
	return h.followArena(ctx, "finished a match", func(a arena) (played int) {
		for _, s := range a.Standings {
			played += min(s.Won+s.Drawn+s.Lost, 1)
		}
		return played
	})
}

// followArena makes the class's moves until tally counts everyone.
func (h *hall) followArena(ctx context.Context, what string, tally func(arena) int) error {
	for start := time.Now(); ; {
		var a arena
		if err := errors.Join(sleep(ctx, 500*time.Millisecond), h.lecturer.Ask(ctx, "tournament show lecture", &a)); err != nil {
			return err
		}
		if done := tally(a); done == h.size {
			return nil
		} else if time.Since(start) > hallPatience {
			return h.class[0].Failure(fmt.Errorf("is in a class where only %d of %d %s in %v", done, h.size, what, hallPatience))
		}
		for _, c := range h.class {
			if c.Shows(yourTurn) {
				c.Press(strconv.Itoa(1 + rand.N(7)))
			}
		}
	}
}
