package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// A regular is a well-behaved player of endless Snake, who reads every message
// and counts the ticks.
type regular struct {
	t       *testing.T
	client  *arcadetest.Client
	reading sync.WaitGroup
	leaving atomic.Bool
	// unbroken is how many ticks have come since the last gap.
	unbroken atomic.Int64
	ticks    tally
}

// A tally counts ticks. Those that were skipped are lost, or excused by a stall.
type tally struct{ seen, lost, excused int }

func (x *tally) add(y tally) { *x = tally{x.seen + y.seen, x.lost + y.lost, x.excused + y.excused} }

func newRegular(t *testing.T, addr, room string, stalls *stallWatch) *regular {
	r := &regular{t: t, client: arcadetest.Dial(t, addr, "regular", nil)}
	session, err := r.client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	in, err1 := session.StdinPipe()
	out, err2 := session.StdoutPipe()
	if err := errors.Join(err1, err2, session.Start("api")); err != nil {
		t.Fatal(err)
	}
	if _, err := fmt.Fprintf(in, "create snake %s mode=endless\n", room); err != nil {
		t.Fatal(err)
	}
	r.reading.Go(func() { r.read(out, stalls) })
	t.Cleanup(func() { r.leave() })
	r.waitFor(1)
	return r
}

func (r *regular) read(out io.Reader, stalls *stallWatch) {
	last, lastAt := 0, time.Now()
	for messages := json.NewDecoder(out); ; {
		var m struct{ View struct{ Tick int } }
		if err := messages.Decode(&m); err != nil {
			if !r.leaving.Load() {
				r.t.Errorf("a well-behaved player was cut off: %v", err)
			}
			return
		}
		tick := m.View.Tick
		switch skipped := tick - last - 1; {
		case tick == 0, tick == last: // Some other news.
			continue
		case tick < last:
			r.t.Errorf("tick %d came after tick %d", tick, last)
		case skipped == 0, last == 0:
		case stalls.since(lastAt):
			r.ticks.excused += skipped
			r.unbroken.Store(0)
		default:
			r.ticks.lost += skipped
			r.unbroken.Store(0)
		}
		r.ticks.seen++
		r.unbroken.Add(1)
		last, lastAt = tick, time.Now()
	}
}

// waitUnbroken waits for five more ticks with no gap among them.
func (r *regular) waitUnbroken() {
	r.unbroken.Store(0)
	r.waitFor(5)
}

func (r *regular) waitFor(ticks int64) {
	eventually(r.t, func() error {
		if r.unbroken.Load() < ticks {
			return fmt.Errorf("a well-behaved player did not get %d ticks in a row", ticks)
		}
		return nil
	})
}

func (r *regular) leave() tally {
	r.leaving.Store(true)
	r.client.Drop()
	r.reading.Wait()
	return r.ticks
}

// A stallWatch notices when a goroutine that only sleeps is woken late. That is
// the machine's doing: no room or connection can block it.
type stallWatch struct {
	// When it last woke, and last woke late, in Unix nanoseconds.
	woke, stalled atomic.Int64
	stopped       atomic.Bool
}

// stall is half of Snake's tick.
const stall = 50 * time.Millisecond

func watchStalls() *stallWatch {
	w := new(stallWatch)
	w.woke.Store(time.Now().UnixNano())
	go func() {
		for !w.stopped.Load() {
			time.Sleep(stall / 10)
			now := time.Now().UnixNano()
			if now-w.woke.Load() > int64(stall) {
				w.stalled.Store(now)
			}
			w.woke.Store(now)
		}
	}()
	return w
}

func (w *stallWatch) stop() { w.stopped.Store(true) }

// since reports whether a stall has ended after t, or has yet to end.
func (w *stallWatch) since(t time.Time) bool {
	return time.Now().UnixNano()-w.woke.Load() > int64(stall) || w.stalled.Load() > t.UnixNano()
}
