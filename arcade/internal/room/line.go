package room

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// maxLine bounds the watchers who wait for a seat.
const maxLine = 16

// A line is the watchers of a room for two who wait for a seat in it.
type line struct {
	waiting []*people.Session
	// called is on the way to a free seat, which they need not ask the owner for.
	called *people.Session
}

func (l *line) names() (names []string) {
	for _, sess := range l.waiting {
		names = append(names, sess.Who().Name)
	}
	return names
}

func (l *line) remove(sess *people.Session) {
	l.waiting = slices.DeleteFunc(l.waiting, func(other *people.Session) bool { return other == sess })
}

// Line puts a watcher in the line for a seat. For the winner of a match it sends the
// loser to the back of the line, and any other player goes there themselves.
func (r *Room) Line(sess *people.Session) error {
	return r.call(func(s *state) error {
		m := s.memberAt(sess)
		switch {
		case !s.policy.line:
			return errors.New("only an ordinary room for two has a line for its seats")
		case s.audience.has(sess):
			return s.enterLine(sess)
		case m == nil || m.role != update.RolePlayer:
			return errors.New("only players and watchers can do that")
		case s.phase() != update.Over || s.midSeries():
			return errors.New("the next in line can sit down when the match or the series is over")
		case len(s.line.waiting) == 0:
			return errors.New("nobody is in line: a watcher gets in it by typing line")
		}
		if m == s.winner() {
			m = s.lineup[1-m.seat]
		}
		if !m.gone {
			if m.session != nil {
				s.line.waiting = append(s.line.waiting, m.session)
			}
			s.bench(m, "The next in line has your seat, and you are at the back of it.")
		}
		if s.owner != nil {
			s.beginWaiting()
		}
		return nil
	})
}

func (s *state) enterLine(sess *people.Session) error {
	if slices.ContainsFunc(s.line.waiting, func(other *people.Session) bool { return other.Who().ID == sess.Who().ID }) {
		return errors.New("you are in line already: leave the room to give up your place")
	}
	if s.keepsOut(sess) {
		return ErrForPeople
	}
	if len(s.line.waiting) >= maxLine {
		return fmt.Errorf("%d people are in line already, which is the limit", maxLine)
	}
	s.line.waiting, s.stale = append(s.line.waiting, sess), true
	sess.Tell(update.News, "You are number "+strconv.Itoa(len(s.line.waiting))+" in line for a seat.")
	return nil
}

// callNext has the first in line join, if there is a seat. They come by way of
// the directory, which knows whether they are free.
func (s *state) callNext() {
	if len(s.line.waiting) == 0 || s.line.called != nil || s.midSeries() || s.joinable() != nil {
		return
	}
	sess, r, dir := s.line.waiting[0], s.Room, s.dir
	s.line.waiting, s.line.called, s.stale = s.line.waiting[1:], sess, true
	s.env.Workers.Go(func() {
		if err := dir.Admit(r, sess); err != nil {
			sess.Tell(update.Warning, "It was your turn to play in "+r.Name+", but "+err.Error()+".")
		}
		r.tell(func(s *state) { s.line.called = nil })
	})
}
