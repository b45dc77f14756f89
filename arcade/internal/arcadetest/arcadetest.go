// Package arcadetest plays the arcade from outside, for tests: it runs the real
// binary, connects over SSH, and shows what a player would see on an emulated
// terminal.
//
//	server := arcadetest.Start(t)
//	ada := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)).Screen("connect4")
//	ada.WaitFor("Waiting")
//	ada.Type(arcadetest.CtrlC)
//	ada.WaitExit()
//
// Whatever goes wrong fails the test, and whatever is opened is closed when the
// test ends. Nothing connects to an address other than loopback.
package arcadetest

import (
	"sync"
	"time"
)

// patience is how long anything is waited for. It is only ever used up by a
// test that fails, so it allows for a busy machine and the race detector.
const patience = 30 * time.Second

// T is the part of [testing.TB] that this package uses. A program that is not a
// test, or a client that may fail without failing its test, can bring its own.
// Fatalf and Skipf must not return.
type T interface {
	Helper()
	Cleanup(func())
	TempDir() string
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Skipf(format string, args ...any)
}

// A monitor guards what one goroutine learns from a stream and others wait for.
type monitor struct {
	mu      sync.Mutex
	ended   bool          // The stream has no more to say.
	changed chan struct{} // Closed by the next update.
}

func (m *monitor) update(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
	if m.changed != nil {
		close(m.changed)
		m.changed = nil
	}
}

// await calls ready under the lock, now and after each update, until it is
// true. It gives up when the stream has ended or patience has run out, and
// then says which.
func (m *monitor) await(ready func() bool) (failure string) {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	for {
		ok, ended, changed := m.check(ready)
		switch {
		case ok:
			return ""
		case ended:
			return "the other side ended"
		}
		select {
		case <-changed:
		case <-timeout.C:
			return patience.String() + " passed"
		}
	}
}

func (m *monitor) check(ready func() bool) (ok, ended bool, changed <-chan struct{}) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.changed == nil {
		m.changed = make(chan struct{})
	}
	return ready(), m.ended, m.changed
}
