package match

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"ssharcade/games/game"
)

// moveLimit bounds the moves of one player in a match that is recorded. One over
// days is played again from its start whenever it is woken, so it has fewer.
func (m *Match) moveLimit() int {
	if m.OverDays() {
		return 2000
	}
	return 30_000
}

// ErrOver refuses a move that comes too late.
var ErrOver = errors.New("the match is over")

// A Move is what a player sends, with their standing in a lasting world.
type Move struct {
	Text         string
	Admin, Muted bool
	Key          string
	// Lag is the round trip to the player, if the plan is Timed.
	Lag time.Duration
	// Hurried marks the move of a bot whose thinking was cut well short.
	Hurried bool
	// Voice, if not nil, limits what the move may say in a [game.Speaker].
	Voice Voice
}

// A Voice is a player's right to be heard.
type Voice interface {
	// CheckVoice returns why the player may not be heard just now, if they may not.
	CheckVoice() error
	// Spoke counts one line against the limits on chat.
	Spoke()
}

// A move is an event that waits for its turn, and then for its answer.
type move struct {
	game.Event
	joiner *occupant
	erased int64 // The account of a Forget.
	voice  Voice
	done   func(error)
	err    error
}

// isPromise reports whether answering the move will say that it is stored.
// Arriving and leaving happen whatever the disk does.
func (mv move) isPromise() bool { return mv.Kind == game.Act && mv.err == nil }

// Act queues a move, which counts from now however long it waits. done gets the
// answer once the move is refused or, where the game promises it, stored.
func (m *Match) Act(seat game.Seat, mv Move, done func(error)) {
	e := game.Event{Kind: game.Act, Seat: seat, Text: mv.Text, Admin: mv.Admin, Muted: mv.Muted, Hurried: mv.Hurried}
	e.Lag = min(mv.Lag, game.MaxLag).Truncate(time.Millisecond)
	if m.def.Lasting {
		e.Key, e.Date = mv.Key, time.Now()
	}
	m.submit(move{Event: e, voice: mv.Voice, done: done})
}

// Join queues the arrival of a player in a drop-in game, and returns the seat
// that is theirs once done is called. delayed, if not nil, is called on another
// goroutine whenever a score of theirs cannot be stored yet.
func (m *Match) Join(e Entrant, delayed func(), done func(error)) game.Seat {
	seat := slices.Index(m.taken, false)
	if seat < 0 {
		seat, m.taken, m.seats = len(m.taken), append(m.taken, false), append(m.seats, nil)
	}
	m.taken[seat] = true
	o := &occupant{Entrant: e, delayed: delayed}
	m.submit(move{Event: game.Event{Kind: game.Join, Seat: game.Seat(seat), Player: &o.Player}, joiner: o, done: done})
	return game.Seat(seat)
}

// Leave queues the emptying of a seat.
func (m *Match) Leave(seat game.Seat, done func(error)) {
	m.taken[seat] = false
	m.submit(move{Event: game.Event{Kind: game.Leave, Seat: seat}, done: done})
}

// Report queues news of a seat's standing, if that has changed.
func (m *Match) Report(seat game.Seat, standing game.Standing) {
	if o := m.seats[seat]; m.taken[seat] && o.standing != standing {
		o.standing = standing
		m.submit(move{Event: standing.Event(seat)})
	}
}

func (m *Match) submit(mv move) {
	mv.At = m.now()
	m.queue = append(m.queue, mv)
}

// Advance applies the moves that wait and the timers that are due, in the order
// of their times, as one batch.
func (m *Match) Advance() {
	if m.write != nil {
		return
	}
	if m.Stalled() && slices.ContainsFunc(m.queue, move.isPromise) {
		m.probe()
		return
	}
	batch, mark := m.queue, len(m.record.Replay.Events)
	m.queue = nil
	for i, mv := range batch {
		m.wake(mv.At)
		batch[i].err = m.play(mv)
	}
	if woke := m.wake(math.MaxInt64); woke || len(batch) > 0 {
		m.keep(batch, mark)
	}
	if m.write == nil && m.queue == nil { // Nothing has kept the batch, so the next key can use its memory.
		clear(batch)
		m.queue = batch[:0]
	}
}

// play applies a move, and returns its refusal if any.
func (m *Match) play(mv move) error {
	mv.At = m.before(min(mv.At, m.now())) // The clock may have been put back since.
	if mv.Kind == game.Act {
		return m.act(mv)
	}
	if m.status.Over() {
		return nil
	}
	if mv.Kind == game.Join {
		m.seats[mv.Seat], mv.joiner.joined = mv.joiner, mv.At
	}
	if err := m.apply(mv.Event); err != nil {
		panic(fmt.Errorf("the game refused an event of kind %d: %w", mv.Kind, err))
	}
	if mv.Kind == game.Leave {
		if o := m.seats[mv.Seat]; m.plan.DropIn && m.plan.Scores != "" && o.Bot == "" {
			m.departures = append(m.departures, Departure{o.Entrant, o.best, mv.At - o.joined})
		}
		m.seats[mv.Seat] = nil
	}
	return nil
}

func (m *Match) act(mv move) error {
	o := m.seats[mv.Seat]
	switch {
	case m.status.Over():
		return ErrOver
	case o.moves >= m.moveLimit() && !m.plan.DropIn:
		return fmt.Errorf("you have made %d moves, which is all that one match can record", m.moveLimit())
	}
	o.moves++
	speaker, speaks := m.state.(game.Speaker)
	if !speaks || mv.voice == nil {
		return m.apply(mv.Event)
	}
	if err := mv.voice.CheckVoice(); err != nil {
		mv.Hush = err.Error()
	}
	err := m.apply(mv.Event)
	if err == nil && speaker.Heard() {
		mv.voice.Spoke()
	}
	return err
}

// step gives the game an event.
func (m *Match) step(e game.Event) error {
	var turn []game.Seat
	moves := m.status.Moves
	if m.OverDays() {
		turn = slices.Clone(m.status.Turn) // The game may use the same memory again.
	}
	if err := m.state.Apply(e); err != nil {
		return err
	}
	m.status, m.lastAt = m.state.Status(), e.At
	if m.OverDays() && (moves != m.status.Moves || !slices.Equal(turn, m.status.Turn)) {
		m.turnAt = e.At
		m.turns++
	}
	return nil
}

// apply is step for a new event, which is recorded.
func (m *Match) apply(e game.Event) error {
	if err := m.step(e); err != nil {
		return err
	}
	if m.plan.DropIn {
		if e.Kind != game.Act || !m.plan.RealTime { // A crowd's keys can leave it to the next tick.
			m.recordScores()
		}
	} else {
		e.Hush = ""
		m.record.Replay.Events = append(m.record.Replay.Events, e)
	}
	return nil
}
