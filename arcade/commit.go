package arcade

import (
	"fmt"
	"slices"

	"ssharcade/games/game"
)

// A commit is a batch of moves on its way to the disk.
type commit struct {
	write
	// stored is called if the write succeeds.
	stored func()
	// failed is called if it does not, and reports whether it took the batch back.
	failed func(batch []move) (undone bool)
	batch  []move
}

// keep stores whatever a batch changed that must last, and then shows and
// acknowledges it. mark is the number of events before the batch.
func (r *room) keep(batch []move, mark int) {
	m := r.match
	var c *commit
	switch {
	case r.phase == Over: // The batch came too late to change anything.
	case m.status.Over():
		c = r.resultWrite(mark)
	case m.world != nil:
		c = r.worldWrite()
	case m.journal != nil && anyPromise(batch):
		c = r.journalWrite()
		c.failed = func([]move) bool { r.rewind(mark); return true }
	}
	if c == nil {
		r.conclude(batch)
	} else {
		r.beginCommit(c, batch)
	}
}

// anyPromise reports whether a batch holds a promise that has not been refused.
func anyPromise(batch []move) bool {
	return slices.ContainsFunc(batch, func(mv move) bool { return mv.isPromise() && mv.err == nil })
}

// isPromise reports whether answering the move says that it is stored. Arriving
// and leaving happen whatever the disk does.
func (mv move) isPromise() bool { return mv.kind == game.Act || mv.kind == game.Forget }

func (r *room) beginCommit(c *commit, batch []move) {
	c.batch, r.match.commit = batch, c
	go func() { r.written <- r.a.saved(c.what, c.do()) }() // endMatch waits for it.
}

// wrote deals with the outcome of the write in flight.
func (r *room) wrote(err error) {
	m := r.match
	c := m.commit
	m.commit = nil
	if err == nil {
		m.failing = false
		c.stored()
	} else if c.failed != nil && c.failed(c.batch) {
		c.batch = m.refuse(c.batch, fmt.Errorf("%w, so that move was not made", err))
	}
	r.conclude(c.batch)
}

// refuse answers the players' moves in a batch that was taken back, and queues
// again the events that cannot be refused.
func (m *match) refuse(batch []move, err error) (answered []move) {
	var again []move
	for _, mv := range batch {
		switch {
		case mv.isPromise():
			mv.err = err
		case m.world == nil: // A world has reseated everyone.
			again = append(again, mv)
			continue
		}
		answered = append(answered, mv)
	}
	m.queue = append(again, m.queue...)
	return answered
}

func (r *room) conclude(batch []move) {
	r.reveal()
	for _, mv := range batch {
		r.answer(mv.reply, mv.err)
	}
}

// endMatch sees the write in flight out as the room closes. Unless the whole
// arcade is closing, an unfinished durable match is then given up as void.
func (r *room) endMatch() {
	m := r.match
	if m == nil {
		return
	}
	if c := m.commit; c != nil && <-r.written == nil {
		for _, mv := range c.batch {
			r.answer(mv.reply, mv.err)
		}
	}
	if m.journal != nil && r.phase == Playing && r.closed {
		r.a.voidMatch(m.token)
	}
}
