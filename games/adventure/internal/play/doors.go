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

// A door is the passing state of an exit.
type door struct {
	open  bool
	until time.Duration
}

func (s *State) shut(exit *world.Object) bool {
	if d, ok := s.doors[exit.ID]; ok && s.now < d.until {
		return !d.open
	}
	return exit.Shut
}

// swing opens or closes an exit for a while.
func (s *State) swing(exit *world.Object, open bool) {
	wasOpen := !s.shut(exit)
	s.doors[exit.ID] = door{open, s.now + doorTime}
	switch {
	case open && !wasOpen:
		s.announce(exit.At, capital(the(exit))+" opens.")
	case !open && wasOpen:
		s.announce(exit.At, capital(the(exit))+" closes.")
	}
}

// keyTo returns the key to an exit, if the player has it.
func (t *turn) keyTo(exit *world.Object) (*world.Object, error) {
	key := t.w.Object(exit.Key)
	switch {
	case key == nil:
		return nil, fmt.Errorf("%s is shut, and something else must open it", the(exit))
	case !t.w.Carries(t.v.Player, key):
		return nil, fmt.Errorf("%s is locked, and you do not have the key", the(exit))
	}
	return key, nil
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
	if len(doors) == 1 && (len(t.Nouns) == 0 || t.Nouns[0].Within(phrase.Noun{"door", "gate", "way", "lock"})) {
		return doors[0], nil
	}
	n, err := t.object(func(n noun) bool { return n.is(world.Exit) })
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
	case exit == nil:
		return fmt.Errorf("%s does not open", t.subject)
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
	t.doors[exit.ID] = door{true, t.now + doorTime}
}

// close shuts a way for good if the player built it, and otherwise only one
// that was built shut.
func (t *turn) close() error {
	exit, err := t.exitMeant()
	switch {
	case err != nil:
		return err
	case exit == nil:
		return fmt.Errorf("%s does not close", t.subject)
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
	const usage = `say which way and what with, as in "lock north with brass key"`
	t.regroup()
	exit, err := t.exitMeant()
	switch {
	case err != nil && len(t.Nouns) > 0:
		return err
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
	key, err := t.work(words[0])
	if err != nil {
		return err
	}
	if key.Kind != world.Thing {
		return fmt.Errorf("%s cannot be a key: make a thing to be one", the(key))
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
	if exit == nil || !exit.Shut {
		return errors.New(`name a way that is shut or locked, as in "unbar north"`)
	}
	if err := t.edit(exit, func(o *world.Object) { o.Shut, o.Key = false, 0 }); err != nil {
		return err
	}
	delete(t.doors, exit.ID)
	t.did("unbar", the(exit))
	return nil
}
