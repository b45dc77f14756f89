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

// enclosed reports whether a thing is within something that is shut.
func (s *State) enclosed(o *world.Object) bool {
	holder := s.w.Holder(o)
	return holder != nil && (s.shut(holder) || s.enclosed(holder))
}

// atHand returns what a player carries and can get at.
func (s *State) atHand(p *world.Player) []*world.Object {
	return slices.DeleteFunc(s.w.Carried(p), func(o *world.Object) bool {
		holder := s.heldIn(p, o)
		return holder != nil && !s.exposes(holder)
	})
}

// exposes reports whether what a thing holds can be seen and reached.
func (s *State) exposes(holder *world.Object) bool { return !s.shut(holder) && !s.enclosed(holder) }

// heldIn returns what holds a thing that a player carries, or their copy of any thing, or nil.
func (s *State) heldIn(p *world.Player, o *world.Object) *world.Object {
	if o.At == p.ID {
		return s.w.Holder(o)
	}
	return s.w.Stowage(p, o)
}

// inside returns what a player finds directly in or on a thing.
func (s *State) inside(p *world.Player, holder *world.Object) []*world.Object {
	copies := slices.DeleteFunc(s.w.StowedIn(p, holder), func(o *world.Object) bool { return o.In == holder.ID })
	return append(s.w.Contents(holder), copies...)
}

// within returns all that a player would find within a thing, however deep.
func (s *State) within(p *world.Player, holder *world.Object) []*world.Object {
	bundle := s.w.Bundle(holder)
	return slices.Concat(bundle[1:], s.w.StowedIn(p, bundle...))
}

// leftHere returns the copies that a player has put in or on things in their place, and can get at.
func (s *State) leftHere(p *world.Player) []*world.Object {
	return slices.DeleteFunc(s.w.StowedIn(p, s.w.At(p.At)...), func(o *world.Object) bool { return !s.exposes(s.w.Stowage(p, o)) })
}

// isStowed reports whether n is a copy that the player can take back from where they put it.
func (t *turn) isStowed(n noun) bool {
	if !n.is(world.Thing) {
		return false
	}
	holder := t.w.Stowage(t.v.Player, n.obj)
	return holder != nil && t.isHolder(noun{obj: holder}) && !t.shut(holder)
}

// isHolder reports whether n is a container or a surface, and not just a copy of one.
func (t *turn) isHolder(n noun) bool {
	return n.is(world.Thing) && t.w.Object(n.obj.ID) == n.obj && n.obj.Holds() && (n.obj.At == t.place.ID || n.obj.At == t.v.ID) && !t.enclosed(n.obj)
}

// inOrOn returns "in the chest" or "on the table".
func inOrOn(holder *world.Object) string {
	if holder.Surface {
		return "on " + the(holder)
	}
	return "in " + the(holder)
}

// contents says what a player sees in and on some things, or returns "".
func (s *State) contents(p *world.Player, things []*world.Object) string {
	var sentences []string
	for _, holder := range things {
		if !holder.Holds() || !s.exposes(holder) {
			continue
		}
		if inside := s.inside(p, holder); len(inside) > 0 {
			sentences = append(sentences, capital(inOrOn(holder))+" you see "+text.List(each(inside, a))+".")
		}
	}
	return strings.Join(sentences, " ")
}

// lookInside says what a container or surface holds, or why that cannot be seen.
func (t *turn) lookInside(holder *world.Object) {
	switch inside := t.contents(t.v.Player, t.w.Bundle(holder)); {
	case t.locked(holder):
		t.reply("%s is locked.", capital(the(holder)))
	case t.shut(holder):
		t.reply("%s is closed.", capital(the(holder)))
	case inside == "":
		t.reply("There is nothing %s.", inOrOn(holder))
	default:
		t.reply("%s", inside)
	}
}

func (t *turn) mustBeOpen(holder *world.Object) error {
	if t.shut(holder) {
		return fmt.Errorf("%s is closed: open it first", the(holder))
	}
	return nil
}

// mayShape reports whether n is a thing of the player's that a command may turn
// into a container or a surface, by treating it as one.
func (t *turn) mayShape(n noun) bool {
	return n.is(world.Thing) && !n.obj.Holds() && (n.obj.At == t.place.ID || n.obj.At == t.v.ID) && t.isAuthor(n.obj)
}

// isAuthor reports whether the player is building, and not playing, when they handle o.
func (t *turn) isAuthor(o *world.Object) bool {
	return t.w.Trusts(o.Owner, t.v.ID) && t.mayChange(o) == nil
}

func (t *turn) put() error {
	if len(t.Nouns) < 2 || !slices.ContainsFunc(t.find(t.Nouns[1]), t.isHolder) {
		if done, err := t.react("use", anyVerb); done || err != nil {
			return err
		}
	}
	if len(t.Nouns) == 1 && phrase.Words(t.order.text).Has("back") && t.isHolder(t.v.holder) {
		what, err := t.object(t.isCarried)
		if err != nil {
			return err
		}
		return t.putIn(what, t.v.holder.obj, "")
	}
	if len(t.Nouns) < 2 || t.Nouns[1].Within(phrase.Noun{"ground", "floor", "here"}) {
		return t.drop()
	}
	what, err := t.object(t.isCarried)
	if err != nil {
		return err
	}
	where, err := t.choose(t.Nouns[1], t.isHolder)
	preposition := phrase.Preposition(t.Rest)
	switch {
	case err != nil:
		return err
	case preposition == "under", preposition == "behind":
	case t.isHolder(where), t.mayShape(where) && preposition != "":
		return t.putIn(what, where.obj, preposition)
	}
	if !t.isCarried(what) {
		return fmt.Errorf("you are not carrying %s", what)
	}
	t.reply("Nothing comes of trying %s with %s.", what, where)
	t.suggest(where)
	t.balked = true
	return nil
}

