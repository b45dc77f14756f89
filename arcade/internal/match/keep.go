package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// A keeper makes a match outlast a restart: it is a journal or a world.
type keeper interface {
	// save returns the write that stores what a batch changed, or nil for none.
	save(m *Match, batch []move) *write
	// undo takes back a batch that could not be stored, which followed mark
	// recorded events. It returns the moves that it has not queued again.
	undo(m *Match, batch []move, mark int) []move
	// close is called when the match stops being run. A void one is given up.
	close(m *Match, void bool)
}

// A write is a batch of moves on its way to the disk.
type write struct {
	do func() error
	// One of these is called with the outcome, unless it is nil.
	stored func()
	failed func(error)

	batch      []move
	mark       int // The number of events recorded before the batch.
	stopsClock bool
	at         time.Duration // The match time at which it stopped the clock.
}

// keep stores whatever a batch changed that must last, and then lets it be
// shown and answered.
func (m *Match) keep(batch []move, mark int) {
	if t, ok := m.state.(game.Tracker); ok {
		m.changed = append(m.changed, t.Changed()...)
	} else {
		m.changeAll()
	}
	var w *write
	switch {
	case m.outcome != nil: // The batch came too late to change anything.
	case m.status.Over():
		m.redact()
		w = m.finish()
	case m.keeper != nil:
		w = m.keeper.save(m, batch)
	}
	if w == nil {
		m.conclude(batch)
		return
	}
	w.batch, w.mark = batch, mark
	m.storePosition(w)
}

// storePosition begins the write of a position. Whoever is to move next cannot see it
// until it is stored, so their clock stands still meanwhile.
func (m *Match) storePosition(w *write) {
	w.stopsClock, w.at = len(m.status.Turn) > 0, m.now()
	m.begin(w)
}

func (m *Match) begin(w *write) {
	m.write = w
	go func() { m.written <- w.do() }() // Close waits for it.
}

// Written delivers the outcome of the write in flight, to be given to Wrote.
func (m *Match) Written() <-chan error { return m.written }

// Wrote deals with the outcome of a write. If it failed, moves that were
// promised to be stored are taken back and refused, and the match stalls.
func (m *Match) Wrote(err error) {
	w := m.write
	if m.write = nil; w.stopsClock {
		m.clock = update.ClockAt(w.at, m.clock.Stopped)
	}
	passing := errors.Is(err, disk.ErrFailing)
	promised := m.keeper != nil && slices.ContainsFunc(w.batch, move.isPromise)
	// A move that ends the match stands if there is no hope of storing it.
	stands := m.status.Over() && !passing
	switch {
	case err == nil:
		if m.stall = nil; w.stored != nil {
			w.stored()
		}
	case promised && !stands:
		w.batch = m.keeper.undo(m, refuse(w.batch, err), w.mark)
		if passing {
			m.stall = m.disk.Working()
		}
	case w.failed != nil:
		w.failed(err)
	}
	m.regulate()
	m.conclude(w.batch)
}

func refuse(moves []move, err error) []move {
	for i := range moves {
		if moves[i].Kind == game.Act {
			moves[i].err = fmt.Errorf("%w, so that move was not made", err)
		}
	}
	return moves
}

// split returns the Acts among moves, and the rest.
func split(moves []move) (acts, rest []move) {
	for _, mv := range moves {
		if mv.Kind == game.Act {
			acts = append(acts, mv)
		} else {
			rest = append(rest, mv)
		}
	}
	return acts, rest
}

func (m *Match) conclude(batch []move) {
	m.news, m.changed = append(m.news, m.changed...), m.changed[:0]
	answer(batch)
}

func answer(batch []move) {
	for _, mv := range batch {
		if mv.done != nil {
			mv.done(mv.err)
		}
	}
}

// Stalled reports whether the match waits for a failing disk, with its clock
// stopped so that the disk costs nobody the game.
func (m *Match) Stalled() bool { return m.stall != nil }

// Mended is closed when a stalled match can be given to Unstall. So a player
// who is losing cannot keep the clock stopped by not moving.
func (m *Match) Mended() <-chan struct{} { return m.stall }

// Unstall lets the clock run on.
func (m *Match) Unstall() {
	m.stall = nil
	m.regulate()
}

// probe tries the disk before a stalled match makes more moves, and refuses them
// if it still fails. To make them, only to take them back, would upset everyone.
func (m *Match) probe() {
	m.begin(&write{do: m.disk.Probe, failed: func(err error) {
		var acts []move
		acts, m.queue = split(m.queue)
		answer(refuse(acts, err))
	}})
}

// Close sees out the write in flight, and calls nothing in the game, which may
// have panicked. An unfinished match that is stored resumes unless it is void.
func (m *Match) Close(void bool) {
	if w := m.write; w != nil && <-m.written == nil {
		acts, _ := split(w.batch)
		answer(acts)
	}
	switch {
	case m.outcome != nil:
	case m.keeper != nil:
		m.keeper.close(m, void)
	case m.arranged:
		Void(m.disk, m.record.Token)
	}
}
