package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// maxUnasked is how full a player's hands can be filled by gifts that they did
// nothing to get, so that they can always take something of their own choosing.
const maxUnasked = world.MaxCarried / 2

func (t *turn) isCarried(n noun) bool { return n.is(world.Thing) && t.w.Carries(t.v.Player, n.obj) }

// isLoose reports whether n is a thing to pick up, or to take out of something carried.
func (t *turn) isLoose(n noun) bool {
	return t.isStowed(n) || n.is(world.Thing) && !n.obj.Fixed && !n.obj.Scenery && (!t.isCarried(n) || n.obj.At == t.v.ID && n.obj.In != 0)
}

// allToTake returns what "take all" means: what is in or on the holder that words
// name, or else what lies about or on the furniture.
func (t *turn) allToTake(where phrase.Noun) ([]*world.Object, error) {
	things, nothing := t.inReach()[1:], errors.New("there is nothing here that you can simply pick up")
	var from *world.Object
	if where != nil && where.String() != "here" && !where.Within(phrase.Noun{"ground", "floor"}) {
		n, err := t.choose(where, t.isHolder)
		if err != nil {
			return nil, err
		}
		if !t.isHolder(n) {
			return nil, fmt.Errorf("there is nothing to take from %s", n)
		}
		if err := t.mustBeOpen(n.obj); err != nil {
			return nil, err
		}
		from, things, nothing = n.obj, t.inside(t.v.Player, n.obj), fmt.Errorf("there is nothing %s for you to take", inOrOn(n.obj))
	}
	things = slices.DeleteFunc(slices.Clone(things), func(o *world.Object) bool {
		n, holder := noun{obj: o}, t.w.Holder(o)
		if t.isStowed(n) && (from == nil || from != holder) {
			holder = t.w.Stowage(t.v.Player, o)
		} else if from == nil && o.At != t.place.ID {
			return true
		}
		if holder != from && (!holder.Surface || holder.In != 0 || t.isLoose(noun{obj: holder})) {
			return true
		}
		return !t.isLoose(n) || t.intrudes(n) && t.isGuarded(o) // A stranger's trap must be taken by name.
	})
	if len(things) == 0 {
		return nil, nothing
	}
	return things, nil
}

// allToPartWith returns what is in the player's hands, but for where it is to go.
func (t *turn) allToPartWith(where phrase.Noun) ([]*world.Object, error) {
	things := slices.DeleteFunc(t.w.Carried(t.v.Player), func(o *world.Object) bool {
		return t.heldIn(t.v.Player, o) != nil || t.clings(o) || slices.Contains(t.find(where), noun{obj: o})
	})
	if len(things) == 0 {
		return nil, fmt.Errorf("you are carrying nothing to %s", t.Said)
	}
	return things, nil
}

func (t *turn) take() error {
	prefer := t.isLoose
	var from *world.Object
	if len(t.Nouns) > 1 && slices.ContainsFunc(t.find(t.Nouns[1]), t.isHolder) {
		n, err := t.choose(t.Nouns[1], t.isHolder)
		if err != nil {
			return err
		}
		if err := t.mustBeOpen(n.obj); err != nil {
			return err
		}
		from, t.subject = n.obj, noun{}
		prefer = func(n noun) bool { return n.is(world.Thing) && slices.Contains(t.within(t.v.Player, from), n.obj) }
	}
	n, err := t.object(prefer)
	switch {
	case err != nil:
		return err
	case from != nil && !prefer(n):
		return fmt.Errorf("%s is not %s", n, inOrOn(from))
	case t.isCarried(n) && !t.isLoose(n):
		return fmt.Errorf("you already have %s", n)
	case n.isPerson():
		return fmt.Errorf("%s would rather not be carried", n)
	case !t.isLoose(n):
		return fmt.Errorf("you cannot take %s", n)
	}
	o, source := n.obj, ""
	holder := t.w.Holder(o)
	if t.isStowed(n) {
		holder = t.w.Stowage(t.v.Player, o)
	}
	if holder != nil {
		source = " from " + the(holder)
	}
	if t.isStowed(n) || o.Plentiful && o.At != t.v.ID {
		if len(t.v.Copies) == world.MaxCarried || !t.isCarried(n) && len(t.w.Carried(t.v.Player)) >= world.MaxCarried {
			return errHandsFull
		}
		t.w.GiveCopy(t.v.Player, o)
	} else {
		if err := cmp.Or(t.mayLift(o), t.roomFor(o, t.v.ID)); err != nil {
			return err
		}
		t.carryOff(o, t.v.ID)
	}
	t.v.holder = noun{obj: holder}
	t.did("take", the(o)+source)
	return nil
}

