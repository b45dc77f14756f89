package play

import (
	"errors"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

func (t *turn) destroy() error {
	words := phrase.Words(t.Rest)
	if len(words) > 1 && words[0] == "rule" && isNumber(words[1]) {
		return t.eraseRule()
	}
	o, err := t.work(words)
	if err != nil {
		return err
	}
	if o.Kind == world.Exit {
		return t.destroyExit(o)
	}
	if err := t.mayChange(o); err != nil {
		return err
	}
	if o.ID == t.w.Start {
		return errors.New("the starting place cannot be destroyed")
	}
	t.did("destroy", the(o))
	t.demolish(o)
	return nil
}

// demolish removes any object, first clearing out a place.
func (t *turn) demolish(o *world.Object) {
	if o.Kind == world.Place {
		t.evacuate(o)
	} else {
		t.vanish(o)
	}
	t.remove(o)
}

// evacuate removes the ways to and from a place, and moves everyone and
// everything in it next door.
func (t *turn) evacuate(place *world.Object) {
	refuge := t.w.Object(t.w.Start)
	exits := t.w.Exits(place.ID)
	// A sealed neighbour may be one that its rules keep people out of.
	if i := slices.IndexFunc(exits, func(e *world.Object) bool {
		return !e.Shut && e.To != place.ID && !t.w.Object(e.To).Sealed
	}); i >= 0 {
		refuge = t.w.Object(exits[i].To)
	}
	for _, e := range exits {
		t.remove(e)
	}
	for _, e := range slices.Clone(t.w.Into(place.ID)) {
		t.vanish(e)
		t.remove(e)
	}

	// The people are out of earshot while the things move, and arrive to see them.
	people := t.here[place.ID]
	delete(t.here, place.ID)
	for _, o := range slices.Clone(t.w.Residents(place.ID)) {
		switch {
		case t.w.Trusts(refuge.Owner, o.Owner) && t.w.Room(refuge.ID, true) == nil:
			t.rehome(o, refuge.ID)
		case o.Kind == world.Character:
			t.rehome(o, 0)
		}
	}
	for _, o := range slices.Clone(t.w.At(place.ID)) {
		switch {
		case o.Home != place.ID && t.w.HomeOf(o) != 0:
			t.sendHome(o)
		case t.w.Room(refuge.ID, false) == nil:
			t.w.Move(o, refuge.ID)
			t.away[o.ID] = t.now
			t.announce(refuge.ID, capital(a(o))+" lands here.")
		default:
			t.w.Move(o, 0)
		}
	}
	for _, v := range people {
		t.tell(v, Event, t.authored(place.Name+" comes apart around you."))
		t.enter(v, refuge.ID, v.label()+" tumbles in.")
	}
}
