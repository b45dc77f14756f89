package room

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// The room of a match over days is open only while somebody is in it or has
// pinned it, and then goes to sleep: it closes, and leaves the match stored. Its
// players come and go as they like. They have no claim in the directory, so the
// match keeps them from nothing else.
//
// The methods of Room in this file run on the caller's goroutine.

// Waking returns a room for a match over days and its stored chat. It is pinned
// once already. Their memory is charged to waker's address until the room closes.
func Waking(m *match.Match, chat []store.ChatLine, waker *limit.Meter) (*Room, error) {
	size := m.Size()
	var lines []update.Line
	for _, l := range chat {
		speaker := people.Identity{ID: store.PlayerID(l.Account), Account: l.Account, Name: l.Name}
		lines = update.Append(lines, speaker.Said(l.Text), update.ChatKept)
		lines[len(lines)-1].At = l.At
		size += len(l.Text)
	}
	meter := waker.Fork()
	if _, err := meter.Hold(size); err != nil {
		meter.Close()
		return nil, err
	}
	r := Around(m, 0)
	r.OverDays, r.waker, r.storedChat = true, meter, lines
	r.pins.Store(1)
	return r, nil
}

// KeepsChatOf reports whether what w says here is to be stored, as a player's
// chat in a match over days is, and returns the other players who are away.
func (r *Room) KeepsChatOf(w *people.Window) (away []people.Identity, kept bool) {
	if !r.OverDays || r.Plan.Speech != "" { // Speech that is a move is in the journal.
		return nil, false
	}
	r.tell(func(t *table) {
		speaker := t.members[w.Who().ID]
		kept = speaker != nil
		for _, m := range t.lineup {
			if m != speaker && !present(m) {
				away = append(away, people.Identity{ID: m.ID, Account: m.Account, Name: m.Name})
			}
		}
	})
	return away, kept
}

// Pin keeps the room awake until Unpin. If it is too late for that, Pin waits
// for the room to be gone and returns false.
func (r *Room) Pin() bool {
	if r.pins.Add(1) > 0 {
		return true
	}
	<-r.done
	return false
}

// asleep is the count of pins in a room that can no longer be pinned.
const asleep = -1 << 30

// Unpin undoes Pin.
func (r *Room) Unpin() {
	if r.pins.Add(-1) == 0 && r.OverDays {
		r.tell(func(*table) {}) // The room looks for a chance to sleep after every request.
	}
}

// Settle waits until a match over days has dealt with whatever was due.
func (r *Room) Settle() {
	if !r.OverDays {
		return
	}
	_ = r.call(func(t *table) error { // It fails only if the room has closed.
		t.settling = append(t.settling, t.later())
		return nil
	})
}

// Forfeit gives up the player's match over days.
func (r *Room) Forfeit(w *people.Window) error {
	return r.call(func(t *table) error {
		m := t.members[w.Who().ID]
		switch {
		case t.phase != update.Playing:
			return match.ErrOver
		case m == nil:
			return t.errStranger()
		}
		t.match.Leave(m.seat, t.later())
		return nil
	})
}

// Rename shows a player of a match over days under their new name.
func (r *Room) Rename(who people.Identity) {
	r.tell(func(t *table) {
		if m := t.members[who.ID]; m != nil && t.phase == update.Playing {
			m.Name, t.stale = who.Name, true
			t.match.Rename(m.seat, who.Name)
			t.observe()
		}
	})
}

func (t *table) errStranger() error {
	return fmt.Errorf("the match in %s is not yours, but you can watch it", t.Name)
}

var errNoRematch = errors.New("this room is for one match over days: to play another, send a challenge")

// stepOut lets a player leave a match over days, which goes on.
func (t *table) stepOut(m *member) {
	if m.window != nil {
		m.window.Unfollow(t.Number, "")
	}
	m.window, m.standing, t.stale = nil, false, true
}

func present(m *member) bool { return m.window != nil }

// rest does what is due once a match over days has no moves to deal with.
func (t *table) rest() {
	if t.match.Busy() {
		return
	}
	for _, answer := range t.settling {
		answer(nil)
	}
	t.settling = nil
	if turn := t.match.TurnNumber(); turn != t.turn {
		t.turn, t.stale = turn, true
		t.turnPassed()
	}
	if !slices.ContainsFunc(t.players, present) && t.audience.size() == 0 && t.pins.CompareAndSwap(0, asleep) {
		t.closed, t.sleeping = true, true
	}
}

func (t *table) turnPassed() {
	for _, m := range t.lineup {
		t.dir.Changed(m.Account)
	}
}
