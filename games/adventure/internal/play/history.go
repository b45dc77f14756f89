package play

import (
	"cmp"
	"errors"
	"slices"

	"ssharcade/games/adventure/internal/world"
)

// A visitor can take back so many building commands, or fewer if that would keep
// more than so many bytes of what they removed.
const maxUndo, maxUndoSize = 20, 128 << 10

// store adds or replaces an object as part of the command's building.
func (t *turn) store(o world.Object) *world.Object {
	c := world.Change{At: t.date.Unix()}
	if old := t.w.Object(o.ID); old != nil {
		c.Before = new(*old)
	} else if o.Made == 0 && o.Owner == t.v.ID {
		o.Made = c.At
	}
	if o.Owner == t.v.ID {
		o.Edited = c.At
	}
	stored := t.w.Put(o)
	c.After = new(*stored)
	t.changes = append(t.changes, c)
	t.refresh(stored)
	return stored
}

// remove deletes an object as part of the command's building.
func (t *turn) remove(o *world.Object) {
	t.changes = append(t.changes, world.Change{Before: new(*o), At: t.date.Unix()})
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
	if err := cmp.Or(t.mayChange(o), changed.Check(), t.affordEdit(o, &changed)); err != nil {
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
	t.w.NoteKey(t.v.ID, t.key)
	for _, c := range t.changes {
		if cmp.Or(c.Before, c.After).Owner != t.v.ID {
			t.w.NoteEdit(t.v.ID, c)
		}
	}
	if t.Verb == "undo" {
		return
	}
	step := step{changes: t.changes}
	for _, c := range t.changes {
		step.size += max(c.Before.Size()-c.After.Size(), 0)
	}
	t.v.remember(step)
	t.coach()
}

// A step is one building command, with the bytes that it freed.
type step struct {
	changes []world.Change
	size    int
}

// remember keeps a step to undo, and forgets the oldest that no longer fit.
func (v *visitor) remember(latest step) {
	v.undo = append(v.undo, latest)
	first, size := len(v.undo)-1, latest.size
	for first > 0 && len(v.undo)-first < maxUndo && size+v.undo[first-1].size <= maxUndoSize {
		first--
		size += v.undo[first].size
	}
	v.undo = slices.Delete(v.undo, 0, first)
}

func (t *turn) undo() error {
	last := len(t.v.undo) - 1
	if last < 0 {
		return errors.New("you have built nothing on this visit that is left to undo")
	}
	changes := t.v.undo[last].changes
	// A command may also have moved or removed strangers' work, to make way. The
	// right to undo it is the right to any one of the works it changed.
	mine := func(c world.Change) bool {
		o := cmp.Or(c.Before, c.After)
		at := t.w.Object(cmp.Or(o.At, o.Home))
		return t.speaksFor(o.Owner) || o.Kind == world.Exit && at != nil && t.speaksFor(at.Owner)
	}
	t.v.undo = slices.Delete(t.v.undo, last, last+1)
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
	if t.Verb != "rollback" && t.withinSpace(now.Owner, was.Size()-now.Size()) != nil {
		return false
	}
	home, movesOut := was.Home, was.HomeIn != now.HomeIn
	was.Home = now.Home
	if was.Check() != nil {
		return false
	}
	t.store(was)
	delete(t.doors, now.ID)
	if home == now.Home {
		if movesOut && now.At == home {
			t.sendHome(now)
		}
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
	if t.Verb != "rollback" && t.withinQuota(o) != nil {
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
	back := t.store(o)
	t.w.Nest(back, t.w.Object(o.HomeIn))
	t.gather(back, nil)
	t.announce(o.At, capital(the(back))+" is back.")
	return true
}
