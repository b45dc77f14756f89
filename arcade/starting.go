package arcade

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/games/game"
)

const (
	// Each request to wait adds waitStep, up to longestWait from now.
	waitStep, longestWait = 30 * time.Second, 5 * time.Minute
	// rematchWait is how long a larger table waits for the undecided.
	rematchWait = 15 * time.Second
)

// beginWaiting opens the room for its next match.
func (r *room) beginWaiting() {
	r.phase, r.match, r.result, r.startsAt, r.stale = Waiting, nil, nil, time.Time{}, true
	r.audience.view = nil
	for _, m := range r.players {
		m.seat, m.view, m.yourTurn, m.again = game.Watcher, nil, false, false
	}
	// The owner moves first in a room's first match with these players.
	r.players = slices.Insert(without(r.players, r.owner), 0, r.owner)
	if r.quick {
		r.startsAt = time.Now().Add(r.plan.Wait)
	}
	if len(r.players) < r.plan.MaxSeats {
		call := r.a.line(News, fmt.Sprintf("%s is waiting to play %s in %s.", r.owner.Name, r.def.Title, r.name))
		call.waitingIn = r.number
		r.report(call)
	}
}

// startIfDue starts a match when the room is full, its wait is up, or everyone
// wants a rematch.
func (r *room) startIfDue(now time.Time) {
	if !r.startsAt.IsZero() && !now.Before(r.startsAt) {
		r.startsAt, r.overdue, r.stale = time.Time{}, true, true
	}
	if r.owner == nil || r.phase == Playing || r.a.draining.Load() || slices.ContainsFunc(r.players, standing) {
		return
	}
	due := r.overdue
	r.overdue = false
	switch {
	case r.phase == Over && (due && r.people() > 1 || !slices.ContainsFunc(r.players, undecided)):
		r.rematch()
	case r.phase == Waiting && (due || len(r.players) == r.plan.MaxSeats && !r.vetted()):
		r.startWithBots()
	}
}

func standing(m *member) bool  { return m.standing }
func undecided(m *member) bool { return m.player != nil && !m.again }

// startWithBots starts the match, first filling the room with bots if there are
// too few players for it. A game without bots goes on waiting.
func (r *room) startWithBots() {
	if len(r.players) < r.plan.MinSeats {
		if r.def.Bot == nil {
			return
		}
		levels := []game.Level{game.Medium, game.Easy}
		for i := 0; len(r.players) < r.plan.MaxSeats; i++ {
			r.seatBot(levels[i%len(levels)])
		}
	}
	r.start()
}

func (r *room) startNow(req request) error {
	if err := r.checkBetweenMatches(req, "start it"); err != nil {
		return err
	}
	switch {
	case r.phase == Over:
		return r.again(req)
	case r.a.draining.Load():
		return errClosing
	case slices.ContainsFunc(r.players, standing):
		return errors.New("a player is just leaving: try again")
	case len(r.players) < r.plan.MinSeats && (!r.quick || r.def.Bot == nil):
		advice := "invite someone"
		if r.def.Bot != nil {
			advice += " or add a bot"
		}
		return fmt.Errorf("%s needs %d players to start: %s", r.def.Title, r.plan.MinSeats, advice)
	}
	r.startWithBots()
	return nil
}

func (r *room) waitLonger(req request) error {
	if err := r.checkBetweenMatches(req, "wait longer"); err != nil {
		return err
	}
	if r.startsAt.IsZero() {
		return errors.New("this room waits for as long as you like already")
	}
	if r.people() > 1 {
		return errors.New("others are here and ready to play: to wait for friends, create a room")
	}
	r.startsAt, r.stale = time.Now().Add(min(time.Until(r.startsAt)+waitStep, longestWait)), true
	return nil
}

func (r *room) again(req request) error {
	m := r.members[req.player]
	switch {
	case m == nil || m.role != RolePlayer:
		return errors.New("only players can ask for a rematch: join " + r.name + " to play")
	case r.phase != Over:
		return errors.New("there is no finished match to play again")
	case r.a.draining.Load():
		return errClosing
	}
	m.again, r.stale = true, true
	if r.plan.MaxSeats > 2 && r.startsAt.IsZero() {
		r.startsAt = time.Now().Add(rematchWait)
	}
	return nil
}

// withdrawRematch takes back an offer whose other side has left.
func (r *room) withdrawRematch(gone *member) {
	if !slices.ContainsFunc(r.players, func(m *member) bool { return m.again }) {
		r.startsAt = time.Time{}
	}
	if r.people() != 1 || r.queued() {
		return
	}
	if r.owner.again || gone.again {
		r.post(gone.Name + " left, so the rematch is off.")
	} else {
		r.post(gone.Name + " left.")
	}
	r.owner.again, r.startsAt = false, time.Time{}
}

// rematch starts the next match, with the next player first. The undecided
// watch it.
func (r *room) rematch() {
	r.phase = Waiting // So that unseating them withdraws nothing.
	for _, m := range slices.Clone(r.players) {
		if undecided(m) {
			s := m.session
			m.session = nil
			r.remove(m, "", nil)
			r.addWatcher(s)
			s.tell(r.a.line(News, "The next match started without you, so you are watching it."))
		}
	}
	switch {
	case r.owner == nil:
	case len(r.players) < r.plan.MinSeats:
		r.beginWaiting()
	default:
		r.players = append(r.players[1:], r.players[0])
		r.start()
	}
}
