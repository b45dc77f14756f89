package gate

import (
	"time"
)

// A receipt is asked for after both of the first two amounts or after the
// third, which keeps receipts rare beside frames of any size. No more than the
// fourth is sent while one is awaited.
const (
	receiptFrames   = 32
	receiptMinBytes = 4 << 10
	receiptMaxBytes = 16 << 10
	maxAhead        = 32 << 10
)

// A pacer writes a screen's frames no faster than the link delivers them.
// Buffers on the way would take minutes' worth, and play them all back late. So
// now and then it asks the client for a receipt, and blocks while that is
// overdue; the screen then draws only the newest frame.
type pacer struct {
	s    *Session
	done <-chan struct{} // Ends the pacing, so that the last words get out.

	frames, bytes int // Since the last receipt was asked for.
	asked         time.Time
	receipt       <-chan struct{} // Nil if none is awaited.
}

func (w *pacer) awaitShown() {
	if shown := w.s.shown.Load(); shown != nil {
		select {
		case <-*shown:
		case <-w.done:
		}
	}
}

// Write waits after sending a frame, not before, or the frame would grow stale.
func (w *pacer) Write(frame []byte) (int, error) {
	defer w.awaitShown() // Outside the watch, since it is no stall.
	w.s.writes.begin()
	defer w.s.writes.end()
	w.s.conn.batch.beginFrame()
	if n, err := w.s.visit.Out.Write(frame); err != nil {
		return n, errGone
	}
	w.s.meter.Spend(0, len(frame)) // The next frame waits for it.
	w.frames++
	w.bytes += len(frame)

	c := w.s.conn
	if w.receipt != nil {
		if !isClosed(w.receipt) && w.bytes < maxAhead && time.Since(w.asked) < c.g.cfg.Limits.Overdue {
			return len(frame), nil
		}
		select {
		case <-w.receipt:
		case <-w.done:
		}
		w.receipt = nil
	}
	if w.frames >= receiptFrames && w.bytes >= receiptMinBytes || w.bytes >= receiptMaxBytes {
		w.receipt = c.probe(false)
		w.frames, w.bytes, w.asked = 0, 0, time.Now()
	}
	return len(frame), nil
}
