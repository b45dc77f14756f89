package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
	"ssharcade/games/text"
)

// Why a session ends before it reaches a door.
const (
	Private = "This arcade is private: only the keys on its host's list get in."
	full    = "The arcade is full. Try again in a few minutes."
	broken  = "Something went wrong in the arcade. Please connect again."
)

// A Session is one stay at a door. A connection may have several. SetTerminal and
// Setenv come before Run; Resize and Hide may be called during it, from one goroutine.
type Session struct {
	conn   *Conn
	meter  *limit.Meter
	writes watch
	input  gauge
	inside *arcade.Session // Set once it has entered. Gate.mu guards it.

	shown atomic.Pointer[chan struct{}] // Set while the screen is hidden, and closed afterwards.

	cells   int              // Of the largest window that meter has been charged for.
	resized image.Point      // The newest size.
	resizes chan image.Point // Holds the newest size not yet read.

	// These do not change once the session runs.
	life     context.Context
	visit    Visit
	terminal bool
	noRoom   error // Why its address cannot afford a screen of that size.
	term     string
	env      []string
	size     image.Point
}

// A Visit is what a client asks for, in its own unchecked words, and its bytes.
type Visit struct {
	// User suggests a name, and Line is a command line. Either may be empty.
	User, Line string
	In         io.Reader
	Out, Err   io.Writer
	Advice     people.Advice
	// Refusal, if not empty, is why the transport cannot serve this client.
	Refusal string
	// Returns marks a client that reconnects by itself, and Again that it has done so.
	Returns, Again bool
}

// Open returns a new session, which the caller must Close, or an error worded for
// the visitor. ping returns once the client has answered, or has gone.
func (c *Conn) Open(ping func()) (*Session, error) {
	s := &Session{conn: c, meter: c.meter.Fork(), resizes: make(chan image.Point, 1)}
	c.meter.Spend(sessionCost, 0)
	if err := c.add(s, ping); err != nil {
		c.Refused(ReasonChannels)
		s.meter.Close()
		return nil, err
	}
	return s, nil
}

// add counts a new session, or says why there is no room for it. There is
// always room for a connection's first.
func (c *Conn) add(s *Session, ping func()) error {
	g := c.g
	g.mu.Lock()
	defer g.mu.Unlock()
	switch most := g.cfg.MaxConnections; {
	case g.stopped() || isClosed(c.closed):
		return errors.New("the arcade is closing")
	case c.yielding:
		return limit.ErrFull
	case len(c.sessions) == 0:
	case !c.placed, most > 0 && g.extras >= max(most/4, minExtras):
		return errors.New("the arcade is full: it has no room for another session on this connection")
	case len(c.sessions) >= maxSessions:
		return fmt.Errorf("too many sessions on one connection: the limit is %d", maxSessions)
	default:
		if _, err := s.meter.Hold(sessionMemory); err != nil {
			return err
		}
		g.extras++
		c.batch.pause() // One session must not wait for another's tick.
	}
	s.input.received = c.received.Load()
	if c.ping == nil {
		c.ping = ping
	}
	c.sessions = append(c.sessions, s)
	g.work.Add(1)
	return nil
}

// Close gives back what the session held. It comes after Run has returned.
func (s *Session) Close() {
	c, g := s.conn, s.conn.g
	defer g.work.Done()
	s.meter.Close()
	g.mu.Lock()
	defer g.mu.Unlock()
	c.sessions = slices.DeleteFunc(c.sessions, func(other *Session) bool { return other == s })
	if len(c.sessions) > 0 {
		g.extras--
		c.batch.resume()
	} else if g.stopped() {
		c.Close()
	}
}

// SetTerminal gives the session a raw terminal. It refuses a second.
func (s *Session) SetTerminal(term string, columns, rows uint32) (ok bool) {
	if s.terminal {
		return false
	}
	s.terminal, s.term, s.size = true, clean(term), point(columns, rows)
	s.resized, s.noRoom = s.size, s.holdWindow(s.size)
	return true
}

