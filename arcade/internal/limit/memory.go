package limit

import (
	"errors"
	"math"
	"sync"
)

// The refusals of memory, worded for the player.
var (
	ErrMemory = errors.New("too much is open from your address: close a window or a page, and try again")
	ErrFull   = errors.New("the arcade is full: close a window or a page, or try again in a few minutes")
)

// Modest is the memory of an address with a few large screens. Near the
// server's bound, only such addresses are given more.
const Modest = 4 << 20

// Spare returns how much of the server's memory nobody holds. It is negative
// when matches, or what no meter counts, have taken more than there is.
func (bs *Budgets) Spare() int64 {
	if bs.supply.Memory == 0 {
		return math.MaxInt64
	}
	return bs.supply.Memory - bs.held.Load() - bs.unmetered.Load()
}

// Reserve returns the last part of the memory, which newcomers may not take.
func (bs *Budgets) Reserve() int64 { return bs.supply.Memory / 8 }

// Full reports whether no more than the reserve is left.
func (bs *Budgets) Full() bool { return bs.Spare() < bs.Reserve() }

// Held returns the memory that all meters hold.
func (bs *Budgets) Held() int64 { return bs.held.Load() }

// SetUnmetered says how much memory is in use that no meter holds.
func (bs *Budgets) SetUnmetered(bytes int64) { bs.unmetered.Store(max(0, bytes)) }

// Weight returns the memory that the meter's whole address holds.
func (m *Meter) Weight() int {
	if m == nil {
		return 0
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return m.b.held + m.b.occupied
}

// Held returns the memory that this meter holds.
func (m *Meter) Held() int {
	if m == nil {
		return 0
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	return m.held + m.occupied
}

// Occupy charges the memory of a connection until Close. It refuses nothing,
// and leaves the address its allowance, since connections have limits of their own.
func (m *Meter) Occupy(bytes int) {
	if m == nil {
		return
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	if !m.closed {
		m.occupy(bytes)
	}
}

// Hold charges bytes of memory until release or Close is called, or refuses
// with [ErrMemory] or [ErrFull].
func (m *Meter) Hold(bytes int) (release func(), err error) {
	return m.hold(bytes, (*Meter).checkRoom)
}

// HoldForMatch is Hold for a match in play, which goes on in a full arcade.
func (m *Meter) HoldForMatch(bytes int) (release func(), err error) {
	return m.hold(bytes, (*Meter).checkAllowance)
}

func (m *Meter) hold(bytes int, check func(*Meter, int) error) (release func(), err error) {
	if m == nil {
		return func() {}, nil
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	if err := check(m, bytes); err != nil {
		return nil, err
	}
	m.add(bytes)
	return sync.OnceFunc(func() {
		m.b.mu.Lock()
		defer m.b.mu.Unlock()
		if !m.closed {
			m.add(-bytes)
		}
	}), nil
}

// HoldAnswer is Hold for a session's latest answer, in place of the one before.
// An answer may wait long for its turn to be shown or sent. A door that has
// finished with one holds zero.
func (m *Meter) HoldAnswer(bytes int) error {
	if m == nil {
		return nil
	}
	m.b.mu.Lock()
	defer m.b.mu.Unlock()
	m.add(-m.answer)
	m.answer = 0
	if err := m.checkRoom(bytes); err != nil {
		return err
	}
	m.add(bytes)
	m.answer = bytes
	return nil
}

// The rest need b.mu.

func (m *Meter) checkAllowance(bytes int) error {
	if m.closed || !m.b.exempt && m.b.held+bytes > m.b.allowance {
		return ErrMemory
	}
	return nil
}

func (m *Meter) checkRoom(bytes int) error {
	if err := m.checkAllowance(bytes); err != nil || bytes == 0 {
		return err
	}
	b := m.b
	spare := b.all.Spare()
	if !b.exempt && b.held+b.occupied+bytes > Modest {
		spare -= b.all.Reserve()
	}
	if int64(bytes) > spare {
		return ErrFull
	}
	return nil
}

func (m *Meter) add(bytes int) {
	m.held += bytes
	m.b.held += bytes
	m.b.all.held.Add(int64(bytes))
}

func (m *Meter) occupy(bytes int) {
	m.occupied += bytes
	m.b.occupied += bytes
	m.b.all.held.Add(int64(bytes))
}
