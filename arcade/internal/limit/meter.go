package limit

import (
	"context"
	"errors"
	"time"
)

// ErrStored refuses storage, in words for the player.
var ErrStored = errors.New("your address has stored as much as it may for now: try again later")

const (
	// slack is how far a meter may run ahead of its share, so that one costly
	// frame does not delay the next.
	slack = time.Second
	// Recheck is the longest that one should sleep on a delay, which [Budgets.Reconcile] may cut.
	Recheck = time.Second
	// deepestDebt is how long an address's CPU time may take to repay before all
	// its meters stop, even those that have spent nothing.
	deepestDebt = 6 * time.Second
)

// A Meter charges one session, connection or room to its address's budget.
//
// An address that has overspent on CPU time or bytes sent is slowed down: each
// of its meters then gets an equal share, so a greedy session does not hold up
// a modest one beside it. Past its memory or its storage, it is refused.
//
// A Meter is safe for concurrent use. A nil one allows everything.
type Meter struct {
	b      *budget
	parent *Meter // That it was forked from.

	// b.mu guards these.
	resume         time.Time // When it has paid for what it spent while the address was in debt.
	held, occupied int
	answer         int // The part of held that HoldAnswer charged.
	closed         bool
}

// free reports whether m is charged nothing but memory.
func (m *Meter) free() bool { return m == nil || m.b.exempt }

// Spend charges CPU time that has been used and bytes that have been sent. It
// never waits: the next Wait or Work does.
func (m *Meter) Spend(cpu time.Duration, sent int) {
	if m.free() {
		return
	}
	b, now := m.b, time.Now()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.claim.sessions += cpu
	charged := b.share * float64(cpu)
	b.thought.take(now, charged)
	if owed := max(b.cpu.take(now, charged), b.sent.take(now, float64(sent))); owed > 0 {
		m.resume = later(m.resume, now.Add(-slack)).Add(owed * time.Duration(max(1, b.meters)))
	}
	if solvent := b.solvent(); m.resume.After(solvent) {
		m.resume = solvent
	}
}

// Delay returns how long Wait would wait.
func (m *Meter) Delay() time.Duration {
	if m.free() {
		return 0
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	own := min(time.Until(m.resume), time.Until(m.b.solvent())) // The debt may have been corrected.
	return max(0, own, time.Until(m.b.cpu.empty())-deepestDebt)
}

// HeldBack returns for how long a session's screen, or its connection's input,
// is made to wait.
func (m *Meter) HeldBack() time.Duration {
	if m.free() {
		return 0
	}
	return max(m.Delay(), m.parent.Delay())
}

// Wait returns once the meter has paid for what it has spent, or with the cause
// of ctx.
func (m *Meter) Wait(ctx context.Context) error {
	for delay := m.Delay(); delay > 0; delay = m.Delay() {
		select {
		case <-time.After(min(delay, Recheck)):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

// Store charges bytes that are about to be stored, or refuses with [ErrStored].
func (m *Meter) Store(bytes int) error {
	if m.free() {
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

// Fork returns another meter on the same budget, for what may outlast this one.
// The caller must Close it.
func (m *Meter) Fork() *Meter {
	if m == nil {
		return nil
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	m.b.meters++
	return &Meter{b: m.b, parent: m, resume: m.b.solvent()}
}

// Close releases the memory that the meter holds. The address keeps its debts.
func (m *Meter) Close() {
	if m == nil {
		return
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	if !m.closed {
		m.add(-m.held)
		m.occupy(-m.occupied)
		m.closed, m.answer, m.b.meters = true, 0, m.b.meters-1
	}
}
