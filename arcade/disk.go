package arcade

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

var errNotSaved = errors.New("the arcade cannot save to its disk just now (the host has been told)")

// disk is the arcade's memory of its store's failures.
type disk struct {
	failures atomic.Uint64

	mu       sync.Mutex
	loggedAt time.Time
	owed     []write
}

// A write is a change to the store that is safe to try more than once.
type write struct {
	what string
	do   func() error
}

// trialWrite finds out whether a failing disk is better.
func (a *Arcade) trialWrite() write { return write{"probe the disk", a.store.Ping} }

// diskFailed tells the host, at most once a second since a log may share the disk.
func (a *Arcade) diskFailed(what string, err error) {
	failures := a.disk.failures.Add(1)
	a.disk.mu.Lock()
	defer a.disk.mu.Unlock()
	if time.Since(a.disk.loggedAt) >= time.Second {
		a.disk.loggedAt = time.Now()
		a.log.Error("the store failed; check the disk", "doing", what, "err", err, "failures", failures)
	}
}

// ReadFailed tells the host that the store could not be read, and returns what
// the player should hear.
func (a *Arcade) ReadFailed(err error) error {
	a.diskFailed("read records", err)
	return errors.New("the arcade cannot read its records just now (the host has been told)")
}

// saved turns the outcome of a write into what its player should hear.
func (a *Arcade) saved(what string, err error) error {
	if err == nil {
		return nil
	}
	a.diskFailed(what, err)
	return errNotSaved
}

// owe keeps a failed write to try again.
func (a *Arcade) owe(w write) {
	const maxOwed = 1000
	a.disk.mu.Lock()
	defer a.disk.mu.Unlock()
	if len(a.disk.owed) == maxOwed {
		a.log.Error("too many writes await the disk; dropped one", "doing", w.what)
		return
	}
	a.disk.owed = append(a.disk.owed, w)
}

// retryWrites pays off what is owed until a write fails. That one goes to the
// back, so that it cannot hold up the rest for ever.
func (a *Arcade) retryWrites() {
	a.disk.mu.Lock()
	owed := a.disk.owed
	a.disk.owed = nil
	a.disk.mu.Unlock()
	for i, w := range owed {
		if a.saved(w.what, w.do()) != nil {
			for _, w := range slices.Concat(owed[i+1:], owed[i:i+1]) {
				a.owe(w)
			}
			return
		}
	}
}

// writeOrOwe makes a write now or, failing that, later. It reports which.
func (a *Arcade) writeOrOwe(w write) (done bool) {
	done = a.saved(w.what, w.do()) == nil
	if !done {
		a.owe(w)
	}
	return done
}

// writeBehind makes a write that nobody waits for. If it must be put off, the
// session, if any, is told. Only a room's goroutine, or New, may call it.
func (a *Arcade) writeBehind(w write, concerned *Session) {
	a.workers.Go(func() {
		if !a.writeOrOwe(w) && concerned != nil {
			concerned.tell(a.line(Warning, "The arcade could not "+w.what+" just now. It will keep trying."))
		}
	})
}