// putIn puts a thing that is carried, or lies here, in or on another.
func (t *turn) putIn(what noun, holder *world.Object, preposition string) error {
	shaped := *holder
	if !holder.Holds() {
		shaped.Container, shaped.Surface = preposition == "in", preposition == "on"
	}
	o := what.obj
	if !what.is(world.Thing) {
		return fmt.Errorf("you are not carrying %s", what)
	}
	isCopy := o.At != t.v.ID && (t.isCarried(what) || t.isStowed(what))
	switch {
	case !isCopy && o.At != t.v.ID && !t.isAuthor(o) && (!t.isLoose(what) || o.Plentiful || t.isGuarded(o)):
		return fmt.Errorf("you are not carrying %s", what)
	case isCopy && o.Keepsake:
		return fmt.Errorf("%s is yours to keep, and will not be left anywhere", what)
	case isCopy && o == holder:
		return errors.New("a thing cannot end up inside itself")
	case !isCopy && o.In == holder.ID, t.w.Stowage(t.v.Player, o) == holder:
		return fmt.Errorf("%s is %s already", what, inOrOn(holder))
	case preposition == "in" && shaped.Surface, preposition == "on" && shaped.Container:
		return fmt.Errorf("things go %s, not %s it", inOrOn(holder), preposition)
	case !isCopy && holder.At == t.v.ID && (o.Fixed || o.Scenery || o.Plentiful) && o.At != t.v.ID:
		return fmt.Errorf("%s stays here, so put %s down first", what, the(holder))
	}
	err := t.mustBeOpen(holder)
	if !isCopy {
		err = cmp.Or(err, t.w.Fits(o, &shaped), t.roomFor(o, holder.At))
	}
	if !isCopy && (holder.At == t.v.ID || !t.isAuthor(o)) {
		err = cmp.Or(err, t.mayLift(o))
	}
	if err != nil {
		return err
	}
	if !holder.Holds() {
		if err := t.edit(holder, func(h *world.Object) { *h = shaped }); err != nil {
			return err
		}
		defer t.note("From now on things can be put %s.", inOrOn(holder))
	}
	t.v.holder = noun{obj: holder}
	t.did("put", the(o)+" "+inOrOn(holder))
	if isCopy {
		t.stowCopy(o, holder)
		return nil
	}
	t.carryOff(o, holder.At)
	t.w.Nest(o, holder)
	if o.HomeIn != holder.ID && o.Home == holder.At && holder.Home == holder.At && t.isAuthor(o) && t.isAuthor(holder) {
		homed := *o
		homed.HomeIn = holder.ID
		t.store(homed)
		t.note("From now on %s will go back there if left lying about.", the(o))
	}
	return nil
}

// stowCopy leaves the player's copy of a thing in or on another. Where the thing
// itself is, a copy has simply been put back.
func (t *turn) stowCopy(o, holder *world.Object) {
	if o.In == holder.ID && o.Plentiful {
		t.w.TakeCopy(t.v.Player, o)
	} else if lost := t.w.Stow(t.v.Player, o, holder); lost != nil {
		t.note("You can leave only %d copies about, so %s goes back where it came from.", world.MaxStowed, the(lost))
	}
}

// empty takes all from a container, or moves it all to another.
func (t *turn) empty() error {
	n, err := t.object(t.isHolder)
	if err != nil {
		return err
	}
	things, err := t.allToTake(t.Nouns[0])
	if err != nil {
		return err
	}
	var orders []order
	for _, o := range things {
		orders = append(orders, order{text: "take them", stage: oneItem, item: noun{obj: o}})
		if len(t.Nouns) > 1 {
			orders = append(orders, order{text: "put them " + phrase.Preposition(t.Rest) + " " + t.Nouns[1].String(), stage: oneItem, item: noun{obj: o}})
		}
	}
	t.v.refer(n, false)
	t.v.them = nil
	t.push(orders...)
	return nil
}

// roomFor reports why a thing, with all that it holds, cannot come to a place or to the player's hands.
func (t *turn) roomFor(o *world.Object, at world.ID) error {
	if o.At == at {
		return nil
	}
	bundle := t.w.Bundle(o)
	if at == t.v.ID {
		if len(t.w.Carried(t.v.Player))+len(bundle) > world.MaxCarried {
			return errHandsFull
		}
		return nil
	}
	strays := slices.DeleteFunc(bundle, func(part *world.Object) bool { return part.Home == at })
	if len(strays) > 0 && len(strays)+len(t.w.Strays(at)) > world.MaxStrays {
		return fmt.Errorf("at most %d things from elsewhere can be left in one place", world.MaxStrays)
	}
	return nil
}
