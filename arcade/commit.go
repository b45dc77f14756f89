package arcade

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/store"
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

// A journal tracks how much of a durable match is stored.
type journal struct {
	begun  bool
	stored int // Events.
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
	case m.journal != nil && anyAct(batch):
		c = r.journalWrite()
		c.failed = func([]move) bool { r.rewind(mark); return true }
	}
	if c == nil {
		r.conclude(batch)
	} else {
		r.write(c, batch)
	}
}

// anyAct reports whether a batch holds a move that the game accepted.
func anyAct(batch []move) bool {
	return slices.ContainsFunc(batch, func(mv move) bool { return mv.kind == game.Act && mv.err == nil })
}

func (r *room) write(c *commit, batch []move) {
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
		case mv.kind == game.Act:
			mv.err = err
		case m.world == nil || mv.kind == game.Forget: // A world has reseated everyone.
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

// journalWrite stores the events of a durable match that are not stored yet.
func (r *room) journalWrite() *commit {
	m, j, st := r.match, r.match.journal, r.a.store
	live := store.Live{
		Token: m.token, Game: r.def.ID, Room: r.name, Private: r.private,
		Accounts: m.accounts, Replay: game.Replay{Version: m.replay.Version, Setup: m.replay.Setup},
	}
	if r.owner != nil {
		live.Owner = int(r.owner.seat)
	}
	begun, from, events := j.begun, j.stored, m.replay.Events[j.stored:]
	return &commit{
		write: write{"save a move", func() error {
			if !begun {
				if err := st.BeginLive(live); err != nil || len(events) == 0 {
					return err
				}
			}
			return st.AppendLive(live.Token, from, events)
		}},
		stored: func() { j.begun, j.stored = true, from+len(events) },
	}
}

// rewind takes a durable match back to its first n events, and stops its clock
// so that a failing disk costs nobody the game.
func (r *room) rewind(n int) {
	m := r.match
	state, err := m.replay.Play(r.def, n)
	if err != nil {
		panic(fmt.Errorf("rewind the match: %w", err))
	}
	m.state, m.status, m.replay.Events, m.lastAt = state, state.Status(), m.replay.Events[:n], 0
	if n > 0 {
		m.lastAt = m.replay.Events[n-1].At
	}
	if !m.failing {
		m.failing = true
		r.post("The arcade cannot save moves just now. The clock is stopped, and leaving loses nothing.")
	}
}

// resultWrite stores a finished match.
func (r *room) resultWrite(mark int) *commit {
	m := r.match
	result := store.Result{
		Token: m.token, Game: r.def.ID, Ended: time.Now(), Accounts: m.accounts, Replay: m.replay,
		Ranks: slices.Clone(m.status.Ranks), Scores: slices.Clone(m.status.Scores), Table: r.plan.Scores,
		Rated: r.plan.Rated && len(m.accounts) > 1 && !slices.Contains(m.accounts, 0),
	}
	var receipt store.Receipt
	w := write{"save a result", func() (err error) {
		receipt, err = r.a.store.Finish(result)
		return err
	}}
	return &commit{
		write:  w,
		stored: func() { r.announce(receipt) },
		failed: func(batch []move) bool {
			if m.journal != nil && anyAct(batch) {
				r.rewind(mark)
				return true
			}
			r.a.owe(w)
			r.announce(store.Receipt{})
			r.post("The arcade could not save this result just now. It will keep trying.")
			return false
		},
	}
}

// announce ends the match and tells everyone concerned how it went.
func (r *room) announce(receipt store.Receipt) {
	m := r.match
	result := &Result{ID: receipt.ID, Summary: m.status.Summary}
	for seat, p := range m.replay.Setup.Players {
		change := element(receipt.Seats, seat)
		result.Places = append(result.Places, Place{
			Name: p.Name, Rank: m.status.Ranks[seat], Detail: element(m.status.Details, seat),
			Rated: change.Rated, Provisional: change.Provisional, Before: change.Before, After: change.After,
			Score: element(m.status.Scores, seat), Best: change.Best, NewBest: change.NewBest,
		})
		if person := m.people[seat]; person != nil && receipt.ID != 0 {
			r.a.notePlayed(person, receipt.ID)
		}
	}
	r.phase, r.result, r.stale = Over, result, true
	for _, p := range r.players {
		p.bot.stop()
	}

	r.a.finished.Add(1)
	r.a.log.Info("match finished", "game", r.def.ID, "match", receipt.ID, "players", len(result.Places))
	if !r.private {
		r.a.report(r.def.Title + ": " + result.Summary)
	}
	if r.queued() {
		r.a.tellQueue(r.def, result.Summary)
	}
}

// element returns s[i], or the zero value if the optional s is not given.
func element[T any](s []T, i int) (v T) {
	if i < len(s) {
		v = s[i]
	}
	return v
}

// tellQueue gives those who wait for the next round the result of one.
func (a *Arcade) tellQueue(def *game.Def, summary string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for r := range a.open {
		if r.def == def && r.queued() {
			// One room must never wait for another.
			a.workers.Go(func() { _ = r.call(request{op: opPost, text: summary}) })
		}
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

func (a *Arcade) voidMatch(token string) {
	a.writeBehind(write{"void a match", func() error { return a.store.DropLive(token) }}, nil)
}
