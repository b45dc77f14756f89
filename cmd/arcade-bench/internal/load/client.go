// Package load is the benchmark's visitors: SSH connections with a terminal,
// which read their screens, press keys and count what they get.
package load

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"ssharcade/cmd/arcade-bench/internal/term"
)

// patience is how long a client waits to connect, or for text to appear.
const patience = 90 * time.Second

// A Client is one visitor.
type Client struct {
	name   string
	hangUp func()
	link   *Link
	ended  chan struct{}
	err    error // Why it ended.

	pressing sync.Mutex // An SSH channel takes one write at a time.
	keys     io.Writer

	mu      sync.Mutex
	screen  *term.Screen
	tally   Tally
	player  *player
	awaited func(*term.Screen) bool
	seen    chan time.Time
}

// A Link counts the traffic beneath SSH.
type Link struct {
	BytesDown, PacketsDown, PacketsUp atomic.Int64
}

func newClient(name string, window image.Point, screen io.Reader, keys io.Writer, l *Link, hangUp func()) *Client {
	c := &Client{name: name, screen: term.New(window), keys: keys, hangUp: hangUp, link: l, ended: make(chan struct{})}
	go c.read(screen)
	return c
}

// read takes each read as a frame. Two that arrive together count as one, since
// nobody would have seen the first.
func (c *Client) read(r io.Reader) {
	defer close(c.ended)
	buf := make([]byte, 8<<10)
	for c.err == nil {
		var n int
		if n, c.err = r.Read(buf); n > 0 {
			c.frame(buf[:n], time.Now())
		}
	}
}

func (c *Client) frame(data []byte, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.screen.Feed(data)
	c.tally.Frames++
	c.tally.Payload += int64(len(data))
	if c.awaited != nil && c.awaited(c.screen) {
		c.awaited = nil
		c.seen <- now
	}
	if c.player != nil {
		c.player.frame(now)
	}
}

// Press sends keys. A failure shows as the end of the connection.
func (c *Client) Press(keys string) {
	c.pressing.Lock()
	defer c.pressing.Unlock()
	_, _ = io.WriteString(c.keys, keys)
}

// Shows reports whether text is on the screen.
func (c *Client) Shows(text string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, _, found := c.screen.Find(text)
	return found
}

// Await waits until one of the texts is on the screen, and returns when it came.
func (c *Client) Await(ctx context.Context, texts ...string) (time.Time, error) {
	shown := func(s *term.Screen) bool {
		for _, text := range texts {
			if _, _, found := s.Find(text); found {
				return true
			}
		}
		return false
	}
	seen := make(chan time.Time, 1)
	c.mu.Lock()
	if shown(c.screen) {
		seen <- time.Now()
	} else {
		c.awaited, c.seen = shown, seen
	}
	c.mu.Unlock()
	return await(ctx, c, seen, fmt.Sprintf("none of %q", texts))
}

// await receives from seen, unless c ends or its patience does.
func await[T any](ctx context.Context, c *Client, seen <-chan T, instead string) (got T, err error) {
	select {
	case got = <-seen:
		return got, nil
	case <-ctx.Done():
		return got, context.Cause(ctx)
	case <-c.ended:
		return got, c.lost()
	case <-time.After(patience):
		return got, c.Failure(fmt.Errorf("saw %s in %v", instead, patience))
	}
}

// Time presses keys and returns how long text takes to reach viewer's screen.
func (c *Client) Time(ctx context.Context, keys string, viewer *Client, text string) (time.Duration, error) {
	if viewer.Shows(text) {
		return 0, viewer.Failure(fmt.Errorf("saw %q before the key that should bring it", text))
	}
	start := time.Now()
	c.Press(keys)
	at, err := viewer.Await(ctx, text)
	return at.Sub(start), err
}

// lost returns an error if the connection has ended.
func (c *Client) lost() error {
	select {
	case <-c.ended:
		if errors.Is(c.err, io.EOF) {
			return c.Failure(errors.New("was disconnected"))
		}
		return c.Failure(fmt.Errorf("was disconnected: %w", c.err))
	default:
		return nil
	}
}

// Failure adds the name and the screen of the client to an error.
func (c *Client) Failure(err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return fmt.Errorf("%s %w; its screen was:\n%s", c.name, err, c.screen)
}

// Close hangs up.
func (c *Client) Close() {
	c.hangUp()
	<-c.ended
}
