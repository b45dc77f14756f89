package main

import (
	"context"
	"image"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"ssharcade/cmd/arcade-bench/internal/load"
	"ssharcade/cmd/arcade-bench/internal/target"
)

// usualArrivals is how many visitors connect at once, outside a burst.
const usualArrivals = 50

// A stage is a fresh server and those who are connected to it.
type stage struct {
	*bench
	*target.Process
	dial     func(context.Context, load.Visit) (*load.Client, error)
	arrivals int
	venue    venue

	mu      sync.Mutex
	named   int
	clients []*load.Client
}

// open starts a server. The caller must close the stage.
func (b *bench) open(ctx context.Context, spec target.Spec) (*stage, error) {
	if spec.Kind != target.Arcade {
		spec.Tuning = b.tuning
	}
	p, err := target.Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	return &stage{bench: b, Process: p, dial: load.Dial, arrivals: usualArrivals, venue: endless}, nil
}

// arcadeFor describes an arcade with room for a crowd and the few others whom a
// scenario adds.
func arcadeFor(crowd int) target.Spec {
	const others = 200
	return target.Spec{Kind: target.Arcade, Connections: crowd + others}
}

func (s *stage) close() {
	if usage, err := s.Usage(); err == nil && s.Kind == target.Arcade {
		s.tuning = &usage.Tuning
	}
	s.Stop()
	for _, c := range s.clients {
		c.Close()
	}
}

// visit connects one client, under a name of its own.
func (s *stage) visit(ctx context.Context, v load.Visit) (*load.Client, error) {
	s.mu.Lock()
	s.named++
	v.Addr, v.User = s.Addr, "guest"+strconv.Itoa(s.named)
	s.mu.Unlock()
	c, err := s.dial(ctx, v)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clients = append(s.clients, c)
	return c, nil
}

// admit connects n guests with one command, and has each enter before it counts
// as having arrived.
func (s *stage) admit(ctx context.Context, n int, command string, enter func(context.Context, *load.Client) error) ([]*load.Client, error) {
	s.progress.step("%s: connecting %d", s.Kind, n)
	clients := make([]*load.Client, n)
	err := each(ctx, n, s.arrivals, func(ctx context.Context, i int) (err error) {
		if clients[i], err = s.visit(ctx, load.Visit{Command: command, Window: s.venue.window}); err != nil {
			return err
		}
		return enter(ctx, clients[i])
	})
	return clients, err
}

// A venue is where players go, and in what window.
type venue struct {
	command string
	enter   func(context.Context, *load.Client) error
	window  image.Point
	// growth is the number of further warm-ups in which snakes reach a usual length.
	growth int
}

var (
	endless = venue{command: "snake mode=endless", enter: playSnake}
	wilds   = venue{command: "snake mode=wilds", enter: playWilds, growth: 2}
)

// seat admits n players to the stage's venue, or to the floor's likeness of it.
func (s *stage) seat(ctx context.Context, n int) ([]*load.Client, error) {
	if s.Kind == target.Floor {
		return s.admit(ctx, n, "frames", func(_ context.Context, c *load.Client) error {
			c.PlayBlind()
			return nil
		})
	}
	return s.admit(ctx, n, s.venue.command, s.venue.enter)
}

func playWilds(ctx context.Context, c *load.Client) error {
	c.PlayWilds()
	_, err := c.Await(ctx, "Starting in", load.WildStatus)
	return err
}

func playSnake(ctx context.Context, c *load.Client) error {
	c.PlaySnake()
	return seeBoard(ctx, c)
}

func seeBoard(ctx context.Context, c *load.Client) error {
	_, err := c.Await(ctx, load.BoardTitle)
	return err
}

// each calls do for 0 to n-1, so many at once, until one call fails.
func each(ctx context.Context, n, atOnce int, do func(ctx context.Context, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() error { return do(running, i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}
