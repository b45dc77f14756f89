package gate

import (
	"bytes"
	"errors"
	"io"
	"time"
)

// errGone stands for every way in which a transport can fail.
var errGone = errors.New("the client has gone")

// A reader is a session's input, whose backlog the sweeper watches.
type reader struct{ *Session }

func (s reader) Read(p []byte) (int, error) {
	s.input.waiting.Store(true)
	n, err := s.visit.In.Read(p)
	s.input.waiting.Store(false)
	s.input.read.Add(int64(n))
	if err != nil && !errors.Is(err, io.EOF) {
		err = errGone
	}
	return n, err
}

// A printer writes text to one of a session's two outputs.
type printer struct {
	s  *Session
	to io.Writer
}

func (s *Session) stdout() io.Writer { return printer{s, s.visit.Out} }
func (s *Session) stderr() io.Writer { return printer{s, s.visit.Err} }

// Write waits for the budget of the visitor's address. A long answer stays in
// memory until the client has read it, so one that the address has no room for
// ends the session.
func (w printer) Write(p []byte) (int, error) {
	if len(p) > smallWrite {
		release, err := w.s.meter.Hold(2 * len(p)) // It has been copied at least once.
		if err != nil {
			w.s.conn.Refused(ReasonCost)
			w.s.fail(err.Error())
			return 0, errGone
		}
		defer release()
	}
	if w.s.meter.Wait(w.s.life) != nil {
		return 0, errGone
	}
	w.s.meter.Spend(0, len(p))
	out := p
	if w.s.terminal { // The client's terminal is raw, and leaves this to us.
		out = bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	}
	w.s.writes.begin()
	defer w.s.writes.end()
	if _, err := w.to.Write(out); err != nil {
		return 0, errGone
	}
	return len(p), nil
}

// typed reads lines from a raw terminal, where Enter sends a carriage return
// and nothing but the server can give Ctrl+C or Ctrl+D a meaning.
type typed struct {
	in    io.Reader
	ended bool
}

func (t *typed) Read(p []byte) (int, error) {
	if t.ended {
		return 0, io.EOF
	}
	n, err := t.in.Read(p)
	for i, b := range p[:n] {
		switch b {
		case '\r':
			p[i] = '\n'
		case '\x03', '\x04':
			t.ended = true
			return i, io.EOF
		}
	}
	return n, err
}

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
