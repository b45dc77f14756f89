// Package disk is the one way in which the arcade copes with a failing store.
//
// The store passes every failure here to be counted, logged and worded for
// players, so its callers just return the error. A temporary failure to write
// puts the disk out of order until a trial write succeeds. Meanwhile a write that
// somebody waits for is refused, and one that nobody waits for is retried.
package disk

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// What a player hears of a failure.
var (
	// ErrFailing means that the same write may succeed later.
	ErrFailing = errors.New("the arcade cannot save to its disk just now (the host has been told)")
	// ErrUnstorable means that it never will.
	ErrUnstorable = errors.New("the arcade cannot save that (the host has been told)")

	errUnreadable = errors.New("the arcade cannot read its records just now (the host has been told)")
)

const (
	retryEvery = 5 * time.Second
	maxWaiting = 1000 // Writes that wait to be tried again.
)

// A Disk is a store and the memory of its failures. It is safe for concurrent use.
type Disk struct {
	*store.Store
	log        *slog.Logger
	logging    rate.Sometimes
	failures   atomic.Uint64
	background sync.WaitGroup

	mu      sync.Mutex
	working chan struct{} // Closed unless the disk is out of order.
	failing bool
	waiting []func() error
}

// A wordedFailure reads as a player should hear it, and wraps the [store.Failure].
type wordedFailure struct {
	error
	cause *store.Failure
}

func (w wordedFailure) Unwrap() []error { return []error{w.error, w.cause} }

// New returns a disk that is in working order, and handles the failures of st
// from then on. The caller must Run it.
func New(st *store.Store, log *slog.Logger) *Disk {
	// A log may share the disk, so it hears of one failure a second at most.
	d := &Disk{Store: st, log: log, logging: rate.Sometimes{Interval: time.Second}, working: make(chan struct{})}
	close(d.working)
	st.OnFailure(d.failed)
	return d
}

// Failures counts the reads and writes that have failed.
func (d *Disk) Failures() uint64 { return d.failures.Load() }

// failed counts and logs a failure, and words it for players.
func (d *Disk) failed(f *store.Failure) error {
	failures := d.failures.Add(1)
	if f.Write && !f.Temporary() {
		d.log.Error("the store refused a write", "doing", f.Doing, "err", f.Err)
		return wordedFailure{ErrUnstorable, f}
	}
	d.logging.Do(func() {
		d.log.Error("the store failed; check the disk", "doing", f.Doing, "err", f.Err, "failures", failures)
	})
	if !f.Write {
		return wordedFailure{errUnreadable, f}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.failing {
		d.failing, d.working = true, make(chan struct{})
	}
	return wordedFailure{ErrFailing, f}
}

// Probe makes a trial write, if the last one failed.
func (d *Disk) Probe() error {
	if f, failed := errors.AsType[*store.Failure](d.Ping()); failed {
		return d.failed(f)
	}
	return nil
}

// Working returns a channel that is closed once the disk is known to work.
func (d *Disk) Working() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.working
}

// WriteOrRetry makes a write now or, if that returns [ErrFailing], later. The
// write must be safe to try more than once.
func (d *Disk) WriteOrRetry(write func() error) error {
	err := write()
	if errors.Is(err, ErrFailing) {
		d.Retry(write)
	}
	return err
}

// WriteInBackground is WriteOrRetry for a caller who cannot wait. If the write is
// put off, delayed is called, unless it is nil.
func (d *Disk) WriteInBackground(write func() error, delayed func()) {
	d.background.Go(func() {
		if errors.Is(d.WriteOrRetry(write), ErrFailing) && delayed != nil {
			delayed()
		}
	})
}

// Retry keeps a write that has met [ErrFailing], to try it again.
func (d *Disk) Retry(write func() error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.waiting) == maxWaiting {
		d.log.Error("too many writes await the disk; dropped one")
		return
	}
	d.waiting = append(d.waiting, write)
}

// Run tries a failing disk now and then, until ctx ends.
func (d *Disk) Run(ctx context.Context) {
	for update.Sleep(ctx, retryEvery) {
		d.retryWaiting()
	}
}

// Flush sees out the writes that nobody waits for, and gives those that were
// put off a last try. Nothing may be written during or after it.
func (d *Disk) Flush() {
	d.background.Wait()
	d.retryWaiting()
}

// retryWaiting finds out whether the disk works, and makes the writes that wait
// until one fails. That one goes to the back, so that it cannot hold up the rest.
func (d *Disk) retryWaiting() {
	working := d.Probe() == nil
	d.mu.Lock()
	if working && d.failing {
		d.failing = false
		close(d.working)
	}
	waiting := d.waiting
	d.waiting = nil
	d.mu.Unlock()

	for i, write := range waiting {
		if errors.Is(write(), ErrFailing) {
			for _, write := range slices.Concat(waiting[i+1:], waiting[i:i+1]) {
				d.Retry(write)
			}
			return
		}
	}
}
