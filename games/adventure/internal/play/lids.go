package play

import (
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/world"
)

// openLid is open and unlock, for a container. Opening one unlocks it, given the key.
func (t *turn) openLid(box *world.Object) error {
	switch {
	case !t.shut(box):
		t.reply("%s is open already.", capital(the(box)))
		return nil
	case t.locked(box):
		key, err := t.keyTo(box)
		if err != nil {
			return err
		}
		t.did("unlock", the(box)+" with "+the(key))
	case t.Verb == "unlock":
		t.reply("%s is not locked.", capital(the(box)))
		return nil
	}
	if t.setDoor(box, door{open: t.Verb == "open"}); t.Verb == "open" {
		t.did("open", the(box))
		t.lookInside(box)
	}
	return nil
}

// closeLid closes a container for a while or, for its author, as it is to be found.
func (t *turn) closeLid(box *world.Object) error {
	if t.shut(box) && (box.Shut || !t.isAuthor(box)) {
		return fmt.Errorf("%s is closed already", the(box))
	}
	if !box.Shut && t.isAuthor(box) {
		if err := t.edit(box, func(o *world.Object) { o.Container, o.Shut = true, true }); err != nil {
			return err
		}
		defer t.note(`From now on it is found closed, and anyone may open it. To keep them out, "lock %s with" a key.`, box.Name)
	}
	t.setDoor(box, door{})
	t.did("close", the(box))
	return nil
}

// lockLid fits a lock to a container, or turns the one that is there.
func (t *turn) lockLid(box *world.Object) error {
	if (len(t.Nouns) > 1 || !box.Locked) && t.mayChange(box) == nil {
		return t.fitLock(box)
	}
	switch {
	case t.locked(box):
		return fmt.Errorf("%s is locked already", the(box))
	case box.Key == 0 && !t.isAuthor(box):
		return fmt.Errorf("%s has no keyhole", the(box))
	case !t.isAuthor(box):
		if _, err := t.keyTo(box); err != nil {
			return fmt.Errorf("you do not have the key to %s", the(box))
		}
	}
	t.setDoor(box, door{locked: true})
	t.did("lock", the(box))
	return nil
}

// fitLock makes a container one that is found locked. With no key, only a rule opens it.
func (t *turn) fitLock(box *world.Object) error {
	key, with := new(world.Object), ""
	if len(t.Nouns) > 1 {
		var err error
		if key, err = t.keyMeant(t.Nouns[1]); err != nil {
			return err
		}
		with = " with " + the(key)
	}
	if slices.Contains(t.w.Bundle(box), key) {
		return fmt.Errorf("that would lock %s inside %s", the(key), the(box))
	}
	if err := t.edit(box, func(o *world.Object) { o.Container, o.Shut, o.Locked, o.Key = true, true, true, key.ID }); err != nil {
		return err
	}
	t.setDoor(box, door{locked: true})
	t.did("lock", the(box)+with)
	if with == "" {
		t.note(`It has no key, so it stays locked until a rule says "open %s". "unbar %[1]s" frees it.`, box.Name)
	}
	return nil
}
