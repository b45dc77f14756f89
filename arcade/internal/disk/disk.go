// Package disk is the one way in which the arcade copes with a failing store.
//
// Every failure is counted and logged. One that may pass puts the disk out of
// order until a trial write succeeds. Meanwhile a write that somebody waits for
// is refused, and one that nobody waits for is kept and tried again.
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

// What a player hears of a failed write.
var (
	// ErrFailing means that the same write may succeed later.
	ErrFailing = errors.New("the arcade cannot save to its disk just now (the host has been told)")
	// ErrUnstorable means that it never will.
	ErrUnstorable = errors.New("the arcade cannot save that (the host has been told)")
)

const (
	retryEvery = 5 * time.Second
	maxWaiting = 1000 // Writes that wait to be tried again.
)

// A Disk is a store and the memory of its failures. It is safe for concurrent use.
type Disk struct {
	*store.Store
	log      *slog.Logger
	logging  rate.Sometimes
	failures atomic.Uint64
	behind   sync.WaitGroup

	mu      sync.Mutex
	working chan struct{} // Closed unless the disk is out of order.
	failing bool
	waiting []write
}

// A write is a change to the store that is safe to try more than once.
type write struct {
	what string
	do   func() error
}

// New returns a disk that is in working order. The caller must Run it.
func New(st *store.Store, log *slog.Logger) *Disk {
	// A log may share the disk, so it hears of one failure a second at most.
	d := &Disk{Store: st, log: log, logging: rate.Sometimes{Interval: time.Second}, working: make(chan struct{})}
	close(d.working)
	return d
}

// Failures counts the reads and writes that have failed.
func (d *Disk) Failures() uint64 { return d.failures.Load() }

// ReadFailed tells the host of a failed read, and returns what the player
// should hear.
func (d *Disk) ReadFailed(what string, err error) error {
	d.report(what, err)
	return errors.New("the arcade cannot read its records just now (the host has been told)")
}

func (d *Disk) report(what string, err error) {
	failures := d.failures.Add(1)
	d.logging.Do(func() {
		d.log.Error("the store failed; check the disk", "doing", what, "err", err, "failures", failures)
	})
}

// Saved turns the outcome of a write into nil, [ErrFailing] or [ErrUnstorable].
func (d *Disk) Saved(what string, err error) error {
	if err == nil {
		return nil
	}
	if !store.MayPass(err) {
		d.failures.Add(1)
		d.log.Error("the store refused a write", "doing", what, "err", err)
		return ErrUnstorable
	}
	d.report(what, err)
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.failing {
		d.failing, d.working = true, make(chan struct{})
	}
	return ErrFailing
}

// Probe makes a trial write, if the last one failed.
func (d *Disk) Probe() error { return d.Saved("probe the disk", d.Ping()) }

// Working returns a channel that is closed once the disk is known to work.
func (d *Disk) Working() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.working
}

// Insist makes a write now or, if it returns [ErrFailing], later.
func (d *Disk) Insist(what string, do func() error) error {
	err := d.Saved(what, do())
	if errors.Is(err, ErrFailing) {
		d.Retry(what, do)
	}
	return err
}

// Behind is Insist for a caller who cannot wait. If the write is put off,
// delayed is called, unless it is nil.
func (d *Disk) Behind(what string, do func() error, delayed func()) {
	d.behind.Go(func() {
		if errors.Is(d.Insist(what, do), ErrFailing) && delayed != nil {
			delayed()
		}
	})
}

// Retry keeps a write that has met [ErrFailing], to try it again.
func (d *Disk) Retry(what string, do func() error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.waiting) == maxWaiting {
		d.log.Error("too many writes await the disk; dropped one", "doing", what)
		return
	}
	d.waiting = append(d.waiting, write{what, do})
}

// Run tries a failing disk now and then, until ctx ends.
func (d *Disk) Run(ctx context.Context) {
	for update.Sleep(ctx, retryEvery) {
		d.mend()
	}
}

// Flush sees out the writes that nobody waits for, and gives those that were
// put off a last try. Nothing may be written during or after it.
func (d *Disk) Flush() {
	d.behind.Wait()
	d.mend()
}

// mend finds out whether the disk works, and makes the writes that wait until
// one fails. That one goes to the back, so that it cannot hold up the rest.
func (d *Disk) mend() {
	working := d.Probe() == nil
	d.mu.Lock()
	if working && d.failing {
		d.failing = false
		close(d.working)
	}
	waiting := d.waiting
	d.waiting = nil
	d.mu.Unlock()

	for i, w := range waiting {
		if errors.Is(d.Saved(w.what, w.do()), ErrFailing) {
			for _, w := range slices.Concat(waiting[i+1:], waiting[i:i+1]) {
				d.Retry(w.what, w.do)
			}
			return
		}
	}
}
