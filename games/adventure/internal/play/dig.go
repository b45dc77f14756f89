package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// directionAndName splits "north to The Old Mill".
func (t *turn) directionAndName() (direction, name string, ok bool) {
	first, name := phrase.Cut(t.Rest)
	if direction, ok = phrase.Direction(phrase.Fold(first)); !ok {
		return "", "", false
	}
	return direction, unquoted(strings.TrimPrefix(name, "to ")), true
}

func (t *turn) dig() error {
	direction, name, ok := t.directionAndName()
	if !ok { // It may be a spade's kind of digging.
		if done, err := t.react("dig"); done || err != nil {
			return err
		}
	}
	if err := t.mayBuild(); err != nil {
		return err
	}
	newcomer, atStart := t.isNewcomer(), t.place.ID == t.w.Start
	switch {
	case newcomer && t.Rest == "":
		return t.frontier()
	case newcomer && !ok && len(t.find(phrase.Words(t.Rest))) == 0:
		return t.digFirst("", unquoted(t.Rest))
	case name == "":
		return errors.New(`say which way and what the place is called, as in "dig north The Old Mill"`)
	case newcomer && atStart && !t.admin && t.isStartCrowded():
		return t.digFirst(direction, name)
	}
	place, err := t.plan(t.place, direction, name)
	if err != nil {
		return err
	}
	if t.excavate(direction, place); newcomer && atStart {
		t.note(`Everyone arrives here, so please build on from %s. For quieter ground, "undo" and then "dig %[1]s".`, name)
	}
	return nil
}

// plan returns a new place, if the player may dig it.
func (t *turn) plan(from *world.Object, direction, name string) (world.Object, error) {
	place, way := world.Object{Kind: world.Place, Owner: t.v.ID, Name: name}, t.newExit()
	return place, cmp.Or(t.mayAddExit(from, direction), t.checkName(name), t.withinQuota(place, way, way))
}

func (t *turn) excavate(direction string, place world.Object) *world.Object {
	place.ID = t.w.NewID()
	dug := t.store(place)
	t.connect(direction, dug)
	t.named("dig", direction+" to "+place.Name)
	return dug
}

func (t *turn) mayAddExit(place *world.Object, direction string) error {
	if err := t.mayDigFrom(place); err != nil {
		return err
	}
	if t.w.Exit(place.ID, direction) == nil {
		return nil
	}
	if free := t.freeDirections(place.ID); len(free) > 0 {
		return fmt.Errorf("%s already has a way %s: there is room %s", place.Name, direction, text.List(free))
	}
	return fmt.Errorf(`%s has no free direction: "frontier" leads to a place with room to build`, place.Name)
}

func (t *turn) newExit() world.Object { return world.Object{Kind: world.Exit, Owner: t.v.ID} }

// connect makes the way to a place, and the way back.
func (t *turn) connect(direction string, to *world.Object) {
	exit := world.Object{ID: t.w.NewID(), Kind: world.Exit, Owner: t.v.ID, Name: direction, At: t.place.ID, To: to.ID}
	t.store(exit)
	exit.ID, exit.Name, exit.At, exit.To = t.w.NewID(), phrase.Opposite(direction), exit.To, exit.At
	t.store(exit)
}

func (t *turn) link() error {
	direction, name, _ := t.directionAndName()
	words := phrase.Words(name)
	if len(words) == 0 {
		return errors.New(`say which way and to what place, as in "link east The Old Mill"`)
	}
	var options []noun
	for _, id := range t.v.Seen {
		if place := t.w.Object(id); place != nil && place != t.place && words.Abbreviates(place.Title()) {
			options = append(options, noun{obj: place})
		}
	}
	if own := t.w.Named(t.v.ID, world.Place, words); own != nil && own != t.place && !slices.Contains(t.v.Seen, own.ID) {
		options = append(options, noun{obj: own})
	}
	if len(options) == 0 {
		return fmt.Errorf("you have not built or lately seen another place called %q", name)
	}
	t.found[words.String()] = options
	to, err := t.choose(words, nil)
	if err != nil {
		return err
	}
	back := phrase.Opposite(direction)
	if err := cmp.Or(t.mayAddExit(t.place, direction), t.mayAddExit(to.obj, back), t.withinQuota(t.newExit(), t.newExit())); err != nil {
		return err
	}
	t.connect(direction, to.obj)
	t.did("link", direction+" to "+to.obj.Name)
	t.announce(to.obj.ID, "A new way leads "+back+", to "+t.place.Name+".")
	return nil
}

func (t *turn) unlink() error {
	exit, err := t.exitMeant()
	if err != nil {
		return err
	}
	if exit == nil {
		return errors.New(`say which way, as in "unlink north"`)
	}
	return t.destroyExit(exit)
}

// destroyExit removes a way and its way back. Whoever may change a place may
// remove a way that someone else dug from it.
func (t *turn) destroyExit(exit *world.Object) error {
	if err := t.mayChange(exit); err != nil && t.mayChange(t.place) != nil {
		return err
	}
	t.did("remove", the(exit))
	if back := t.w.Exit(exit.To, phrase.Opposite(exit.Name)); back != nil && back.To == exit.At && back.Owner == exit.Owner {
		t.vanish(back)
		t.remove(back)
	}
	t.remove(exit)
	return nil
}

func (t *turn) seal() error {
	sealed := t.Verb == "seal"
	if err := t.edit(t.place, func(o *world.Object) { o.Sealed = sealed }); err != nil {
		return err
	}
	t.did(t.Verb, t.place.Name)
	return nil
}