// mayLift checks a thing's contents too, or a tray would carry off what must stay.
func (t *turn) mayLift(o *world.Object) error {
	for _, part := range t.w.Bundle(o)[1:] {
		if o.At != t.v.ID && (part.Fixed || part.Scenery || part.Plentiful || t.isGuarded(part)) {
			return fmt.Errorf("%s will not move with what it holds", the(o))
		}
	}
	return nil
}

// isGuarded reports whether a rule of o, or of the place, would apply to taking it.
func (t *turn) isGuarded(o *world.Object) bool {
	trial := *t
	trial.Nouns = []phrase.Noun{o.Title()}
	trial.found = map[string][]noun{o.Title().String(): {{obj: o}}} // This saves a search for each thing of "take all".
	return trial.firstThatHolds(trial.matches("take", []*world.Object{t.place, o})) != nil
}

func (t *turn) held(words phrase.Noun) (*world.Object, error) {
	n, err := t.choose(words, t.isCarried)
	if err == nil && !t.isCarried(n) {
		err = fmt.Errorf("you are not carrying %s", n)
	}
	return n.obj, err
}

// clings reports whether o is a keepsake that the command would lose for good, unasked.
func (t *turn) clings(o *world.Object) bool {
	return o.Keepsake && o.At != t.v.ID && t.Said != "discard"
}

// drop always frees the player's hands, whatever the place, but a keepsake must be discarded.
func (t *turn) drop() error {
	if t.regroup(); len(t.Nouns) == 0 {
		return t.noNoun()
	}
	o, err := t.held(t.Nouns[0])
	if err != nil {
		return err
	}
	if t.clings(o) {
		t.reply("You put %s down, and find it in your pocket again.", the(o))
		t.note(`It is yours to keep. "discard %s" would lose it for good.`, o.Name)
		return nil
	}
	t.did("drop", the(o))
	t.w.TakeCopy(t.v.Player, o)
	switch {
	case o.At != t.v.ID:
	case t.roomFor(o, t.place.ID) == nil:
		t.carryOff(o, t.place.ID)
		return nil
	default:
		t.sendHome(o)
	}
	t.tell(t.v, Event, t.authored(capital(the(o))+" goes back where it came from."))
	return nil
}

func (t *turn) give() error {
	if len(t.Nouns) < 2 {
		return errors.New(`say what to give and to whom, as in "give lamp to ada"`)
	}
	what, whom := t.Nouns[0], t.Nouns[1]
	if !slices.ContainsFunc(t.find(what), t.isCarried) && (slices.ContainsFunc(t.find(whom), t.isCarried) || slices.ContainsFunc(t.find(what), noun.isPerson)) {
		what, whom = whom, what
	}
	o, err := t.held(what)
	if err != nil {
		return err
	}
	count := 1
	if o.At == t.v.ID {
		count = len(t.w.Bundle(o))
	}
	to, err := t.choose(whom, func(n noun) bool { return n.who != nil })
	switch {
	case err != nil:
		return err
	case to.who == nil:
		return fmt.Errorf("%s has no use for %s", to, the(o))
	case t.clings(o):
		return fmt.Errorf("%s is yours to keep: %s will have to earn their own", the(o), to)
	case t.w.Carries(to.who.Player, o):
		return fmt.Errorf("%s already has %s", to, the(o))
	case len(t.w.Carried(to.who.Player))+count > maxUnasked:
		return fmt.Errorf("%s is carrying plenty already: drop %s for them to take", to, the(o))
	}
	t.w.TakeCopy(t.v.Player, o)
	if o.At == t.v.ID {
		t.carryOff(o, to.who.ID)
	} else {
		t.w.GiveCopy(to.who.Player, o)
	}
	t.wake(to.who)
	t.did("give", the(o)+" to "+to.who.label())
	return nil
}

func (t *turn) use() error {
	n, err := t.object(nil)
	if err != nil {
		return err
	}
	for _, o := range t.inReach() {
		switch fits := t.isCarried(n) && o.Key == n.obj.ID; {
		case o.Kind == world.Exit && n.obj == o:
			t.Phrase = phrase.Parse("go " + o.Name)
			return t.walk()
		case o.Kind == world.Exit && fits && t.shut(o):
			t.unlock(o, n.obj)
			return nil
		case fits && t.isHolder(noun{obj: o}) && t.locked(o):
			t.Verb = "unlock"
			return t.openLid(o)
		}
	}
	t.reply("You can find no use for %s here, or not yet.", n)
	t.balked = true
	return nil
}
