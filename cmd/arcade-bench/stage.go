package main

import (
	"cmp"
	"context"
	"image"
	"net"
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
	venue

	mu               sync.Mutex
	named, addresses int // So far.
	clients          []*load.Client
}

// open starts a server in place of the one before. The last is closed when the
// scenario ends.
func (b *bench) open(ctx context.Context, spec target.Spec, v venue) (*stage, error) {
	if err := b.closeStage(); err != nil {
		return nil, err
	}
	if spec.Kind != target.Arcade {
		spec.Tuning = b.tuning
	}
	p, err := target.Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	b.stage = &stage{bench: b, Process: p, venue: v}
	return b.stage, nil
}

// arcadeFor describes an arcade with room for a crowd and the few others whom a
// scenario adds.
func arcadeFor(crowd int) target.Spec {
	const others = 200
	return target.Spec{Kind: target.Arcade, Connections: crowd + others}
}

// closeStage fails if the server had stopped by itself.
func (b *bench) closeStage() error {
	s := b.stage
	if s == nil {
		return nil
	}
	b.stage = nil
	usage, err := s.Usage()
	if err == nil && s.Kind == target.Arcade {
		b.tuning = &usage.Tuning
	}
	s.Stop()
	for _, c := range s.clients {
		c.Close()
	}
	return err
}

// newAddress returns one on loopback that has its whole budget left.
func (s *stage) newAddress() net.IP {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addresses++
	n := 1 + s.addresses
	return net.IPv4(127, byte(n>>16), byte(n>>8), byte(n))
}

// visit connects one client, under a name of its own.
func (s *stage) visit(ctx context.Context, v load.Visit) (*load.Client, error) {
	if v.From = s.from; v.From == nil {
		v.From = s.newAddress()
	}
	s.mu.Lock()
	s.named++
	v.Addr, v.User = s.Addr, "guest"+strconv.Itoa(s.named)
	s.mu.Unlock()
	dial := load.Dial
	if s.program != nil {
		dial = s.program.Dial
	} else if s.browser {
		dial, v.Addr = load.Browse, s.Web
	}
	c, err := dial(ctx, v)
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
	s.step("%s: connecting %d", s.Kind, n)
	clients := make([]*load.Client, n)
	err := each(ctx, n, cmp.Or(s.arrivals, usualArrivals), func(ctx context.Context, i int) (err error) {
		if clients[i], err = s.visit(ctx, load.Visit{Command: command, Window: s.window, Keyed: s.keyed}); err != nil {
			return err
		}
		return enter(ctx, clients[i])
	})
	return clients, err
}

// A venue is where visitors go, and how. Only enter is required.
type venue struct {
	command string
	enter   func(context.Context, *load.Client) error
	window  image.Point
	// keyed gives each visitor a key, and so an account.
	keyed bool
	// growth is the number of further warm-ups in which snakes reach a usual length.
	growth int
	// arrivals is how many connect at once.
	arrivals int
	// from, if set, is the address that all share. Otherwise each has its own.
	from net.IP
	// program stands in for Go's SSH client.
	program *load.OpenSSH
	// browser has visitors come through that door.
	browser bool
	// suffix tells its columns from those of other venues.
	suffix string
}

var (
	endless = venue{command: "snake mode=endless", enter: playSnake}
	wilds   = venue{command: "snake mode=wilds", enter: playWilds, growth: 2}
)

// fill opens a stage and seats n players.
func (b *bench) fill(ctx context.Context, spec target.Spec, v venue, n int) (*stage, []*load.Client, error) {
	s, err := b.open(ctx, spec, v)
	if err != nil {
		return nil, nil, err
	}
	players, err := s.seat(ctx, n)
	return s, players, err
}

// seat admits n players to the stage's venue, or to the floor's likeness of it.
func (s *stage) seat(ctx context.Context, n int) ([]*load.Client, error) {
	if s.Kind == target.Floor {
		return s.admit(ctx, n, "frames", func(_ context.Context, c *load.Client) error {
			c.PlayBlind()
			return nil
		})
	}
	return s.admit(ctx, n, s.command, s.enter)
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
