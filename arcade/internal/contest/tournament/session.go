package tournament

import (
	"errors"
	"fmt"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// A Session is the service as one connected player uses it. Its errors are worded for the player.
type Session struct {
	svc    *Service
	player *people.Session
}

// For returns the service as ps sees it.
func (svc *Service) For(ps *people.Session) Session { return Session{svc, ps} }

// Organises reports whether the player may start or cancel a tournament, and
// remove its players. An admin may.
func (sess Session) Organises(t *Snapshot) bool {
	return sess.hosts(t) || sess.player.IsAdmin()
}

func (sess Session) hosts(t *Snapshot) bool {
	who := sess.player.Who()
	return t.organiser != 0 && t.organiser == who.Account || t.host == who.ID
}

// PlaysIn reports whether the player has joined a tournament, and not left.
func (sess Session) PlaysIn(t *Snapshot) bool { return t.entered[sess.player.Who().ID] }

// All returns the public tournaments and the player's own, oldest first.
func (sess Session) All() []*Snapshot {
	var all []*Snapshot
	for _, t := range sess.svc.list() {
		if shown := t.shown.Load(); !shown.Private || sess.PlaysIn(shown) || sess.hosts(shown) {
			all = append(all, shown)
		}
	}
	return all
}

// Find returns the tournament of that name.
func (sess Session) Find(typed string) (*Snapshot, error) {
	t, err := sess.find(typed)
	if err != nil {
		return nil, err
	}
	return t.shown.Load(), nil
}

// Latest returns the newest snapshot of the same tournament, or nil if that has been erased or archived.
func (Session) Latest(t *Snapshot) *Snapshot {
	if t.of.gone.Load() {
		return nil
	}
	return t.of.shown.Load()
}

// unknownError is the refusal of a name that no tournament has.
type unknownError string

func (typed unknownError) Error() string {
	return fmt.Sprintf("there is no tournament called %q: tournaments lists them", string(typed))
}

// change runs do on the tournament of that name.
func (sess Session) change(typed string, do func(*tournament) error) error {
	t, err := sess.find(typed)
	if err != nil {
		return err
	}
	return t.locked(func() error { return do(t) })
}

// unlessOver makes do refuse a tournament that is over.
func unlessOver(do func(*tournament) error) func(*tournament) error {
	return func(t *tournament) error {
		if t.phase() == update.Over {
			return fmt.Errorf("the tournament %s is over", t.Name)
		}
		return do(t)
	}
}

// organise is change for what only the organiser can do.
func (sess Session) organise(typed, toDo string, do func(*tournament) error) error {
	admin := sess.player.IsAdmin()
	return sess.change(typed, func(t *tournament) error {
		if !admin && !sess.hosts(t.shown.Load()) {
			return fmt.Errorf("only the organiser of %s can %s", t.Name, toDo)
		}
		return do(t)
	})
}

// Start starts the tournament now. Only its organiser or an admin may.
func (sess Session) Start(typed string) error {
	return sess.organise(typed, "start it", func(t *tournament) error {
		switch {
		case t.phase() != update.Waiting:
			return fmt.Errorf("%s has started already", t.Name)
		case !t.canStart() && t.party != nil:
			return fmt.Errorf("a party needs company: others come in with join %s", t.Name)
		case !t.canStart():
			return fmt.Errorf("%s needs 2 players to start: its organiser plays only by joining", t.Name)
		}
		return t.start()
	})
}

// Cancel erases a tournament, even one that is over. Only its organiser or an admin may.
func (sess Session) Cancel(typed string) error {
	return sess.organise(typed, "cancel it", func(t *tournament) error {
		if t.phase() == update.Over {
			return sess.svc.drop(t)
		}
		return t.cancel("it was cancelled")
	})
}

// ErrHasTable is why [Session.CallOff] refuses a tournament that has started.
var ErrHasTable = errors.New("cancelling erases its table for good")

// CallOff is Cancel for a tournament that has not started.
func (sess Session) CallOff(typed string) error {
	return sess.organise(typed, "cancel it", func(t *tournament) error {
		switch t.phase() {
		case update.Waiting:
			return t.cancel("it was cancelled")
		case update.Over:
			return fmt.Errorf("%s is over, and %w", t.Name, ErrHasTable)
		default:
			return fmt.Errorf("%s is under way, and %w", t.Name, ErrHasTable)
		}
	})
}
