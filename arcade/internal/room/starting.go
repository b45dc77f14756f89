package room

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

const (
	// Each request to wait adds waitStep, up to longestWait from now.
	waitStep, longestWait = 30 * time.Second, 5 * time.Minute
	// rematchWait is how long a larger room waits for the undecided.
	rematchWait = 15 * time.Second
)

// A countdown is the wait for a match that starts by itself.
type countdown struct {
	at      time.Time // When it ends, or zero if there is none.
	overdue bool      // Whether it has ended, and the match has yet to start.
}

// welcome begins or shortens the wait for a match, now that m has sat down.
func (s *state) welcome(m *member) {
	switch {
	case !m.isPerson():
	case s.people() == 1:
		s.beginWaiting()
	case s.phase() != update.Waiting:
	case s.needsPeople():
	case s.Game.Bot == nil && s.people() == s.Plan.MinSeats && s.policy.invited(s).ID == "" && s.line.called == nil:
		s.countdown.at = s.policy.startAt()
	case m.session == s.line.called || m.ID == s.policy.invited(s).ID:
		s.countdown.at = time.Now()
	case time.Until(s.countdown.at) > s.Plan.Wait: // The owner asked to wait longer, but m did not.
		s.countdown.at = s.policy.startAt()
	}
}

// needsPeople reports whether the room has too few players, and no bots to add.
func (s *state) needsPeople() bool { return s.Game.Bot == nil && len(s.players) < s.Plan.MinSeats }

// beginWaiting opens the room for its next match.
func (s *state) beginWaiting() {
	s.releaseRecordings()
	s.carryTurns()
	s.play, s.publicView, s.countdown.at, s.stale = play{}, nil, s.policy.startAt(), true
	for _, m := range s.players {
		m.seat, m.view, m.yourTurn, m.again = game.Watcher, nil, false, false
	}
	if s.needsPeople() { // A countdown would promise a start that cannot come.
		s.countdown.at = time.Time{}
	}
	s.putOwnerFirst()
	if len(s.players) < s.Plan.MaxSeats {
		s.dir.Calling(s.Room, s.owner.ID, fmt.Sprintf("%s is waiting to play %s in %s.", update.Labelled(s.owner.Name, s.owner.Program), s.Game.Title, s.Name))
	}
}

// startIfDue starts a match when the room is full, its wait is up, or everyone
// wants a rematch.
func (s *state) startIfDue(now time.Time) {
	if !s.countdown.at.IsZero() && !now.Before(s.countdown.at) {
		s.countdown.at, s.countdown.overdue, s.stale = time.Time{}, true, true
	}
	if s.owner == nil || s.phase() == update.Playing || s.dir.Draining() || slices.ContainsFunc(s.players, standing) {
		return
	}
	due := s.countdown.overdue
	s.countdown.overdue = false
	if due && s.midSeries() {
		for _, m := range s.players {
			m.again = true
		}
	}
	switch {
	case s.phase() == update.Over && (due && s.people() > 1 || !slices.ContainsFunc(s.players, undecided)):
		s.rematch()
	case s.phase() == update.Waiting && (due || len(s.players) == s.Plan.MaxSeats && !s.policy.vetted):
		s.startWithBots()
	}
}

// startWithBots starts the match, first filling the room with bots if there are
// too few players for it. A game without bots goes on waiting.
func (s *state) startWithBots() {
	if len(s.players) < s.Plan.MinSeats {
		if s.Game.Bot == nil {
			return
		}
		levels := []game.Level{game.Medium, game.Easy}
		for i := 0; len(s.players) < s.Plan.MaxSeats; i++ {
			s.seatBot(levels[i%len(levels)])
		}
	}
	s.takeSides()
	s.start()
}

// Start is the owner's: it starts the match now.
func (r *Room) Start(sess *people.Session) error {
	return r.call(func(s *state) error {
		if err := s.checkBetweenMatches(sess, "start it"); err != nil {
			return err
		}
		switch {
		case s.phase() == update.Over:
			return s.again(sess)
		case s.dir.Draining():
			return people.ErrClosing
		case slices.ContainsFunc(s.players, standing):
			return errors.New("a player is just leaving: try again")
		case len(s.players) < s.policy.quorum:
			advice := "invite someone"
			if s.Game.Bot != nil {
				advice += " or add a bot"
			}
			return fmt.Errorf("%s needs %d players to start: %s", s.Game.Title, s.Plan.MinSeats, advice)
		}
		s.startWithBots()
		return nil
	})
}

// Wait is the owner's: it puts off the start of a quick room.
func (r *Room) Wait(sess *people.Session) error {
	return r.call(func(s *state) error {
		if err := s.checkBetweenMatches(sess, "wait longer"); err != nil {
			return err
		}
		if s.countdown.at.IsZero() {
			return errors.New("this room waits for as long as you like already")
		}
		if s.people() > 1 {
			return errors.New("others are here and ready to play: to wait for friends, create a room")
		}
		s.countdown.at, s.stale = time.Now().Add(min(time.Until(s.countdown.at)+waitStep, longestWait)), true
		return nil
	})
}

func (s *state) again(sess *people.Session) error {
	m := s.members[sess.Who().ID]
	switch refusal := s.policy.rematch(s); {
	case m == nil || m.role != update.RolePlayer:
		return errors.New("only players can ask for a rematch: join " + s.Name + " to play")
	case s.phase() != update.Over:
		return errors.New("there is no finished match to play again")
	case refusal != nil:
		return refusal
	case s.dir.Draining():
		return people.ErrClosing
	}
	if err := sess.CheckShows(s.Game.ID); err != nil {
		return err
	}
	m.again, s.stale = true, true
	if s.Plan.MaxSeats > 2 && s.countdown.at.IsZero() {
		s.countdown.at = time.Now().Add(rematchWait)
	}
	return nil
}

// cancelUnwanted stops the countdown to a rematch that nobody here has asked for.
func (s *state) cancelUnwanted() {
	if s.phase() == update.Over && !s.midSeries() && !slices.ContainsFunc(s.players, func(m *member) bool { return m.again }) {
		s.countdown.at = time.Time{}
	}
}

// withdrawRematch takes back an offer whose other side has left.
func (s *state) withdrawRematch(gone *member) {
	if s.cancelUnwanted(); s.phase() != update.Over || s.people() != 1 {
		return
	}
	if s.owner.again || gone.again {
		s.post(gone.Name + " left, so the rematch is off.")
	} else {
		s.post(gone.Name + " left.")
	}
	s.owner.again, s.countdown.at = false, time.Time{}
}

// rematch starts the next match, with the next player first. The undecided
// watch it.
func (s *state) rematch() {
	for _, m := range slices.Clone(s.players) {
		if undecided(m) {
			s.bench(m, "The next match started without you, so you are watching it.")
		}
	}
	switch {
	case s.owner == nil:
	case len(s.players) < s.Plan.MinSeats:
		s.beginWaiting()
	default:
		if !s.Plan.RealTime { // There nobody moves first, and a seat is a colour.
			s.players = append(s.players[1:], s.players[0])
		}
		s.start()
	}
}
