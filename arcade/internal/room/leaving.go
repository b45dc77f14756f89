package room

import (
	"errors"
	"slices"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// breather is how long a lone player has to find their bearings in a real-time
// match that has waited for them.
const breather = 3 * time.Second

// Stand holds off the next match while a player tries another room, or lets it
// start again. Otherwise it could start just then, and they would forfeit it unseen.
func (r *Room) Stand(w *people.Window, standing bool) error {
	return r.call(func(s *state) error {
		m := s.memberAt(w)
		if m == nil || m.role != update.RolePlayer {
			return nil
		}
		if standing && s.midMatch() && !s.gathering() && s.policy.claim == Seated {
			return ErrMidMatch
		}
		m.standing = standing
		return nil
	})
}

// stopWatching takes w out of the audience, and reports whether it was there.
func (s *state) stopWatching(w *people.Window) bool {
	if !s.audience.remove(w) {
		return false
	}
	w.Unfollow(s.Number, "")
	s.line.remove(w)
	s.rebroadcastSoon()
	return true
}

// Leave takes w out on purpose, which forfeits a match that is under way.
func (r *Room) Leave(w *people.Window) error {
	return r.call(func(s *state) error {
		if s.stopWatching(w) {
			return nil
		}
		m := s.memberAt(w)
		if m == nil {
			return ErrNotHere
		}
		s.policy.leave(s, m)
		return nil
	})
}

// forfeit gives up m's seat, and with it any match that is under way.
func (s *state) forfeit(m *member) {
	switch {
	case !s.gathering():
		s.remove(m, "")
	case m.window != nil: // Nothing is given up before everyone has come.
		m.window.Unfollow(s.Number, "")
		s.expect(m)
		s.env.People.Call(m.ID, s.Name, update.News, "Your seat is kept for "+update.Spell(time.Until(s.deadline))+
			", and then whoever is seated wins. To play on: /join "+s.Name)
	}
}

// Drop takes out a window whose link has dropped, and holds its seat.
func (r *Room) Drop(w *people.Window) {
	r.tell(func(s *state) {
		if m := s.memberAt(w); !s.stopWatching(w) && m != nil && m.window == w {
			s.policy.drop(s, m)
		}
	})
}

// holdSeat keeps m's seat for a time, if there is a match to come back to.
func (s *state) holdSeat(m *member) {
	if s.phase() != update.Playing || m.role != update.RolePlayer || m.Guest { // A guest cannot prove who they were.
		s.remove(m, "")
		return
	}
	if s.gathering() {
		s.expect(m)
	} else {
		m.drops++
		s.hold(m, time.Now().Add(s.Plan.Grace))
	}
	// The seat does not go to another window by itself: nobody may be at it.
	s.env.People.Call(m.ID, s.Name, update.Warning, "Your other window closed, and your seat is held. To play on here: /join "+s.Name)
}

// gather keeps the seats of an adopted match for as long as wait.
func (s *state) gather(wait time.Duration) {
	s.deadline = time.Now().Add(wait)
	for _, m := range s.players {
		if m.away {
			s.expect(m)
		}
	}
}

// expect keeps a seat while the match gathers, and leaves its player free to
// play elsewhere.
func (s *state) expect(m *member) {
	s.hold(m, s.deadline)
	s.dir.Seat(s.Room, m.ID, Expected)
	for _, other := range s.held { // They may have been told that m waits for them.
		s.env.People.EndCall(other.ID, s.Name)
	}
}

func (s *state) hold(m *member, until time.Time) {
	m.window, m.heldUntil, m.standing, m.away = nil, until, false, false
	s.held, s.stale = append(s.held, m), true
}

// takeBack gives a player's seat to the window that asks for it.
func (s *state) takeBack(w *people.Window) error {
	m := s.members[w.Who().ID]
	if m == nil {
		return errors.New("your seat in " + s.Name + " has gone")
	}
	if s.barsProgram(m, w) {
		return errPersonsSeat
	}
	if m.window != nil && m.window != w {
		m.window.Unfollow(s.Number, "Your game moved to your newer window. To bring it back: /join "+s.Name)
	}
	s.audience.remove(w)
	m.window, m.heldUntil, m.away = w, time.Time{}, false
	s.held, s.stale = without(s.held, m), true
	s.hurry(m)
	s.dir.Seat(s.Room, m.ID, s.policy.claim)
	w.Follow(s.Number)
	s.env.People.EndCall(m.ID, s.Name)
	if s.Plan.RealTime && len(s.lineup) == 1 && s.match.Clock().Stopped {
		s.resumeAt = time.Now().Add(breather)
	}
	if s.gathering() {
		for _, other := range s.held {
			s.env.People.Call(other.ID, s.Name, update.News, m.Name+" is waiting for you. To play: /join "+s.Name)
		}
	}
	return nil
}

// expireHolds gives up the seats that have been held long enough, and all held
// seats once there is no match to come back to.
func (s *state) expireHolds(now time.Time) {
	if !now.Before(s.resumeAt) {
		s.resumeAt = time.Time{}
	}
	// One who is on the way to another room would forfeit unseen if play began.
	if s.gathering() && (len(s.held) == 0 && !slices.ContainsFunc(s.players, standing) || !now.Before(s.deadline)) {
		if s.deadline = (time.Time{}); len(s.held) > 0 && len(s.held) == s.people() {
			s.void()
			return
		}
	}
	for i := 0; i < len(s.held); {
		if m := s.held[i]; s.phase() != update.Playing || !now.Before(m.heldUntil) {
			s.remove(m, "")
		} else {
			i++
		}
	}
}

func (s *state) void() {
	s.close("The match in " + s.Name + " could not go on, so it is void: nobody wins or loses.")
}

// remove takes m out of the room, telling them why if a reason is given. The
// request in hand is answered once the match has dealt with it.
func (s *state) remove(m *member, why string) {
	s.unseat(m, why)
	if m.role != update.RolePlayer {
		return
	}
	switch {
	case s.midMatch() && s.match.Stalled():
		if s.void(); !m.heldUntil.IsZero() {
			s.env.People.LeaveWord(m.ID, s.ending.farewell)
		}
	case s.phase() == update.Playing:
		if s.occupant(m.seat) == m {
			s.seats[m.seat] = nil
		}
		s.match.Leave(m.seat, s.later())
	}
	if m.isPerson() {
		s.policy.left(s, m)
	}
}

// unseat is remove on the way to the next match, when m has nothing to forfeit or withdraw.
func (s *state) unseat(m *member, why string) {
	s.erase(m)
	s.rebroadcast()
	s.showOut(m, why)
}

// bench unseats m, who stays to watch.
func (s *state) bench(m *member, why string) {
	w := m.window
	m.window = nil
	if s.unseat(m, ""); w != nil {
		s.addWatcher(w)
		w.Tell(update.News, why)
	}
}

// showOut ends m's ties to the room.
func (s *state) showOut(m *member, why string) {
	m.gone = true
	m.bot.stop()
	if m.isPerson() {
		s.dir.Seat(s.Room, m.ID, Gone)
	}
	if !m.heldUntil.IsZero() {
		s.env.People.EndCall(m.ID, s.Name)
	}
	if m.window != nil {
		m.window.Unfollow(s.Number, why)
	}
}
