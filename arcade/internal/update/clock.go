package update

import "time"

// A Clock tells match time.
type Clock struct {
	// Stopped is true while a match waits for a player whose link dropped,
	// for its players after a restart, or for a failing disk.
	Stopped bool

	epoch time.Time     // When match time was zero, if running.
	at    time.Duration // The match time, if stopped.
}

// ClockAt returns a clock that now shows the match time at.
func ClockAt(at time.Duration, stopped bool) Clock {
	return Clock{Stopped: stopped, epoch: time.Now().Add(-at), at: at}
}

// Now returns the match time.
func (c Clock) Now() time.Duration {
	if c.Stopped || c.epoch.IsZero() {
		return c.at
	}
	return time.Since(c.epoch).Truncate(time.Millisecond)
}

// When returns the moment at which a running clock shows the match time at.
func When(c Clock, at time.Duration) time.Time { return c.epoch.Add(at) }
