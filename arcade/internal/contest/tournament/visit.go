package tournament

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// A Visit is the desk as one window sees it. Its errors are worded for the player.
type Visit struct {
	d *Desk
	w *people.Window
}

// For returns the desk as w sees it.
func (d *Desk) For(w *people.Window) Visit { return Visit{d, w} }

// Organises reports whether the player may start or cancel a tournament, and
// remove its players. An admin may.
func (v Visit) Organises(t *Table) bool { return v.created(t.organiser) || v.w.IsAdmin() }

func (v Visit) created(organiser int64) bool { return organiser != 0 && organiser == v.w.Who().Account }

// PlaysIn reports whether the player has joined a tournament, and not left.
func (v Visit) PlaysIn(t *Table) bool { return t.entered[v.w.Who().ID] }

// All returns the public tournaments and the player's own, oldest first.
func (v Visit) All() []*Table {
	return slices.DeleteFunc(slices.Clone(*v.d.tables.Load()), func(t *Table) bool {
		return t.Private && !v.PlaysIn(t) && !v.created(t.organiser)
	})
}

// Find returns the tournament of that name.
func (v Visit) Find(typed string) (*Table, error) {
	folded := name.Fold(typed)
	for _, t := range *v.d.tables.Load() {
		if name.Fold(t.Name) == folded {
			return t, nil
		}
	}
	return nil, errUnknown(typed)
}

func errUnknown(typed string) error {
	return fmt.Errorf("there is no tournament called %q: tournaments lists them", typed)
}

func (v Visit) ensureNamed() error {
	defer v.w.Act()()
	return v.w.EnsureNamed()
}

// change runs do on the tournament of that name.
func (v Visit) change(typed string, do func(*tournament) error) error {
	v.d.mu.Lock()
	defer v.d.mu.Unlock()
	defer v.d.publish()
	i := slices.IndexFunc(v.d.all, func(t *tournament) bool { return name.Fold(t.Name) == name.Fold(typed) })
	if i < 0 {
		return errUnknown(typed)
	}
	t := v.d.all[i]
	if err := t.refresh(); err != nil {
		return err
	}
	return do(t)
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
func (v Visit) organise(typed, toDo string, do func(*tournament) error) error {
	admin := v.w.IsAdmin()
	return v.change(typed, func(t *tournament) error {
		if !admin && !v.created(t.Organiser) {
			return fmt.Errorf("only the organiser of %s can %s", t.Name, toDo)
		}
		return do(t)
	})
}

// Start is the organiser's: it starts the tournament now.
func (v Visit) Start(typed string) error {
	return v.organise(typed, "start it", func(t *tournament) error {
		switch {
		case t.phase() != update.Waiting:
			return fmt.Errorf("%s has started already", t.Name)
		case !t.canStart():
			return fmt.Errorf("%s needs 2 players to start: its organiser plays only by joining", t.Name)
		}
		return t.start()
	})
}

// Cancel is the organiser's: it erases a tournament, even one that is over.
func (v Visit) Cancel(typed string) error {
	return v.organise(typed, "cancel it", func(t *tournament) error {
		if t.phase() == update.Over {
			return v.d.drop(t)
		}
		return t.cancel("it was cancelled")
	})
}
