// Package clock is the chess clock of any game for two: each player has a time
// for the whole game, and gains a little with every move.
package clock

import (
	"fmt"
	"time"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// Millis is a time in milliseconds, as views give it.
type Millis int64

func millis(d time.Duration) Millis { return Millis(d.Milliseconds()) }

// Duration converts m.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// A Clock is part of a view, and so is replaced and never modified. A nil Clock
// is that of a game without one, and its methods work.
type Clock struct {
	Base      Millis `json:"base_ms"`
	Increment Millis `json:"increment_ms"`
	// Left is each seat's time as it stood at the match time Since.
	Left  [2]Millis `json:"left_ms"`
	Since Millis    `json:"since_ms"`
	// Running is set while Mover's time passes: from when both have moved until
	// the game ends.
	Running bool      `json:"running"`
	Mover   game.Seat `json:"mover"`

	moved [2]bool
	// lag is each seat's round trip at its latest move.
	lag [2]Millis
}

// Press returns the clock after the mover's move. Its round trip is not charged.
func (c *Clock) Press(at, lag time.Duration) *Clock {
	if c == nil {
		return nil
	}
	next, seat := *c, c.Mover
	next.lag[seat], next.moved[seat] = millis(min(lag, game.MaxLag)), true
	if c.Running {
		next.Left[seat] = millis(c.Remaining(seat, at-next.lag[seat].Duration())) + c.Increment
	}
	next.Mover, next.Since, next.Running = 1-seat, millis(at), next.moved[1-seat]
	return &next
}

// Reset returns the clock as it was before any move, with a seat to move.
func (c *Clock) Reset(mover game.Seat, at time.Duration) *Clock {
	if c == nil {
		return nil
	}
	return &Clock{Base: c.Base, Increment: c.Increment, Left: [2]Millis{c.Base, c.Base}, Since: millis(at), Mover: mover, lag: c.lag}
}

// Moved returns the clock on which a seat has moved and has a time left. After
// Reset, it restores an earlier position's clock.
func (c *Clock) Moved(seat game.Seat, left time.Duration) *Clock {
	if c == nil {
		return nil
	}
	next := *c
	next.Left[seat], next.moved[seat], next.Running = millis(left), true, c.moved[1-seat]
	return &next
}

// Hand returns the clock running for a seat without a move.
func (c *Clock) Hand(seat game.Seat, at time.Duration) *Clock {
	if c == nil {
		return nil
	}
	next := *c
	next.Left[c.Mover] = millis(c.Remaining(c.Mover, at))
	next.Mover, next.Since = seat, millis(at)
	return &next
}

// Stop returns the clock of a game that has ended.
func (c *Clock) Stop(at time.Duration) *Clock {
	if c == nil {
		return nil
	}
	next := c.Hand(c.Mover, at)
	next.Running = false
	return next
}

// Deadline returns the match time at which the mover loses on time, or zero for
// never. It waits one round trip for a move that may be on its way. A first move
// is free, but must come within the time for the game, or a minute if that is more.
func (c *Clock) Deadline() time.Duration {
	switch {
	case c == nil:
		return 0
	case !c.Running:
		return c.Since.Duration() + max(c.Base.Duration(), time.Minute)
	}
	return (c.Since + max(c.Left[c.Mover]+c.lag[c.Mover], 1)).Duration()
}

// Remaining returns a seat's time at the match time now.
func (c *Clock) Remaining(seat game.Seat, now time.Duration) time.Duration {
	if c == nil {
		return 0
	}
	left := c.Left[seat].Duration()
	if c.Running && seat == c.Mover {
		left -= max(now-c.Since.Duration(), 0)
	}
	return max(left, 0)
}

// Share returns how long a bot can afford to take over its move.
func (c *Clock) Share(seat game.Seat) time.Duration {
	if c == nil {
		return time.Hour
	}
	left := c.Left[seat].Duration()
	return min(left/30+c.Increment.Duration()*3/4, left/3)
}

// Hurry is the time left below which a face shows tenths of a second.
const Hurry = 10 * time.Second

// Face returns a seat's time as its clock shows it, as in "4:05" or "0:09.3",
// and how soon that will change, or zero for never. c must not be nil.
func (c *Clock) Face(seat game.Seat, now time.Duration) (face string, changes time.Duration) {
	left, step := c.Remaining(seat, now), time.Second
	if left < Hurry {
		step /= 10
	}
	if c.Running && seat == c.Mover && left > 0 {
		changes = left%step + time.Millisecond
	}
	if face = fmt.Sprintf("%d:%02d", left/time.Minute, left/time.Second%60); left < Hurry {
		face += fmt.Sprintf(".%d", left/step%10)
	}
	return face, changes
}

// Tell puts both times into a sentence, given the players' names by seat.
func (c *Clock) Tell(names [2]string, l game.Listener) string {
	if c == nil {
		return ""
	}
	first := max(l.Seat, 0)
	subject := names[first] + " has"
	if l.Seat != game.Watcher {
		subject = "You have"
	}
	return fmt.Sprintf("%s %s, and %s has %s.", subject, text.Duration(c.Remaining(first, l.Now)), names[1-first], text.Duration(c.Remaining(1-first, l.Now)))
}
