package room

import (
	"cmp"
	"slices"
	"time"
)

// A thousand frames take tens of milliseconds to draw and send. Woken at one instant,
// their writers would fill the scheduler's queues, and every other room and key would
// wait behind them. So a crowd gets a tick in waves. Whoever moved last goes first, since
// they are waiting to see it, and then drifts back a little at each tick.

const (
	// A wave is waveSize players, and takes about waveGap to send.
	waveSize = 25
	waveGap  = time.Millisecond
)

// waves holds the players who have yet to get a tick's frame.
type waves struct {
	waiting []*member
	sent    int           // How many of them have had it.
	next    time.Time     // When the next wave is due, or zero if there is none.
	gap     time.Duration // Between two waves.
}

// pace takes the players who are owed a frame, and returns those who are to get one now.
// The rest get theirs well before nextTick.
func (w *waves) pace(owed []*member, now, nextTick time.Time) []*member {
	if len(owed) > waveSize {
		overdue := slices.Clone(w.waiting[w.sent:]) // They must not go to the back again.
		w.waiting, w.sent = w.waiting[:0], 0
		owed = slices.DeleteFunc(owed, func(m *member) bool {
			hurried := m.room == nil
			if !hurried {
				w.waiting = append(w.waiting, m)
			}
			return !hurried
		})
		owed = append(owed, overdue...)
		slices.SortFunc(w.waiting, func(a, b *member) int { return cmp.Compare(b.movedAt, a.movedAt) })
		count := time.Duration(1 + len(w.waiting)/waveSize)
		w.next, w.gap = now, min(waveGap, max(0, nextTick.Sub(now))/count*2/3)
	}
	for !w.next.IsZero() && !now.Before(w.next) {
		wave := w.waiting[w.sent:min(w.sent+waveSize, len(w.waiting))]
		owed, w.sent, w.next = append(owed, wave...), w.sent+len(wave), w.next.Add(w.gap)
		if clear(wave); w.sent == len(w.waiting) {
			w.next = time.Time{}
		}
	}
	return owed
}

// paceFrames holds back what a crowd is owed, but for the waves that are due.
func (s *state) paceFrames(now time.Time) {
	var nextTick time.Time // Zero holds nobody back.
	if s.crowded() {
		nextTick = s.nextTick()
	}
	if !nextTick.IsZero() || !s.waves.next.IsZero() {
		s.behind = s.waves.pace(s.behind, now, nextTick)
	}
}
