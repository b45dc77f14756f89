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
	// rematchWait is how long a larger table waits for the undecided.
	rematchWait = 15 * time.Second
)

// beginWaiting opens the room for its next match.
func (t *table) beginWaiting() {
	t.phase, t.match, t.result, t.startsAt, t.stale = update.Waiting, nil, nil, time.Time{}, true
	t.publicView, t.lineup, t.seats = nil, nil, nil
	for _, m := range t.players {
		m.seat, m.view, m.yourTurn, m.again = game.Watcher, nil, false, false
	}
	t.players = slices.Insert(without(t.players, t.owner), 0, t.owner)
	if t.Quick {
		t.startsAt = time.Now().Add(t.Plan.Wait)
	}
	if len(t.players) < t.Plan.MaxSeats {
		t.dir.Calling(t.Room, t.owner.ID, fmt.Sprintf("%s is waiting to play %s in %s.", update.Labelled(t.owner.Name, t.owner.Program), t.Game.Title, t.Name))
	}
}

// startIfDue starts a match when the room is full, its wait is up, or everyone
// wants a rematch.
func (t *table) startIfDue(now time.Time) {
	if !t.startsAt.IsZero() && !now.Before(t.startsAt) {
		t.startsAt, t.overdue, t.stale = time.Time{}, true, true
	}
	if t.owner == nil || t.phase == update.Playing || t.dir.Draining() || slices.ContainsFunc(t.players, standing) {
		return
	}
	due := t.overdue
	t.overdue = false
	if due && t.midSeries() {
		for _, m := range t.players {
			m.again = true
		}
	}
	switch {
	case t.phase == update.Over && (due && t.people() > 1 || !slices.ContainsFunc(t.players, undecided)):
		t.rematch()
	case t.phase == update.Waiting && (due || len(t.players) == t.Plan.MaxSeats && !t.vetted()):
		t.startWithBots()
	}
}

func standing(m *member) bool  { return m.standing }
func undecided(m *member) bool { return m.isPerson() && !m.again }

// startWithBots starts the match, first filling the room with bots if there are
// too few players for it. A game without bots goes on waiting.
func (t *table) startWithBots() {
	if len(t.players) < t.Plan.MinSeats {
		if t.Game.Bot == nil {
			return
		}
		levels := []game.Level{game.Medium, game.Easy}
		for i := 0; len(t.players) < t.Plan.MaxSeats; i++ {
			t.seatBot(levels[i%len(levels)])
		}
	}
	t.takeSides()
	t.start()
}

func (t *table) startNow(w *people.Window) error {
	if err := t.checkBetweenMatches(w, "start it"); err != nil {
		return err
	}
	switch {
	case t.phase == update.Over:
		return t.again(w)
	case t.dir.Draining():
		return people.ErrClosing
	case slices.ContainsFunc(t.players, standing):
		return errors.New("a player is just leaving: try again")
	case len(t.players) < t.Plan.MinSeats && (!t.Quick || t.Game.Bot == nil):
		advice := "invite someone"
		if t.Game.Bot != nil {
			advice += " or add a bot"
		}
		return fmt.Errorf("%s needs %d players to start: %s", t.Game.Title, t.Plan.MinSeats, advice)
	}
	t.startWithBots()
	return nil
}

func (t *table) waitLonger(w *people.Window) error {
	if err := t.checkBetweenMatches(w, "wait longer"); err != nil {
		return err
	}
	if t.startsAt.IsZero() {
		return errors.New("this room waits for as long as you like already")
	}
	if t.people() > 1 {
		return errors.New("others are here and ready to play: to wait for friends, create a room")
	}
	t.startsAt, t.stale = time.Now().Add(min(time.Until(t.startsAt)+waitStep, longestWait)), true
	return nil
}

func (t *table) again(w *people.Window) error {
	m := t.members[w.Who().ID]
	switch {
	case m == nil || m.role != update.RolePlayer:
		return errors.New("only players can ask for a rematch: join " + t.Name + " to play")
	case t.phase != update.Over:
		return errors.New("there is no finished match to play again")
	case t.OverDays:
		return errNoRematch
	case t.Contest != "":
		return t.errOneMatch()
	case t.dir.Draining():
		return people.ErrClosing
	}
	if err := w.CheckShows(t.Game.ID); err != nil {
		return err
	}
	m.again, t.stale = true, true
	if t.Plan.MaxSeats > 2 && t.startsAt.IsZero() {
		t.startsAt = time.Now().Add(rematchWait)
	}
	return nil
}

// withdrawRematch takes back an offer whose other side has left.
func (t *table) withdrawRematch(gone *member) {
	if !t.midSeries() && !slices.ContainsFunc(t.players, func(m *member) bool { return m.again }) {
		t.startsAt = time.Time{}
	}
	if t.people() != 1 || t.Queued() {
		return
	}
	if t.owner.again || gone.again {
		t.post(gone.Name + " left, so the rematch is off.")
	} else {
		t.post(gone.Name + " left.")
	}
	t.owner.again, t.startsAt = false, time.Time{}
}

// rematch starts the next match, with the next player first. The undecided
// watch it.
func (t *table) rematch() {
	t.phase = update.Waiting // So that unseating them withdraws nothing.
	for _, m := range slices.Clone(t.players) {
		if undecided(m) {
			w := m.window
			m.window = nil
			t.remove(m, "")
			t.addWatcher(w)
			w.Tell(update.News, "The next match started without you, so you are watching it.")
		}
	}
	switch {
	case t.owner == nil:
	case len(t.players) < t.Plan.MinSeats:
		t.beginWaiting()
	default:
		if !t.Plan.RealTime { // There nobody moves first, and a seat is a colour.
			t.players = append(t.players[1:], t.players[0])
		}
		t.start()
	}
}
