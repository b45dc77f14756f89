package limit

import (
	"context"
	"sync"
	"time"
)

const (
	// longestTurn is how long a Work keeps the address's others waiting. One
	// that takes longer is most likely waiting for the disk, and a crowd's
	// frames must still fit in a tick.
	longestTurn = 25 * time.Millisecond
	// longestWork is the most that one Work is charged, for the same reason.
	longestWork = time.Second
	// lightUse is how much of its CPU time an address may have used and still skip turns.
	lightUse = cpuAtOnce / 2
)

// Work waits until the address may do more, and charges it the time until done
// is called. An address does one Work at a time, so that it keeps no more than
// one core busy however many sessions it has. So a Work must not start another,
// which would wait for it. Work fails only if ctx ends.
//
//	done, err := meter.Work(ctx)
//	if err != nil {
//		return err
//	}
//	defer done()
func (m *Meter) Work(ctx context.Context) (done func(), err error) {
	if m.free() {
		return func() {}, nil
	}
	for {
		if err := m.Wait(ctx); err != nil {
			return nil, err
		}
		select {
		case t := <-m.b.turns:
			if m.Delay() == 0 { // Those ahead in the queue may have run up a debt.
				return t.begin(m), nil
			}
			m.b.turns <- t
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// Queue puts a token in a semaphore that all addresses share, unless stop is closed
// first. Addresses that have brought a crowd take turns, and only one connection from
// them all waits there at a time, so anyone else is served almost at once.
func (m *Meter) Queue(semaphore chan<- struct{}, stop <-chan struct{}) (ok bool) {
	enter := func(c chan<- struct{}) bool {
		select {
		case c <- struct{}{}:
			return true
		case <-stop:
			return false
		}
	}
	if m.inCrowd() {
		if !enter(m.b.queued) {
			return false
		}
		defer func() { <-m.b.queued }()
		if !enter(m.b.all.crowds) {
			return false
		}
		defer func() { <-m.b.all.crowds }()
	}
	return enter(semaphore)
}

// inCrowd reports whether the address has more open than one person would.
func (m *Meter) inCrowd() bool {
	const few = 4 // Meters: a connection and its session have one each.
	if m.free() {
		return false
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return m.b.meters > few
}

// BriefWork is Work for what is always short, such as a key or a frame. It takes a turn
// only once the address has used half of what it may at once. On a busy host each change of
// turn waits for the scheduler, and a crowd's frames would come seconds apart.
func (m *Meter) BriefWork(ctx context.Context) (done func(), err error) {
	if m.free() {
		return func() {}, nil
	}
	b, now := m.b, time.Now()
	b.mu.Lock()
	light := b.cpu.left(now) > b.cpu.size-float64(lightUse) && b.sent.left(now) >= 0
	b.mu.Unlock()
	if !light {
		return m.Work(ctx)
	}
	w, _ := stopwatches.Get().(*stopwatch)
	if w == nil {
		w = new(stopwatch)
		w.done = w.stop
	}
	w.meter, w.start = m, now
	return w.done, nil
}

// A stopwatch times work that has no turn. Like a turn, it is used again.
type stopwatch struct {
	meter *Meter
	start time.Time
	done  func() // The method stop.
}

var stopwatches sync.Pool

func (w *stopwatch) stop() {
	w.meter.Spend(min(time.Since(w.start), longestWork), 0)
	w.meter = nil
	stopwatches.Put(w)
}

// A turn is an address's leave to do one Work. It is used again and again, so
// that drawing a frame allocates nothing.
type turn struct {
	meter *Meter
	start time.Time
	// overdue gives the address another turn, in place of this one.
	overdue *time.Timer
	done    func() // The method end.
}

// addTurn lets the address do one more Work at a time.
func (b *budget) addTurn() {
	t := &turn{overdue: time.AfterFunc(time.Hour, b.addTurn)}
	t.overdue.Stop()
	t.done = t.end
	b.turns <- t
}

func (t *turn) begin(m *Meter) (done func()) {
	t.meter, t.start = m, time.Now()
	t.overdue.Reset(longestTurn)
	return t.done
}

func (t *turn) end() {
	t.meter.Spend(min(time.Since(t.start), longestWork), 0)
	if t.overdue.Stop() {
		t.meter.b.turns <- t
	}
}
