package match

import (
	"fmt"
	"time"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// maxLag is how late a timer may fire before the clock is put back. Catching up
// would play several ticks that nobody saw.
const maxLag = 50 * time.Millisecond

// Clock returns the match's clock. It changes when it is stopped, started or
// put back.
func (m *Match) Clock() update.Clock { return m.clock }

// Pause stops the clock, or lets it run unless the match waits for the disk.
func (m *Match) Pause(paused bool) {
	m.paused = paused
	m.regulate()
}

func (m *Match) regulate() {
	if stop := m.paused || m.Stalled(); stop != m.clock.Stopped && m.write == nil {
		m.clock = update.ClockAt(m.before(m.now()), stop)
	}
}

// now returns the match time, which stands still while a player's time would
// otherwise be spent on a write.
func (m *Match) now() time.Duration {
	if w := m.write; w != nil && w.stopsClock {
		return w.at
	}
	return m.clock.Now()
}

// before returns the time nearest to at that an event can have: no earlier
// than the last event, and short of a pending timer.
func (m *Match) before(at time.Duration) time.Duration {
	if m.wakeAt() != 0 {
		at = min(at, (m.wakeAt() - 1).Truncate(time.Millisecond))
	}
	return max(at, m.lastAt)
}

// wakeAt returns the match time of the game's timer or of the deadline,
// whichever comes first, or zero if there is neither.
func (m *Match) wakeAt() time.Duration {
	timer, deadline := m.status.WakeAt, m.deadline()
	if timer == 0 || deadline != 0 && deadline < timer {
		return deadline
	}
	return timer
}

// WakeTime returns when Advance must next be called unprompted, or zero for never.
func (m *Match) WakeTime() time.Time {
	if m.write != nil || m.clock.Stopped || m.status.Over() || m.wakeAt() == 0 {
		return time.Time{}
	}
	return update.When(m.clock, m.wakeAt())
}

// wake plays the timers that are due, up to the match time until, and reports
// whether there were any.
func (m *Match) wake(until time.Duration) (woke bool) {
	for due := m.WakeTime(); !due.IsZero() && time.Since(due) >= 0 && m.wakeAt() <= until; due = m.WakeTime() {
		at := m.wakeAt()
		if time.Since(due) > maxLag {
			m.clock = update.ClockAt(at, false)
		}
		if at != m.status.WakeAt {
			m.expire()
		} else if err := m.apply(game.Event{At: at, Kind: game.Timer, Seat: game.Watcher}); err != nil || !m.status.Over() && m.status.WakeAt == at {
			panic(fmt.Sprintf("the game did not take the timer that it asked for: %v", err))
		}
		woke = true
	}
	return woke
}
