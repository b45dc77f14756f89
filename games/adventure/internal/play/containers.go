package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// enclosed reports whether a thing is within something that is shut.
func (s *State) enclosed(o *world.Object) bool {
	holder := s.w.Holder(o)
	return holder != nil && (s.shut(holder) || s.enclosed(holder))
}

// atHand returns what a player carries and can get at.
func (s *State) atHand(p *world.Player) []*world.Object {
	return slices.DeleteFunc(s.w.Carried(p), func(o *world.Object) bool { return o.At == p.ID && s.enclosed(o) })
}

// isHolder reports whether n is a container or a surface, and not just a copy of one.
func (t *turn) isHolder(n noun) bool {
	return n.is(world.Thing) && n.obj.Holds() && (n.obj.At == t.place.ID || n.obj.At == t.v.ID) && !t.enclosed(n.obj)
}

// inOrOn returns "in the chest" or "on the table".
func inOrOn(holder *world.Object) string {
	if holder.Surface {
		return "on " + the(holder)
	}
	return "in " + the(holder)
}

// contents says what can be seen in and on some things, or returns "".
func (s *State) contents(things []*world.Object) string {
	var sentences []string
	for _, holder := range things {
		if !holder.Holds() || s.shut(holder) || s.enclosed(holder) {
			continue
		}
		if inside := s.w.Contents(holder); len(inside) > 0 {
			sentences = append(sentences, capital(inOrOn(holder))+" you see "+series(each(inside, a), "and")+".")
		}
	}
	return strings.Join(sentences, " ")
}

// lookInside says what a container or surface holds, or why that cannot be seen.
func (t *turn) lookInside(holder *world.Object) {
	switch inside := t.contents(t.w.Bundle(holder)); {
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
	switch {
	case !what.is(world.Thing) || o.At != t.v.ID && !t.isAuthor(o) && !t.isCarried(what):
		if !t.isLoose(what) || o.Plentiful || t.isGuarded(o) {
			return fmt.Errorf("you are not carrying %s", what)
		}
	case o.At != t.v.ID && (o.At != t.place.ID || !t.isAuthor(o)):
		return fmt.Errorf("%s would not stay there: it goes back where it came from once you let go", what)
	}
	switch {
	case o.In == holder.ID:
		return fmt.Errorf("%s is %s already", what, inOrOn(holder))
	case preposition == "in" && shaped.Surface, preposition == "on" && shaped.Container:
		return fmt.Errorf("things go %s, not %s it", inOrOn(holder), preposition)
	case holder.At == t.v.ID && (o.Fixed || o.Scenery || o.Plentiful) && o.At != t.v.ID:
		return fmt.Errorf("%s stays here, so put %s down first", what, the(holder))
	}
	if err := cmp.Or(t.mustBeOpen(holder), t.w.Fits(o, &shaped), t.roomFor(o, holder.At)); err != nil {
		return err
	}
	if !holder.Holds() {
		if err := t.edit(holder, func(h *world.Object) { *h = shaped }); err != nil {
			return err
		}
		defer t.note("From now on things can be put %s.", inOrOn(holder))
	}
	t.carryOff(o, holder.At)
	t.w.Nest(o, holder)
	t.did("put", the(o)+" "+inOrOn(holder))
	if o.HomeIn != holder.ID && o.Home == holder.At && holder.Home == holder.At && t.isAuthor(o) && t.isAuthor(holder) {
		homed := *o
		homed.HomeIn = holder.ID
		t.store(homed)
		t.note("That is now where %s belongs, and it will find its way back there.", the(o))
	}
	return nil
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