// Resize never waits. It refuses a size that the address cannot afford.
func (s *Session) Resize(columns, rows uint32) (ok bool) {
	size := point(columns, rows)
	if !s.terminal || s.holdWindow(size) != nil {
		return false
	}
	select {
	case <-s.resizes:
	default:
	}
	// A dimension of zero says nothing.
	s.resized = image.Pt(cmp.Or(size.X, s.resized.X), cmp.Or(size.Y, s.resized.Y))
	s.resizes <- s.resized
	return true
}

// Hide holds frames back while nobody can see them. The newest is drawn afterwards.
func (s *Session) Hide(hidden bool) {
	if hidden {
		s.shown.CompareAndSwap(nil, new(make(chan struct{})))
	} else if shown := s.shown.Swap(nil); shown != nil {
		close(*shown)
	}
}

// Setenv keeps a variable that may describe the terminal, unless there are too many.
func (s *Session) Setenv(name, value string) (ok bool) {
	if ok = len(s.env) < maxEnv; ok {
		s.env = append(s.env, clean(name+"="+value))
	}
	return ok
}

// Run takes a visitor to a door, and returns an exit status once they have left
// or ctx has ended. A read of v.In may still be pending. A panic ends only this session.
func (s *Session) Run(ctx context.Context, v Visit) (status int) {
	c := s.conn
	if v.User = clean(v.User); IsCode(v.User) {
		v.User = "" // It is no name, and is kept out of the log.
	}
	s.life, s.visit = ctx, v
	c.countRunning(+1)
	defer c.countRunning(-1)
	defer s.log(time.Now())
	defer func() {
		if p := recover(); p != nil {
			c.g.cfg.Log.Error("a session panicked", "panic", fmt.Sprint(p), "stack", string(debug.Stack()))
			status = s.fail(broken)
		}
	}()
	switch {
	case !c.placed:
		return s.fail(full)
	case !c.Allows(c.who.Key): // The connection may have outlived its key's listing.
		c.Refused(ReasonPrivate)
		return s.fail(Private)
	case len(v.Line) > command.MaxLine:
		return s.fail(command.ErrTooLong.Error())
	case v.Refusal != "":
		return s.fail(v.Refusal)
	}
	return s.chooseDoor()
}

// countRunning keeps the deadline stopped while any session runs.
func (c *Conn) countRunning(change int) {
	c.g.mu.Lock()
	defer c.g.mu.Unlock()
	if !c.placed {
		return // Nothing prolongs its stay.
	}
	if c.running += change; c.running > 0 || isClosed(c.closed) {
		c.deadline.Stop()
	} else {
		c.deadline.Reset(unusedTime)
	}
}

// log writes a line for each visit. Scanners and scripts leave at once, so
// short visits are shown only when debugging. Commands may hold secrets, such
// as the name of a private room, and are left out.
func (s *Session) log(start time.Time) {
	const short = 10 * time.Second
	c, lasted, level := s.conn, time.Since(start), slog.LevelInfo
	if lasted < short {
		level = slog.LevelDebug
	}
	c.g.cfg.Log.Log(s.life, level, "visit", "user", s.visit.User, "key", c.who.Key,
		"address", c.from, "term", s.term, "lasted", lasted.Round(time.Second))
}

// fail says why a session ends, and returns its exit status.
func (s *Session) fail(why string) int {
	fmt.Fprintln(s.stderr(), why)
	return 1
}

// point only keeps a size from overflowing. The screen has its own bounds.
func point(columns, rows uint32) image.Point {
	const huge = 1 << 15
	return image.Pt(int(min(columns, huge)), int(min(rows, huge)))
}

// clean makes a word from the client short and safe to show.
func clean(s string) string {
	return strings.Clone(text.Clean(s[:min(len(s), maxWord)]))
}
