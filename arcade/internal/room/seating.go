package room

import (
	"cmp"
	"errors"
	"fmt"

	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// ErrForPeople refuses a program a seat among people who did not choose to meet one.
var ErrForPeople = errors.New("that room is for people: a program needs one with " + option.Programs + "=yes")

// joinable says why one more person cannot have a seat, if they cannot.
func (s *state) joinable() error {
	if s.midMatch() {
		return fmt.Errorf("the match in %s has started: watch it, or join when it is over", s.Name)
	}
	return s.policy.admit(s)
}

// checkFreeSeat counts only people, since bots give way to them.
func (s *state) checkFreeSeat() error {
	if s.people() >= s.Plan.MaxSeats {
		return fmt.Errorf("%s is full, but you can watch it", s.Name)
	}
	return nil
}

func (s *state) join(sess *people.Session, chosen game.Options, quick bool) error {
	who := sess.Who()
	if m := s.members[who.ID]; m != nil && s.policy.reenter != nil {
		return s.policy.reenter(s, sess)
	} else if m != nil {
		return s.rechoose(m, chosen, quick)
	}
	if err := cmp.Or(sess.CheckShows(s.Game.ID), s.conflict(nil, chosen), s.joinable()); err != nil {
		return err
	}
	asks := s.policy.vetted && s.owner != nil && sess != s.line.called
	if !asks && s.keepsOut(sess) { // The owner decides about those who ask.
		return ErrForPeople
	}
	if asks && len(s.asking) == maxAsking {
		return fmt.Errorf("%d people are asking to join %s already", maxAsking, s.Name)
	}
	m := &member{Entrant: entrant(sess), session: sess, seat: game.Watcher}
	var err error
	if m.Options, err = s.personalOptions(s.Game, m, chosen); err != nil && !quick {
		return err
	} else if err != nil {
		sess.Tell(update.News, "You were given "+m.Options.String()+": the other player chose first.")
	}

	s.audience.remove(sess)
	s.line.remove(sess)
	s.members[m.ID] = m
	s.dir.Seat(s.Room, m.ID, s.policy.claim)
	sess.Follow(s.Number)
	if asks {
		m.role, s.asking, s.stale = update.RoleAsking, append(s.asking, m), true
		return nil
	}
	s.seat(m)
	return nil
}

// keepsOut reports whether sess is a program that the people here did not choose to
// meet. They chose whom to tell of an unlisted room, and a world has only one room.
func (s *state) keepsOut(sess *people.Session) bool {
	return sess.Program && s.Listed() && !s.Game.Lasting && !option.TakesPrograms(s.Game, s.Options)
}

// conflict is [Room.Conflict] for m, who is nil if they are only arriving. The
// room's side is its owner's own.
func (s *state) conflict(m *member, chosen game.Options) error {
	if m != s.owner {
		return s.Conflict(chosen)
	}
	if side := option.SideOf(s.Game, chosen); side != option.AnySide && side != option.SideOf(s.Game, s.Options) {
		return errors.New("your side was chosen when " + s.Name + " was opened")
	}
	return s.Conflict(option.WithoutSide(s.Game, chosen))
}

// rechoose answers someone who joins a room that they are in: it changes their
// personal options for the next match, if they gave any.
func (s *state) rechoose(m *member, chosen game.Options, quick bool) error {
	if err := s.conflict(m, chosen); err != nil || len(chosen) == 0 || quick {
		return err
	}
	options, err := s.personalOptions(s.Game, m, chosen)
	if err == nil {
		m.Options, s.stale = options, true
	}
	return err
}

// seat makes m a player.
func (s *state) seat(m *member) {
	if len(s.players) >= s.Plan.MaxSeats {
		s.remove(s.lastBot(), "")
	}
	m.role, m.again = update.RolePlayer, s.phase() == update.Over
	s.players = append(s.players, m)
	s.rebroadcast()
	if s.owner == nil && m.isPerson() {
		s.owner = m
	}
	s.policy.seated(s, m)
}

// Watch shows sess the room without seating its player.
func (r *Room) Watch(sess *people.Session) error {
	return r.call(func(s *state) error {
		if m := s.members[sess.Who().ID]; m != nil && s.policy.reenter != nil {
			return s.policy.reenter(s, sess)
		} else if m != nil && (m.session == sess || s.Contest == "" || s.Plan.Rated) { // A party's projector may be a player's.
			return errors.New("you have a seat in " + s.Name + ": leave it if you would rather watch")
		}
		s.addWatcher(sess)
		return nil
	})
}
