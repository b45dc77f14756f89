package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

var errGuest = errors.New(`guests may play but not build: make a key with "ssh-keygen -t ed25519", then connect again`)

func (t *turn) mayBuild() error {
	switch {
	case t.v.Guest():
		return errGuest
	case t.muted:
		return errMuted
	}
	return nil
}

// speaksFor reports whether the player may change the works of owner.
func (t *turn) speaksFor(owner world.ID) bool { return t.admin || t.w.Trusts(owner, t.v.ID) }

func (t *turn) mayChange(o *world.Object) error {
	if err := t.mayBuild(); err != nil {
		return err
	}
	switch {
	case !t.speaksFor(o.Owner):
		return fmt.Errorf(`%s is %s, and only its author, their friends and admins may change it: %s`, the(o), t.credit(o), t.elsewhere())
	case o.Owner != t.v.ID && !t.admin && t.w.Edited(t.v.ID) >= maxEdited && !t.w.HasEdited(t.v.ID, o.ID):
		return fmt.Errorf("you have changed %d works of other builders, which is the limit", maxEdited)
	}
	return nil
}

// elsewhere tells a builder where they may build instead.
func (t *turn) elsewhere() string {
	for _, o := range slices.Backward(t.w.Owned(t.v.ID)) {
		if o.Kind == world.Place && o != t.place {
			return fmt.Sprintf(`"visit %s" takes you to a place of yours`, o.Name)
		}
	}
	return `"dig" a place of your own`
}

// credit says whose work an object is.
func (s *State) credit(o *world.Object) string {
	if o.Owner == world.Host {
		return "part of the starting world"
	}
	if p := s.w.Player(o.Owner); p != nil {
		return "the work of " + cmp.Or(p.Name, "another builder")
	}
	return "without an author"
}

// mayDigFrom reports whether the player may add an exit to a place.
func (t *turn) mayDigFrom(place *world.Object) error {
	if t.speaksFor(place.Owner) {
		return nil
	}
	if place.Sealed {
		return fmt.Errorf(`%s is sealed by its author: "frontier" leads to a place with room to build`, place.Name)
	}
	if t.countOwn(t.w.Exits(place.ID)) >= maxDoorways {
		return fmt.Errorf("you have %d ways out of %s already: leave room for others, and dig on from your own places", maxDoorways, place.Name)
	}
	return nil
}

// findWork returns the player's own work that answers to words, wherever it is.
func (t *turn) findWork(words phrase.Noun) *world.Object {
	return cmp.Or(
		t.w.Named(t.v.ID, world.Thing, words),
		t.w.Named(t.v.ID, world.Character, words),
		t.w.Named(t.v.ID, world.Place, words),
	)
}

// work returns the object that a building command means: one that is here,
// or else one of the player's own. Their own beats a stranger's.
func (t *turn) work(words phrase.Noun) (*world.Object, error) {
	if len(words) == 0 {
		return nil, fmt.Errorf(`%s what? "help build" has examples`, t.Verb)
	}
	theirs := func(n noun) bool { return n.obj != nil && n.detail == 0 && t.speaksFor(n.obj.Owner) }
	if own := t.findWork(words); own != nil && !slices.ContainsFunc(t.find(words), theirs) {
		return own, nil
	}
	n, err := t.choose(words, theirs)
	switch {
	case err != nil:
		return nil, err
	case n.who != nil:
		return nil, fmt.Errorf("%s is a player, and nobody's work", n)
	case n.detail > 0:
		return nil, fmt.Errorf(`%s is only a detail of %s: see "help build"`, n, the(n.obj))
	}
	return n.obj, nil
}

// namedPlayer returns the player whose exact name follows the verb.
func (t *turn) namedPlayer() (*world.Player, error) {
	if t.Rest == "" {
		return nil, fmt.Errorf(`name a player, as in "%s ada"`, t.Verb)
	}
	if p := t.w.Called(t.Rest); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("no player with a key called %q has been in the world", t.Rest)
}

func (t *turn) friend() error {
	if t.v.Guest() {
		return errGuest
	}
	friends := slices.DeleteFunc(slices.Clone(t.v.Friends), func(id world.ID) bool { return t.w.Player(id) == nil })
	if t.Rest == "" {
		var names []string
		for _, id := range friends {
			names = append(names, cmp.Or(t.w.Player(id).Name, "someone who has changed their name"))
		}
		t.note(`Friends who may change your works: %s. "friend NAME" adds one.`, cmp.Or(text.List(names), "none"))
		return nil
	}
	p, err := t.namedPlayer()
	switch {
	case err != nil:
		return err
	case t.w.Trusts(t.v.ID, p.ID):
		return fmt.Errorf("%s may already change your works", p.Name)
	case len(friends) >= world.MaxFriends:
		return fmt.Errorf("you may name at most %d friends", world.MaxFriends)
	}
	friends = append(friends, p.ID)
	t.v.Friends = friends
	t.w.Touch(t.v.Player)
	t.note(`%s may now change and destroy your works. "unfriend %[1]s" ends that.`, p.Name)
	return nil
}

func (t *turn) unfriend() error {
	p, err := t.namedPlayer()
	if err != nil {
		return err
	}
	i := slices.Index(t.v.Friends, p.ID)
	if i < 0 {
		return fmt.Errorf("%s is not one of your friends", p.Name)
	}
	t.v.Friends = slices.Delete(t.v.Friends, i, i+1)
	t.w.Touch(t.v.Player)
	t.note("%s may no longer change your works.", p.Name)
	return nil
}

// works lists what the player has built, against the quotas.
func (t *turn) works() error {
	if t.v.Guest() {
		return errGuest
	}
	for _, kind := range []world.Kind{world.Place, world.Thing, world.Character} {
		var names []string
		for _, o := range t.w.Owned(t.v.ID) {
			if o.Kind == kind && len(names) < quotas[kind] {
				names = append(names, o.Name)
			}
		}
		count := t.countWorks(t.v.ID, kind)
		t.note("Your %ss (%d of %d): %s.", kind, count, quotas[kind], cmp.Or(text.List(andMore(names, count)), "none"))
	}
	t.note("They take %d%% of the memory that one builder may use.", 100*t.spaceUsed(t.v.ID)/builderSpace)
	return nil
}
