package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/world"
)

// maxUndo is how many building commands a visitor can take back.
const maxUndo = 20

// store adds or replaces an object as part of the command's building.
func (t *turn) store(o world.Object) *world.Object {
	var c world.Change
	if old := t.w.Object(o.ID); old != nil {
		c.Before = new(*old)
	}
	stored := t.w.Put(o)
	c.After = new(*stored)
	t.changes = append(t.changes, c)
	t.refresh(stored)
	return stored
}

// remove deletes an object as part of the command's building.
func (t *turn) remove(o *world.Object) {
	t.changes = append(t.changes, world.Change{Before: new(*o)})
	t.refresh(o)
	t.w.Delete(o)
	delete(t.doors, o.ID)
	delete(t.away, o.ID)
}

// refresh renews the views that show o.
func (s *State) refresh(o *world.Object) {
	if holder := s.byID[o.At]; holder != nil {
		s.wake(holder)
	}
	for _, v := range slices.Concat(s.audience(o.At), s.audience(o.ID)) {
		v.picture = nil
		s.wake(v)
	}
}

// edit changes an object, if the player may and the result is within limits.
func (t *turn) edit(o *world.Object, change func(*world.Object)) error {
	changed := *o
	change(&changed)
	if err := cmp.Or(t.mayChange(o), changed.Check()); err != nil {
		return err
	}
	t.store(changed)
	return nil
}

// commit files what a command built: for undo and, where it touched the work of
// others, for rollback.
func (t *turn) commit() {
	if len(t.changes) == 0 {
		return
	}
	for _, c := range t.changes {
		if cmp.Or(c.Before, c.After).Owner != t.v.ID {
			t.w.NoteEdit(t.v.ID, c)
		}
	}
	if t.Verb == "undo" {
		return
	}
	if t.v.undo = append(t.v.undo, t.changes); len(t.v.undo) > maxUndo {
		t.v.undo = slices.Delete(t.v.undo, 0, 1)
	}
	t.coach()
}

func (t *turn) undo() error {
	last := len(t.v.undo) - 1
	if last < 0 {
		return errors.New("you have built nothing on this visit that is left to undo")
	}
	changes := t.v.undo[last]
	// A command may also have moved or removed strangers' work, to make way. The
	// right to undo it is the right to any one of the works it changed.
	mine := func(c world.Change) bool {
		o := cmp.Or(c.Before, c.After)
		at := t.w.Object(cmp.Or(o.At, o.Home))
		return t.speaksFor(o.Owner) || o.Kind == world.Exit && at != nil && t.speaksFor(at.Owner)
	}
	t.v.undo = t.v.undo[:last]
	if !slices.ContainsFunc(changes, mine) {
		t.note("Your last change was to work that you may no longer touch, so it stands.")
		return nil
	}
	t.reply("You undo your last change.")
	t.seen("undoes a change")
	if failed := t.revert(changes); failed > 0 {
		t.note("Not all of it could be put back, as the world has moved on.")
	}
	return nil
}

// revert takes changes back as far as the world now allows, and returns how many
// it could not.
func (t *turn) revert(changes []world.Change) (failed int) {
	// Places come back first, as all else needs somewhere to be.
	var places, rest []world.Change
	for _, c := range slices.Backward(changes) {
		if c.After == nil && c.Before.Kind == world.Place {
			places = append(places, c)
		} else {
			rest = append(rest, c)
		}
	}
	for _, c := range slices.Concat(places, rest) {
		now, ok := t.w.Object(c.ID()), true
		switch {
		case c.Before == nil && now != nil:
			t.demolish(now)
		case c.After == nil && now == nil:
			ok = t.revive(*c.Before)
		case c.Before != nil && c.After != nil:
			ok = now != nil && t.restore(now, c.Reverted(*now))
		}
		if !ok {
			failed++
		}
	}
	return failed
}

func (t *turn) restore(now *world.Object, was world.Object) bool {
	home := was.Home
	was.Home = now.Home
	t.store(was)
	if home == now.Home {
		return true
	}
	if t.w.Room(home, true) != nil {
		return false
	}
	t.rehome(now, home)
	return true
}

// revive brings back a destroyed object, if there is still room for it.
func (t *turn) revive(o world.Object) bool {
	if t.withinQuota(o.Owner, o.Kind, 1) != nil {
		return false
	}
	switch o.Kind {
	case world.Place:
		t.store(o)
		for _, resident := range slices.Clone(t.w.Residents(o.ID)) {
			if t.w.Player(resident.At) == nil {
				t.sendHome(resident)
			}
		}
		return true
	case world.Exit:
		barred := func(id world.ID) bool {
			place := t.w.Object(id)
			return place == nil || place.Sealed && !t.speaksFor(place.Owner) && !t.w.Trusts(place.Owner, o.Owner)
		}
		if barred(o.At) || barred(o.To) || t.w.Exit(o.At, o.Name) != nil {
			return false
		}
	default:
		if t.w.Room(o.Home, true) != nil {
			o.Home = 0
		}
		lay := o.At
		if o.At = t.w.HomeOf(&o); o.At == 0 && o.Kind == world.Thing && t.w.Object(lay) != nil && t.w.Room(lay, false) == nil {
			o.At, t.away[o.ID] = lay, t.now
		}
	}
	t.announce(o.At, capital(the(t.store(o)))+" is back.")
	return true
}

// rollback destroys all that a builder made, and takes back what they did to
// the works of others.
func (t *turn) rollback() error {
	if !t.admin {
		return errors.New("only an admin may roll back a builder's work")
	}
	p, err := t.namedPlayer()
	if err != nil {
		return err
	}
	works := slices.Clone(t.w.Owned(p.ID))
	if slices.ContainsFunc(works, func(o *world.Object) bool { return o.ID == t.w.Start }) {
		return fmt.Errorf("the starting place is the work of %s, and cannot be destroyed", p.Name)
	}
	edits := t.w.TakeEdits(p.ID)
	// Things go before the places they are in, or they would land next door.
	for _, kinds := range [][]world.Kind{{world.Thing, world.Character}, {world.Place}, {world.Exit}} {
		for _, o := range works {
			if slices.Contains(kinds, o.Kind) && t.w.Object(o.ID) != nil {
				t.demolish(o)
			}
		}
	}
	failed := t.revert(edits)
	t.changes = nil
	if v := t.byID[p.ID]; v != nil {
		v.undo = nil
		t.tell(v, Note, "An admin has rolled back your building.")
	}
	t.note("Rolled back %s: %d works destroyed, and %d of %d changes to others' works taken back.", p.Name, len(works), len(edits)-failed, len(edits))
	return nil
}
