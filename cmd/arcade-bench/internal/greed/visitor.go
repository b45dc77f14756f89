// Package greed is the benchmark's greedy visitor: one address, or many, taking all
// that the arcade will give, in each of the costliest ways that are known.
package greed

import (
	"context"
	"fmt"
	"image"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"ssharcade/cmd/arcade-bench/internal/load"
)

// sessionsEach is as many as the arcade allows on one connection.
const sessionsEach = 10

// Orders say what a visitor is to do.
type Orders struct {
	// Server is where it connects to, and From the loopback addresses that it uses.
	Server string
	From   []net.IP
	// Connections is how many it tries to keep open.
	Connections int
	// Attack names one of Attacks or Crowds, or is AllAtOnce. Any other does nothing.
	Attack string
}

// A Visitor spreads its connections over its addresses, and ignores every refusal.
type Visitor struct {
	Orders
	link                                 load.Link
	sessions, open, names, done, refused atomic.Int64
}

// A Tally is what a visitor has had so far.
type Tally struct {
	// Sessions were opened, and Open of those that it reads still are.
	Sessions, Open int64
	// Done and Refused count the commands whose answers it waited for.
	Done, Refused int64
	// Received is in bytes.
	Received int64
}

// Tally may be called while the visitor runs.
func (v *Visitor) Tally() Tally {
	return Tally{v.sessions.Load(), v.open.Load(), v.done.Load(), v.refused.Load(), v.link.BytesDown.Load()}
}

// visit says where the visitor's nth connection goes, and comes from.
func (v *Visitor) visit(n int, how load.Visit) load.Visit {
	how.Addr, how.From, how.Link = v.Server, v.From[n%len(v.From)], &v.link
	return how
}

// retryAfter keeps the visitor to about 2,000 new connections a second, and each to ten.
func (v *Visitor) retryAfter() time.Duration {
	return max(100*time.Millisecond, time.Duration(v.Connections)*time.Second/2000)
}

// dial makes the nth connection, which lasts until ctx ends.
func (v *Visitor) dial(ctx context.Context, n int, how load.Visit) (*ssh.Client, error) {
	how.User = v.name()
	c, err := load.Connect(ctx, v.visit(n, how))
	if err == nil {
		context.AfterFunc(ctx, func() { c.Close() })
	}
	return c, err
}

// name returns one that no player or room has yet.
func (v *Visitor) name() string { return fmt.Sprintf("greedy%d", v.names.Add(1)) }

// A use is something to do with a connection until it, or ctx, ends.
type use func(ctx context.Context, v *Visitor, c *ssh.Client)

// keep has the nth connection open and in use until ctx ends.
func (v *Visitor) keep(ctx context.Context, n int, a Attack) {
	for ; ctx.Err() == nil; pause(ctx, v.retryAfter()) {
		life, hangUp := context.WithCancel(ctx)
		if c, err := v.dial(life, n, a.how); err == nil {
			a.use(life, v, c)
		}
		hangUp()
	}
}

// start runs a command, in a window of the given size unless that is zero.
func (v *Visitor) start(c *ssh.Client, command string, width, height int) (load.Session, error) {
	s, err := load.Start(c, command, image.Pt(width, height))
	if err == nil {
		v.sessions.Add(1)
	}
	return s, err
}

// A script is what each session of a connection does.
type script struct {
	sessions      int
	command       string
	width, height int
	// deaf leaves the output unread.
	deaf bool
	// input returns what to type the nth time, which is every so often.
	input func(v *Visitor, n int) string
	every time.Duration
}

func (sc script) use(ctx context.Context, v *Visitor, c *ssh.Client) {
	var all sync.WaitGroup
	defer all.Wait()
	for range sc.sessions {
		s, err := v.start(c, sc.command, sc.width, sc.height)
		if err != nil {
			return
		}
		if !sc.deaf {
			all.Go(func() { v.drain(s) })
		}
		all.Go(func() {
			defer s.Close()
			for n := 0; err == nil && ctx.Err() == nil; n++ {
				_, err = io.WriteString(s, sc.input(v, n))
				pause(ctx, sc.every)
			}
		})
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
