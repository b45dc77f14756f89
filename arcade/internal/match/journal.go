package match

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Why a stored match cannot go on.
var (
	// ErrUnplayable means that its journal is at fault, or the game's code.
	ErrUnplayable = errors.New("its journal does not play")
	// ErrNotKept means that it is of a kind whose moves are never stored. It
	// comes wrapped in ErrUnplayable.
	ErrNotKept = errors.New("its moves were not stored")
)

// Resume returns a stored match as it stood. Its entrants have the names that
// their accounts have now. If it was set aside, it is reinstated.
func Resume(d *disk.Disk, def *game.Def, record store.Journal) (m *Match, err error) {
	players := record.Replay.Setup.Players
	entrants := make([]Entrant, len(players))
	for seat, p := range players {
		id := element(record.Accounts, seat)
		if id != 0 {
			name, err := d.NameOf(id)
			if err != nil {
				return nil, err
			}
			players[seat].Name = name
			p.ID, p.Name = store.PlayerID(id), name
		}
		entrants[seat] = Entrant{p, id}
	}
	err = think.Guard(func() error {
		state, err := record.Replay.Play(def, 0)
		if err != nil {
			return err
		}
		m = newMatch(d, def, state, record, entrants)
		if err := m.catchUp(); err != nil {
			return err
		}
		m.clock = update.ClockAt(max(m.lastAt, record.Clock), false)
		if m.status.Over() {
			return errors.New("it runs past the end of the match")
		}
		if !m.resumable() && len(record.Replay.Events) == 0 {
			return ErrNotKept
		} else if !m.resumable() {
			return errors.New("its game no longer resumes such a match")
		}
		m.keeper = &journal{begun: true, stored: len(record.Replay.Events), turn: m.turns, offer: m.offer()}
		m.recount()
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnplayable, err)
	}
	if record.SetAside {
		if err := d.Reinstate(record); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// replay replaces the state with one that has had the recorded events.
func (m *Match) replay() error {
	state, err := m.record.Replay.Play(m.def, 0)
	if err != nil {
		return err
	}
	m.adopt(state)
	return m.catchUp()
}

// catchUp gives the recorded events to a state that has had none.
func (m *Match) catchUp() error {
	for i, e := range m.record.Replay.Events {
		if err := m.step(e); err != nil {
			return fmt.Errorf("replay event %d: %w", i+1, err)
		}
	}
	return nil
}

// recount counts each seat's recorded moves, and empties those that were left.
func (m *Match) recount() {
	for _, e := range m.record.Replay.Events {
		switch o := element(m.seats, int(e.Seat)); {
		case o != nil && e.Kind == game.Act:
			o.moves++
		case o != nil && e.Kind == game.Presence:
			o.standing = e.Standing()
		case e.Kind == game.Leave:
			m.seats[e.Seat], m.taken[e.Seat] = nil, false
		}
	}
}

// Void gives up a stored match. It has no result, unless its tag makes that a void one.
func Void(d *disk.Disk, token string) {
	d.WriteInBackground(func() error { return d.DropJournal(token) }, nil)
}

// A journal keeps a match as its events, and tracks how many are stored.
type journal struct {
	begun  bool
	stored int
	turn   int   // The number of the latest turn that its players have been told of.
	offer  offer // The one that they have been told of.
}

func (j *journal) save(m *Match, batch []move) *write {
	// What a live match's timers did can be played again, but one over days
	// must store when it is due next.
	if !slices.ContainsFunc(batch, move.isPromise) && (!m.OverDays() || j.stored == len(m.record.Replay.Events)) {
		return nil
	}
	return j.append(m)
}

// append stores the events that are not stored yet.
func (j *journal) append(m *Match) *write {
	head, begun, from := m.record, j.begun, j.stored
	events := head.Replay.Events[from:]
	head.Replay.Events = nil
	turn, offer := m.turns, m.offer()
	effects := m.schedule(turn != j.turn)
	if offer != j.offer || offer.of != "" && turn != j.turn { // A new turn retracts all that was said of the last.
		effects = append(effects, m.announce(offer)...)
	}
	return &write{
		do: func() error {
			if !begun {
				if err := m.disk.BeginJournal(head); err != nil || len(events) == 0 {
					return err
				}
			}
			return m.disk.AppendJournal(head.Token, from, events, effects...)
		},
		stored: func() { j.begun, j.stored, j.turn, j.offer = true, from+len(events), turn, offer },
	}
}

func (j *journal) undo(m *Match, batch []move, mark int) []move {
	m.record.Replay.Events = m.record.Replay.Events[:mark]
	if err := m.replay(); err != nil {
		panic(fmt.Errorf("rewind the match: %w", err))
	}
	acts, rest := split(batch)
	m.queue = append(rest, m.queue...) // Leaving cannot be refused.
	return acts
}

func (j *journal) close(m *Match, void bool) {
	if void {
		Void(m.disk, m.record.Token)
		return
	}
	if m.OverDays() { // Its clock runs on.
		return
	}
	at := m.before(m.now())
	m.disk.WriteInBackground(func() error { return m.disk.StopClock(m.record.Token, at) }, nil)
}
