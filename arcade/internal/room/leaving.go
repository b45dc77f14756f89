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
func (r *Room) Stand(sess *people.Session, standing bool) error {
	return r.call(func(s *state) error {
		m := s.memberAt(sess)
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

// stopWatching takes sess out of the audience, and reports whether it was there.
func (s *state) stopWatching(sess *people.Session) bool {
	if !s.audience.remove(sess) {
		return false
	}
	sess.Unfollow(s.Number, "")
	s.line.remove(sess)
	s.rebroadcastSoon()
	return true
}

// Leave takes sess out on purpose, which forfeits a match that is under way.
func (r *Room) Leave(sess *people.Session) error {
	return r.call(func(s *state) error {
		if s.stopWatching(sess) {
			return nil
		}
		m := s.memberAt(sess)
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
	case m.session != nil: // Nothing is given up before everyone has come.
		m.session.Unfollow(s.Number, "")
		s.expect(m)
		s.env.People.Call(m.ID, s.Name, update.News, "Your seat is kept for "+update.Spell(time.Until(s.deadline))+
			", and then whoever is seated wins. To play on: /join "+s.Name)
	}
}

// Drop takes out a session whose link has dropped, and holds its seat.
func (r *Room) Drop(sess *people.Session) {
	r.tell(func(s *state) {
		if m := s.memberAt(sess); !s.stopWatching(sess) && m != nil && m.session == sess {
			s.policy.drop(s, m)
		}
	})
}

// holdSeat keeps m's seat for a time, if there is a match to come back to.
func (s *state) holdSeat(m *member) {
	if s.phase() != update.Playing || m.role != update.RolePlayer {
		s.remove(m, "")
		return
	}
	if s.gathering() {
		s.expect(m)
	} else {
		m.drops++
		s.hold(m, time.Now().Add(s.Plan.Grace))
	}
	// The seat does not go to another session by itself: nobody may be at it.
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
	m.session, m.heldUntil, m.standing, m.away = nil, until, false, false
	s.held, s.stale = append(s.held, m), true
}

// takeBack gives a player's seat to the session that asks for it.
func (s *state) takeBack(sess *people.Session) error {
	m := s.members[sess.Who().ID]
	if m == nil {
		return errors.New("your seat in " + s.Name + " has gone")
	}
	if s.barsProgram(m, sess) {
		return errPersonsSeat
	}
	if m.session != nil && m.session != sess {
		m.session.Unfollow(s.Number, "Your game moved to your newer window. To bring it back: /join "+s.Name)
	}
	s.audience.remove(sess)
	m.session, m.heldUntil, m.away = sess, time.Time{}, false
	s.held, s.stale = without(s.held, m), true
	s.hurry(m)
	s.dir.Seat(s.Room, m.ID, s.policy.claim)
	sess.Follow(s.Number)
	s.env.People.EndCall(m.ID, s.Name)
	if s.Plan.RealTime && len(s.lineup) == 1 && s.match.Clock().Stopped {
		s.resumeAt = time.Now().Add(breather)
	}
	const shortestCall = 5 * time.Second // Nobody could answer in less.
	if s.gathering() && time.Until(s.deadline) > shortestCall {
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
	sess := m.session
	m.session = nil
	if s.unseat(m, ""); sess != nil {
		s.addWatcher(sess)
		sess.Tell(update.News, why)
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
	if m.session != nil {
		m.session.Unfollow(s.Number, why)
	}
}
