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
	waiting []*people.Window
	// called is on the way to a free seat, which they need not ask the owner for.
	called *people.Window
}

func (l *line) names() (names []string) {
	for _, w := range l.waiting {
		names = append(names, w.Who().Name)
	}
	return names
}

func (l *line) remove(w *people.Window) {
	l.waiting = slices.DeleteFunc(l.waiting, func(other *people.Window) bool { return other == w })
}

// hasLine reports whether watchers can wait for a seat here.
func (t *table) hasLine() bool {
	return t.Plan.MaxSeats == 2 && !t.Plan.DropIn && !t.Queued() && !t.OverDays && t.Contest == ""
}

// useLine puts a watcher in the line. For the winner of a match it sends the loser
// to the back of the line, and any other player goes there themselves.
func (t *table) useLine(w *people.Window) error {
	m := t.memberAt(w)
	switch {
	case !t.hasLine():
		return errors.New("only an ordinary room for two has a line for its seats")
	case t.audience.has(w):
		return t.queue(w)
	case m == nil || m.role != update.RolePlayer:
		return errors.New("only players and watchers can do that")
	case t.phase != update.Over || t.midSeries():
		return errors.New("the next in line can sit down when the match or the series is over")
	case len(t.line.waiting) == 0:
		return errors.New("nobody is in line: a watcher gets in it by typing line")
	}
	if m == t.winner() {
		m = t.lineup[1-m.seat]
	}
	t.phase = update.Waiting // So that unseating them withdraws nothing.
	if w := m.window; !m.gone {
		m.window = nil
		if t.remove(m, ""); w != nil {
			t.addWatcher(w)
			t.line.waiting = append(t.line.waiting, w)
			w.Tell(update.News, "The next in line has your seat, and you are at the back of it.")
		}
	}
	if t.owner != nil {
		t.beginWaiting()
	}
	return nil
}

func (t *table) queue(w *people.Window) error {
	if slices.ContainsFunc(t.line.waiting, func(other *people.Window) bool { return other.Who().ID == w.Who().ID }) {
		return errors.New("you are in line already: leave the room to give up your place")
	}
	if t.keepsOut(w) {
		return ErrForPeople
	}
	if len(t.line.waiting) >= maxLine {
		return fmt.Errorf("%d people are in line already, which is the limit", maxLine)
	}
	t.line.waiting, t.stale = append(t.line.waiting, w), true
	w.Tell(update.News, "You are number "+strconv.Itoa(len(t.line.waiting))+" in line for a seat.")
	return nil
}

// callNext has the first in line join, if there is a seat. They come by way of
// the directory, which knows whether they are free.
func (t *table) callNext() {
	if len(t.line.waiting) == 0 || t.line.called != nil || t.midSeries() || t.joinable() != nil {
		return
	}
	w, r, dir := t.line.waiting[0], t.Room, t.dir
	t.line.waiting, t.line.called, t.stale = t.line.waiting[1:], w, true
	t.env.Workers.Go(func() {
		if err := dir.Admit(r, w); err != nil {
			w.Tell(update.Warning, "It was your turn to play in "+r.Name+", but "+err.Error()+".")
		}
		r.tell(func(t *table) { t.line.called = nil })
	})
}
