package limit

import (
	"context"
	"errors"
	"sync"
	"time"
)

// The refusals of a meter, worded for the player.
var (
	ErrMemory = errors.New("too much is open from your address: close a window or a page, and try again")
	ErrStored = errors.New("your address has stored as much as it may for now: try again later")
)

const (
	// slack is how far a meter may run ahead of its share, so that one costly
	// frame does not delay the next.
	slack = time.Second
	// deepestDebt is how long an address's CPU time may take to repay before all
	// its meters stop, even those that have spent nothing.
	deepestDebt = 6 * time.Second
	// reserve is the CPU time that Afford leaves for an address's screens.
	reserve = 500 * time.Millisecond
)

// A Meter charges one session, connection or room to its address's budget.
//
// An address that has overspent on CPU time or bytes sent is slowed down: each
// of its meters then gets an equal share, so a greedy session does not hold up
// a modest one beside it. Past its memory or its storage, it is refused.
//
// A Meter is safe for concurrent use. A nil one, which a trusted visitor has,
// allows everything.
type Meter struct {
	b *budget

	// b.mu guards these.
	resume time.Time // When it has paid for what it spent while the address was in debt.
	held   int
	answer int // The part of held that HoldAnswer charged.
	closed bool
}

// Spend charges CPU time that has been used and bytes that have been sent. It
// never waits: the next Wait or Work does.
func (m *Meter) Spend(cpu time.Duration, sent int) {
	if m == nil {
		return
	}
	b, now := m.b, time.Now()
	b.mu.Lock()
	defer b.mu.Unlock()
	if owed := max(b.cpu.take(now, float64(cpu)), b.sent.take(now, float64(sent))); owed > 0 {
		m.resume = later(m.resume, now.Add(-slack)).Add(owed * time.Duration(max(1, b.meters)))
	}
	if solvent := b.solvent(); m.resume.After(solvent) {
		m.resume = solvent
	}
}

// Delay returns how long Wait would wait.
func (m *Meter) Delay() time.Duration {
	if m == nil {
		return 0
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return max(0, time.Until(m.resume), time.Until(m.b.cpu.empty())-deepestDebt)
}

// Wait returns once the meter has paid for what it has spent, or with the cause
// of ctx.
func (m *Meter) Wait(ctx context.Context) error {
	delay := m.Delay()
	if delay == 0 {
		return nil
	}
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Afford returns as much of some CPU time as the address has to spare.
func (m *Meter) Afford(cpu time.Duration) time.Duration {
	if m == nil {
		return cpu
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return max(0, min(cpu, time.Duration(m.b.cpu.left(time.Now()))-reserve))
}

// Store charges bytes that are about to be stored, or refuses with [ErrStored].
func (m *Meter) Store(bytes int) error {
	if m == nil {
		return nil
	}
	b, now := m.b, time.Now()
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.stored.left(now) < float64(bytes) {
		return ErrStored
	}
	b.stored.take(now, float64(bytes))
	return nil
}

// Hold charges bytes of memory until release or Close is called, or refuses
// with [ErrMemory].
func (m *Meter) Hold(bytes int) (release func(), err error) {
	if m == nil {
		return func() {}, nil
	}
	b := m.b
	b.mu.Lock()
	defer b.mu.Unlock()
	if m.closed || bytes > b.memory {
		return nil, ErrMemory
	}
	b.memory, m.held = b.memory-bytes, m.held+bytes
	return sync.OnceFunc(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if !m.closed {
			b.memory, m.held = b.memory+bytes, m.held-bytes
		}
	}), nil
}

// HoldAnswer charges the memory of a session's latest answer, in place of the one
// before, or refuses with [ErrMemory]. An answer may wait long for its turn to be
// shown or sent. A door that has finished with one holds zero.
func (m *Meter) HoldAnswer(bytes int) (err error) {
	if m == nil {
		return nil
	}
	b := m.b
	b.mu.Lock()
	defer b.mu.Unlock()
	if m.closed {
		return ErrMemory
	}
	if bytes > b.memory+m.answer {
		bytes, err = 0, ErrMemory
	}
	more := bytes - m.answer
	b.memory, m.held, m.answer = b.memory-more, m.held+more, bytes
	return err
}

// Fork returns another meter on the same budget, for what may outlast this one.
// The caller must Close it.
func (m *Meter) Fork() *Meter {
	if m == nil {
		return nil
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	m.b.meters++
	return &Meter{b: m.b, resume: m.b.solvent()}
}

// Close releases the memory that the meter holds. The address keeps its debts.
func (m *Meter) Close() {
	if m == nil {
		return
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	if !m.closed {
		m.closed, m.b.memory, m.b.meters = true, m.b.memory+m.held, m.b.meters-1
	}
}
