package match

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/disk"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/games/game"
)

// ErrUnplayable means that a stored match can never go on.
var ErrUnplayable = errors.New("its journal does not play")

// Resume returns a stored match as it stood. Its entrants have the names that
// their accounts have now.
func Resume(d *disk.Disk, def *game.Def, record store.Journal) (m *Match, err error) {
	players := record.Replay.Setup.Players
	entrants := make([]Entrant, len(players))
	for seat, p := range players {
		id := element(record.Accounts, seat)
		if id != 0 {
			account, err := d.Account(id)
			if errors.Is(err, store.ErrNotFound) {
				account.Name = "(deleted)"
			} else if err != nil {
				return nil, err
			}
			players[seat].Name = account.Name
			p.ID, p.Name = store.PlayerID(id), account.Name
		}
		entrants[seat] = Entrant{p, id}
	}
	err = think.Guard(func() error {
		state, err := record.Replay.Play(def, len(record.Replay.Events))
		if err != nil {
			return err
		}
		if m = newMatch(d, def, state, record, entrants); m.status.Over() {
			return errors.New("it runs past the end of the match")
		}
		if !m.resumable() {
			return errors.New("its moves were not stored")
		}
		m.keeper = &journal{begun: true, stored: len(record.Replay.Events)}
		m.vacate()
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnplayable, err)
	}
	return m, nil
}

// vacate empties the seats that the recorded events say were left.
func (m *Match) vacate() {
	for _, e := range m.record.Replay.Events {
		if e.Kind == game.Leave {
			m.seats[e.Seat], m.taken[e.Seat] = nil, false
		}
	}
}

// Void gives up a stored match. It has no result, unless its tag makes that a void one.
func Void(d *disk.Disk, token string) {
	d.Behind("void a match", func() error { return d.DropJournal(token) }, nil)
}

// A journal keeps a match as its events, and tracks how many are stored.
type journal struct {
	begun  bool
	stored int
}

func (j *journal) save(m *Match, batch []move) *write {
	if !slices.ContainsFunc(batch, move.isPromise) {
		return nil
	}
	return j.append(m)
}

// append stores the events that are not stored yet.
func (j *journal) append(m *Match) *write {
	head, begun, from := m.record, j.begun, j.stored
	events := head.Replay.Events[from:]
	head.Replay.Events = nil
	return &write{
		what: "save a move",
		do: func() error {
			if !begun {
				if err := m.disk.BeginJournal(head); err != nil || len(events) == 0 {
					return err
				}
			}
			return m.disk.AppendJournal(head.Token, from, events)
		},
		stored: func() { j.begun, j.stored = true, from+len(events) },
	}
}

func (j *journal) undo(m *Match, batch []move, mark int) []move {
	state, err := m.record.Replay.Play(m.def, mark)
	if err != nil {
		panic(fmt.Errorf("rewind the match: %w", err))
	}
	m.record.Replay.Events = m.record.Replay.Events[:mark]
	m.adopt(state)
	acts, rest := split(batch)
	m.queue = append(rest, m.queue...) // Leaving cannot be refused.
	return acts
}

func (j *journal) close(m *Match, void bool) {
	if void {
		Void(m.disk, m.record.Token)
		return
	}
	at := m.before(m.now())
	m.disk.Behind("stop a match's clock", func() error { return m.disk.StopClock(m.record.Token, at) }, nil)
}
