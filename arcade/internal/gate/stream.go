package gate

import (
	"bytes"
	"errors"
	"io"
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
