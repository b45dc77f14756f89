package play

import (
	"cmp"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/rule"
	"ssharcade/games/adventure/internal/world"
)

// workDoor opens, closes, locks or unlocks a way out or a container.
func (t *turn) workDoor(e rule.Effect, holder *world.Object) {
	if !slices.Contains(phrase.Directions, e.Arg) {
		if box := t.holderHere(e.Arg, holder.Owner); box != nil && box.Container {
			d := t.door(box)
			d.open = e.Action == rule.Open || e.Action == rule.Unlock && d.open
			d.locked = e.Action == rule.Lock || e.Action == rule.Close && d.locked
			t.swing(box, d)
		}
		return
	}
	// A lever that has been carried off does not work its author's other doors.
	home := cmp.Or(t.w.HomeOf(holder), t.v.At)
	if holder.Kind == world.Place {
		home = holder.ID
	}
	if exit := t.w.Exit(home, e.Arg); exit != nil && home == t.v.At && t.w.Trusts(exit.Owner, holder.Owner) {
		t.swing(exit, door{open: e.Action == rule.Open || e.Action == rule.Unlock})
	}
}

// nearby returns an author's thing that is with the player, shut away or not, or nil.
func (t *turn) nearby(name string, author world.ID) *world.Object {
	if o := t.among(slices.Concat(t.w.At(t.v.At), t.w.At(t.v.ID)), name, author); o != nil && o.Owner == author && o.Kind == world.Thing {
		return o
	}
	return nil
}

func (t *turn) holderHere(name string, author world.ID) *world.Object {
	if o := t.nearby(name, author); o != nil && o.Holds() {
		return o
	}
	return nil
}

// plant puts an author's thing in or on another. The thing must be nearby or put away,
// and takes the place of any copy that the player has.
func (t *turn) plant(e rule.Effect, author world.ID) {
	holder, o := t.holderHere(e.Holder.Name(), author), t.nearby(e.Arg, author)
	if hidden := t.w.Named(author, world.Thing, phrase.Words(e.Arg)); o == nil && hidden != nil && hidden.At == 0 {
		o = hidden
	}
	if holder == nil || o == nil || t.w.Fits(o, holder) != nil || t.roomFor(o, holder.At) != nil {
		return
	}
	t.w.TakeCopy(t.v.Player, o)
	t.carryOff(o, holder.At)
	t.w.Nest(o, holder)
	t.refresh(o)
}
