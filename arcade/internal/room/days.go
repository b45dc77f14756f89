package room

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// A sleeper keeps the room of a match over days open only while somebody is in it
// or has pinned it. Then the room sleeps: it closes, and leaves the match stored.
type sleeper struct {
	pins  atomic.Int32
	meter *limit.Meter // Holds the memory of the match.
	// These belong to the room's goroutine.
	turn     int           // The one that the directory last heard of.
	settling []func(error) // The callers of Settle.
}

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
	z := &sleeper{meter: meter, turn: m.TurnNumber()}
	z.pins.Store(1)
	r := around(m, func(s *state) { s.chat.lines = lines })
	r.OverDays, r.sleeper, r.policy = true, z, overDays(r.policy, z)
	return r, nil
}

// KeepsChatOf reports whether what sess says here is to be stored, as a player's
// chat in a match over days is, and returns the other players who are away.
func (r *Room) KeepsChatOf(sess *people.Session) (away []people.Identity, kept bool) {
	if !r.OverDays || r.Plan.Speech != "" { // Speech that is a move is in the journal.
		return nil, false
	}
	r.tell(func(s *state) {
		speaker := s.members[sess.Who().ID]
		kept = speaker != nil
		for _, m := range s.lineup {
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
	if r.sleeper == nil || r.sleeper.pins.Add(1) > 0 {
		return true
	}
	<-r.done
	return false
}

// asleep is the count of pins in a room that can no longer be pinned.
const asleep = -1 << 30

// Unpin undoes Pin.
func (r *Room) Unpin() {
	if r.sleeper != nil && r.sleeper.pins.Add(-1) == 0 {
		r.tell(func(*state) {}) // The room looks for a chance to sleep after every request.
	}
}

// Settle waits until a match over days has dealt with whatever was due.
func (r *Room) Settle() {
	if r.sleeper == nil {
		return
	}
	_ = r.call(func(s *state) error { // It fails only if the room has closed.
		r.sleeper.settling = append(r.sleeper.settling, s.later())
		return nil
	})
}

// Forfeit gives up the player's match over days.
func (r *Room) Forfeit(sess *people.Session) error {
	return r.call(func(s *state) error {
		m := s.members[sess.Who().ID]
		switch {
		case s.phase() != update.Playing:
			return match.ErrOver
		case m == nil:
			return s.errStranger()
		}
		s.match.Leave(m.seat, s.later())
		return nil
	})
}

// Rename shows a player under their new name. The game of a live match, which
// cannot stop to be replayed, learns it with the next.
func (r *Room) Rename(who people.Identity) {
	r.tell(func(s *state) {
		m := s.members[who.ID]
		if m == nil {
			return
		}
		m.Name = who.Name
		if s.rebroadcast(); s.OverDays && s.phase() == update.Playing {
			s.match.Rename(m.seat, who.Name)
			s.observe()
		}
	})
}

func (s *state) errStranger() error {
	return fmt.Errorf("the match in %s is not yours, but you can watch it", s.Name)
}

var errNoRematch = errors.New("this room is for one match over days: to play another, send a challenge")

// stepOut lets a player leave a match over days, which goes on.
func (s *state) stepOut(m *member) {
	if m.session != nil {
		m.session.Unfollow(s.Number, "")
	}
	m.session, m.standing, m.away, s.stale = nil, false, true, true
}

// rest does what is due once a match over days has no moves to deal with.
func (z *sleeper) rest(s *state) {
	if s.match.Busy() {
		return
	}
	for _, answer := range z.settling {
		answer(nil)
	}
	z.settling = nil
	if turn := s.match.TurnNumber(); turn != z.turn {
		z.turn, s.stale = turn, true
		s.turnPassed()
	}
	if !slices.ContainsFunc(s.players, present) && s.audience.size() == 0 && z.pins.CompareAndSwap(0, asleep) {
		s.ending = &ending{}
	}
}

func (z *sleeper) closed(s *state, void bool) {
	if z.meter.Close(); void {
		s.turnPassed()
	}
}

func (s *state) turnPassed() {
	for _, m := range s.lineup {
		s.dir.Changed(m.Account)
	}
}
