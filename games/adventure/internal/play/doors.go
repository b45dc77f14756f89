package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// doorTime is how long a way stays opened or closed before it is as it was
// built again, so that a puzzle is fresh for the next to come.
const doorTime = 5 * time.Minute

// A door is the passing state of an exit, or of a container's lid.
type door struct {
	open, locked bool
	until        time.Duration
}

func (s *State) door(o *world.Object) door {
	if d, ok := s.doors[o.ID]; ok && s.now < d.until && (o.Kind == world.Exit || o.Container) {
		return d
	}
	return door{open: !o.Shut, locked: o.Locked}
}

func (s *State) shut(o *world.Object) bool   { return !s.door(o).open }
func (s *State) locked(o *world.Object) bool { return s.door(o).locked }

// setDoor changes an exit or a container for a while.
func (s *State) setDoor(o *world.Object, d door) {
	d.until = s.now + doorTime
	s.doors[o.ID] = d
}

// swing is setDoor for a rule: all who are there see it happen.
func (s *State) swing(o *world.Object, d door) {
	was := s.door(o)
	s.setDoor(o, d)
	switch {
	case d.open && !was.open:
		s.announce(o.At, capital(the(o))+" opens.")
	case !d.open && was.open:
		s.announce(o.At, capital(the(o))+" closes.")
	case d.locked != was.locked && o.Container:
		s.announce(o.At, "The lock of "+the(o)+" turns.")
	}
}

// keyTo returns the key to an exit or a container, if the player has it and has offered no other.
func (t *turn) keyTo(o *world.Object) (*world.Object, error) {
	key := t.w.Object(o.Key)
	isThing := func(n noun) bool { return n.is(world.Thing) && n.obj != o }
	switch {
	case key == nil:
		return nil, fmt.Errorf("%s is shut, and something else must open it", the(o))
	case t.Verb != "use" && len(t.Nouns) > 1 && slices.ContainsFunc(t.find(t.Nouns[1]), isThing) && !slices.Contains(t.find(t.Nouns[1]), noun{obj: key}):
		return nil, fmt.Errorf("%s does not fit %s", t.find(t.Nouns[1])[0], the(o))
	case !slices.Contains(t.atHand(t.v.Player), key):
		return nil, fmt.Errorf("%s is locked, and you do not have the key", the(o))
	}
	return key, nil
}

// keyMeant returns the thing that a builder names as a key.
func (t *turn) keyMeant(words phrase.Noun) (*world.Object, error) {
	key, err := t.work(words)
	if err == nil && key.Kind != world.Thing {
		err = fmt.Errorf("%s cannot be a key: make a thing to be one", the(key))
	}
	return key, err
}

// hasLid reports whether the command's subject is a container or, if toBe, may become one.
func (t *turn) hasLid(toBe bool) bool {
	return t.isHolder(t.subject) && t.subject.obj.Container || toBe && t.mayShape(t.subject)
}

// exitMeant returns the exit that the command names. It is nil, with no error,
// if the command names something else that is here.
func (t *turn) exitMeant() (*world.Object, error) {
	first, _ := phrase.Cut(t.Rest)
	if direction, ok := phrase.Direction(phrase.Fold(first)); ok {
		if e := t.w.Exit(t.place.ID, direction); e != nil {
			return e, nil
		}
		return nil, t.noWay(direction)
	}
	doors := slices.DeleteFunc(t.w.Exits(t.place.ID), func(e *world.Object) bool { return !e.Shut })
	if len(doors) == 1 && (len(t.Nouns) == 0 || t.Nouns[0].Within(phrase.Noun{"door", "gate", "way", "lock"}) && !slices.ContainsFunc(t.find(t.Nouns[0]), t.isHolder)) {
		return doors[0], nil
	}
	n, err := t.object(func(n noun) bool { return n.is(world.Exit) || t.isHolder(n) })
	switch {
	case err != nil:
		return nil, err
	case n.is(world.Exit):
		return n.obj, nil
	case n.detail > 0:
		return t.exitDepicted(t.Nouns[0]), nil
	}
	return nil, nil
}

func (t *turn) open() error {
	exit, err := t.exitMeant()
	switch {
	case err != nil:
		return err
	case exit == nil && t.hasLid(false):
		return t.openLid(t.subject.obj)
	case exit == nil && t.mayShape(t.subject):
		return fmt.Errorf(`%s does not open: as its builder you can make it a "container %s"`, t.subject, t.subject.obj.Name)
	case exit == nil:
		return fmt.Errorf("%s %s not open", t.subject, agree(t.subject, "does", "do"))
	case !t.shut(exit):
		t.reply("%s is open already.", capital(the(exit)))
		return nil
	}
	key, err := t.keyTo(exit)
	if err != nil {
		if exit.Owner == t.v.ID {
			return fmt.Errorf(`%w: as its builder you can "unbar %s" for good`, err, exit.Name)
		}
		return err
	}
	t.unlock(exit, key)
	return nil
}

func (t *turn) unlock(exit, key *world.Object) {
	t.did("unlock", the(exit)+" with "+the(key))
	t.setDoor(exit, door{open: true})
}

// close shuts a way for good if the player built it, and otherwise only one
// that was built shut.
func (t *turn) close() error {
	exit, err := t.exitMeant()
	switch {
	case err != nil:
		return err
	case exit == nil && t.hasLid(true):
		return t.closeLid(t.subject.obj)
	case exit == nil:
		return fmt.Errorf("%s %s not close", t.subject, agree(t.subject, "does", "do"))
	case exit.Shut && t.shut(exit):
		return fmt.Errorf("%s is shut already", the(exit))
	case !exit.Shut:
		if err := t.edit(exit, func(o *world.Object) { o.Shut = true }); err != nil {
			return err
		}
		defer t.note(`It stays shut until a rule says "open %s". "unbar %[1]s" frees it.`, exit.Name)
	}
	delete(t.doors, exit.ID)
	t.did("close", the(exit))
	return nil
}

// lock fits a lock to an exit, or turns the one that is there.
func (t *turn) lock() error {
	const usage = `say which way or container, and what with, as in "lock north with brass key"`
	t.regroup()
	exit, err := t.exitMeant()
	switch {
	case err != nil && len(t.Nouns) > 0:
		return err
	case exit == nil && t.hasLid(true):
		return t.lockLid(t.subject.obj)
	case exit == nil:
		return errors.New(usage)
	case exit.Key != 0 && (len(t.Nouns) < 2 || t.mayChange(exit) != nil):
		return t.close()
	}
	words := t.Nouns[min(len(t.Nouns), 1):]
	if exit.Name == "in" { // As a preposition, "in" left no noun of its own.
		words = t.Nouns
	}
	if len(words) == 0 {
		return errors.New(usage)
	}
	key, err := t.keyMeant(words[0])
	if err != nil {
		return err
	}
	if err := t.edit(exit, func(o *world.Object) { o.Shut, o.Key = true, key.ID }); err != nil {
		return err
	}
	delete(t.doors, exit.ID)
	t.did("lock", the(exit)+" with "+the(key))
	return nil
}

func (t *turn) unbar() error {
	exit, err := t.exitMeant()
	if err != nil {
		return err
	}
	if exit == nil && t.hasLid(false) {
		exit = t.subject.obj
	}
	if exit == nil || !exit.Shut {
		return errors.New(`name a way or a container that is shut or locked, as in "unbar north"`)
	}
	if err := t.edit(exit, func(o *world.Object) { o.Shut, o.Locked, o.Key = false, false, 0 }); err != nil {
		return err
	}
	delete(t.doors, exit.ID)
	t.did("unbar", the(exit))
	return nil
}
