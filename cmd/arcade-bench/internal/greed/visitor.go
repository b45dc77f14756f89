// Package greed is the benchmark's greedy visitor: one address that takes all
// that the arcade will give it, in each of the costliest ways that are known.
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
	// Server is where it connects to, and From the loopback address that it uses.
	Server string
	From   net.IP
	// Connections is how many it tries to keep open.
	Connections int
	// Attack names one of Attacks, or is empty for all at once.
	Attack string
}

// A Visitor connects from one address. It takes every refusal in its stride.
type Visitor struct {
	Orders
	link            load.Link
	sessions, names atomic.Int64
}

// A Tally is what a visitor has had so far: sessions opened, and bytes.
type Tally struct{ Sessions, Received int64 }

// Tally may be called while the visitor runs.
func (v *Visitor) Tally() Tally { return Tally{v.sessions.Load(), v.link.BytesDown.Load()} }

// dial connects until ctx ends.
func (v *Visitor) dial(ctx context.Context, how load.Visit) (*ssh.Client, error) {
	how.Addr, how.From, how.User, how.Link = v.Server, v.From, v.name(), &v.link
	c, err := load.Connect(ctx, how)
	if err == nil {
		context.AfterFunc(ctx, func() { c.Close() })
	}
	return c, err
}

// name returns one that no player or room has yet.
func (v *Visitor) name() string { return fmt.Sprintf("g%dx%d", v.From[len(v.From)-1], v.names.Add(1)) }

// A use is something to do with a connection until it, or ctx, ends.
type use func(ctx context.Context, v *Visitor, c *ssh.Client)

// keep has one connection open and in use until ctx ends.
func (v *Visitor) keep(ctx context.Context, how load.Visit, use use) {
	for ; ctx.Err() == nil; pause(ctx, 100*time.Millisecond) {
		life, hangUp := context.WithCancel(ctx)
		if c, err := v.dial(life, how); err == nil {
			use(life, v, c)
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
			all.Go(func() { _, _ = io.Copy(io.Discard, s) })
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
