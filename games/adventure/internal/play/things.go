package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// maxUnasked is how full a player's hands can be filled by gifts that they did
// nothing to get, so that they can always take something of their own choosing.
const maxUnasked = world.MaxCarried / 2

func (t *turn) isCarried(n noun) bool { return n.is(world.Thing) && t.w.Carries(t.v.Player, n.obj) }

// several returns the things that "all" or "lamp and key" stands for, chosen
// from those that pass a test. It returns nil if the command names one thing.
func (t *turn) several(test func(noun) bool) []*world.Object {
	var things []*world.Object
	all := t.namesAll()
	for _, o := range t.inReach() {
		named := func(words phrase.Noun) bool { return slices.Equal(t.find(words), []noun{{obj: o}}) }
		if test(noun{obj: o}) && (all || len(t.Nouns) > 1 && slices.ContainsFunc(t.Nouns, named)) {
			things = append(things, o)
		}
	}
	return things
}

func (t *turn) take() error {
	loose := func(n noun) bool { return n.is(world.Thing) && !n.obj.Fixed && !t.isCarried(n) }
	// "take all" must not slip past a rule that guards a thing.
	things := t.several(func(n noun) bool { return loose(n) && !t.isGuarded(n.obj) })
	if things == nil {
		if t.namesAll() {
			return errors.New("there is nothing here that you can simply pick up")
		}
		n, err := t.object(loose)
		switch {
		case err != nil:
			return err
		case t.isCarried(n):
			return fmt.Errorf("you already have %s", n)
		case n.who != nil || n.is(world.Character):
			return fmt.Errorf("%s would rather not be carried", n)
		case !loose(n):
			return fmt.Errorf("you cannot take %s", n)
		}
		things = []*world.Object{n.obj}
	}
	if len(t.w.Carried(t.v.Player))+len(things) > world.MaxCarried {
		return errHandsFull
	}
	for _, o := range things {
		if o.Plentiful {
			t.w.GiveCopy(t.v.Player, o)
		} else {
			t.carryOff(o, t.v.ID)
		}
	}
	t.did("take", series(each(things, the), "and"))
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

// drop always frees the player's hands, whatever the thing and the place.
func (t *turn) drop() error {
	t.regroup()
	things := t.several(t.isCarried)
	if things == nil {
		if len(t.Nouns) == 0 || t.namesAll() {
			return errors.New("name something that you are carrying")
		}
		o, err := t.held(t.Nouns[0])
		if err != nil {
			return err
		}
		things = []*world.Object{o}
	}
	t.did("drop", series(each(things, the), "and"))
	for _, o := range things {
		t.w.TakeCopy(t.v.Player, o)
		switch {
		case o.At != t.v.ID:
		case o.Home == t.place.ID || t.w.Room(t.place.ID, false) == nil:
			t.carryOff(o, t.place.ID)
			continue
		default:
			t.sendHome(o)
		}
		t.tell(t.v, Event, t.authored(capital(the(o))+" goes back where it came from."))
	}
	return nil
}

func (t *turn) put() error {
	if len(t.Nouns) == 0 {
		return errors.New("put what?")
	}
	if len(t.Nouns) == 1 || len(t.several(t.isCarried)) > 1 && strings.Contains(strings.ToLower(t.Rest), " and ") {
		return t.drop()
	}
	o, err := t.held(t.Nouns[0])
	if err != nil {
		return err
	}
	if t.Nouns[1].Within(phrase.Noun{"ground", "floor", "here"}) {
		return t.drop()
	}
	n, err := t.choose(t.Nouns[1], nil)
	if err != nil {
		return err
	}
	t.reply("Nothing comes of trying %s with %s.", the(o), n)
	t.suggest(n)
	return nil
}

func (t *turn) give() error {
	if len(t.Nouns) < 2 {
		return errors.New(`say what to give and to whom, as in "give lamp to ada"`)
	}
	what, whom := t.Nouns[0], t.Nouns[1]
	if !slices.ContainsFunc(t.find(what), t.isCarried) && slices.ContainsFunc(t.find(whom), t.isCarried) {
		what, whom = whom, what
	}
	o, err := t.held(what)
	if err != nil {
		return err
	}
	to, err := t.choose(whom, func(n noun) bool { return n.who != nil })
	switch {
	case err != nil:
		return err
	case to.who == nil:
		return fmt.Errorf("%s has no use for %s", to, the(o))
	case t.w.Carries(to.who.Player, o):
		return fmt.Errorf("%s already has %s", to, the(o))
	case len(t.w.Carried(to.who.Player)) >= maxUnasked:
		return fmt.Errorf("%s is carrying plenty already: drop %s for them to take", to, the(o))
	}
	t.w.TakeCopy(t.v.Player, o)
	if o.At == t.v.ID {
		t.carryOff(o, to.who.ID)
	} else {
		t.w.GiveCopy(to.who.Player, o)
	}
	t.did("give", the(o)+" to "+to.who.name)
	return nil
}

func (t *turn) use() error {
	n, err := t.object(nil)
	if err != nil {
		return err
	}
	for _, exit := range t.w.Exits(t.place.ID) {
		switch {
		case n.obj == exit:
			t.Phrase = phrase.Parse("go " + exit.Name)
			return t.walk()
		case t.isCarried(n) && exit.Key == n.obj.ID && t.shut(exit):
			t.unlock(exit, n.obj)
			return nil
		}
	}
	t.reply("You can find no use for %s here, or not yet.", n)
	return nil
}

func (t *turn) namesAll() bool {
	return len(t.Nouns) > 0 && t.Nouns[0].Within(phrase.Noun{"all", "everything"})
}
