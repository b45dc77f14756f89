package arcade

import (
	"fmt"
	"time"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// A journal tracks how much of a durable match is stored.
type journal struct {
	begun  bool
	stored int // Events.
}

// probeEvery is how often a match that waits for the disk tries it.
const probeEvery = 5 * time.Second

// journalWrite stores the events of a durable match that are not stored yet.
func (r *room) journalWrite() *commit {
	m, j, st := r.match, r.match.journal, r.a.store
	live := store.Live{
		Token: m.token, Game: r.def.ID, Room: r.name, Private: r.private, Quick: r.quick,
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
		m.failing, m.probeAt = true, time.Now().Add(probeEvery)
		r.post("The arcade cannot save moves just now. The clock is stopped, and leaving loses nothing.")
	}
}

// probeDisk finds out now and then whether a failing disk is better, so that a
// player who is losing cannot keep the clock stopped by not moving.
func (r *room) probeDisk() {
	if m := r.match; m.failing && !time.Now().Before(m.probeAt) {
		m.probeAt = time.Now().Add(probeEvery)
		r.beginCommit(&commit{
			write:  r.a.trialWrite(),
			stored: func() { r.post("The arcade can save again, so the clock runs on.") },
		}, nil)
	}
}

func (a *Arcade) voidMatch(token string) {
	a.writeBehind(write{"void a match", func() error { return a.store.DropLive(token) }}, nil)
}
