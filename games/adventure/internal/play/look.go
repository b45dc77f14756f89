package play

import (
	"cmp"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

func (s *State) showPlace(v *visitor) {
	place := s.w.Object(v.At)
	v.picture = nil
	s.tell(v, Title, s.authored(place.Name))
	s.tell(v, Story, s.authored(cmp.Or(s.newTurn(v).textOf(place), "Nobody has described this place yet.")))
	var things, people []string
	for _, o := range s.w.At(place.ID) {
		switch o.Kind {
		case world.Thing:
			if o.In == 0 && o.IsListed() {
				things = append(things, a(o))
			}
		case world.Character:
			people = append(people, a(o))
		}
	}
	if len(things) > 0 {
		s.tell(v, List, "You see "+text.List(things)+".")
	}
	if inside := s.contents(v.Player, s.w.At(place.ID)); inside != "" {
		s.tell(v, List, inside)
	}
	names, programs, count := s.company(v)
	if people = append(people, andMore(labelAll(names, programs), count)...); len(people) > 0 {
		s.tell(v, List, "Here: "+text.List(people)+".")
	}
	s.showExits(v)
}

func (s *State) showExits(v *visitor) {
	ways := each(s.w.Exits(v.At), func(e *world.Object) string {
		if s.shut(e) {
			return e.Name + " (shut)"
		}
		return e.Name + " to " + s.w.Object(e.To).Name
	})
	if len(ways) == 0 {
		ways = []string{`none, but "home" always works`}
	}
	s.tell(v, List, "Exits: "+strings.Join(ways, ", ")+".")
}

func (t *turn) look() error {
	t.showPlace(t.v)
	return nil
}

func (t *turn) exits() error {
	t.showExits(t.v)
	return nil
}

func (t *turn) inventory() error {
	t.reply("You are carrying %s.", t.load(t.v))
	if inside := t.contents(t.v.Player, t.w.At(t.v.ID)); inside != "" {
		t.reply("%s", inside)
	}
	return nil
}

// load names what is in a visitor's hands, but not what those things hold.
func (s *State) load(v *visitor) string {
	carried := slices.DeleteFunc(s.w.Carried(v.Player), func(o *world.Object) bool { return s.heldIn(v.Player, o) != nil })
	return cmp.Or(text.List(each(carried, a)), "nothing")
}

func (t *turn) examine() error {
	if len(t.Nouns) > 0 && len(t.find(t.Nouns[0])) == 0 && t.isMentioned(t.Nouns[0]) {
		t.reply("A closer look tells you nothing new.")
		return nil
	}
	if direction, ok := t.Direction(); ok && len(t.Nouns) > 0 && len(t.find(t.Nouns[0])) == 0 {
		t.reply("No way leads %s from here.", direction)
		return nil
	}
	n, err := t.object(nil)
	switch {
	case err != nil:
		return err
	case n.who == t.v:
		t.reply("You are %s, much as you remember, and carrying %s.", t.v.name, t.load(t.v))
	case n.who != nil:
		t.tell(t.v, Story, n.who.label()+" is a fellow traveller, carrying "+t.load(n.who)+".")
	case n.detail > 0:
		t.reply("%s", n.text())
	case n.is(world.Place):
		t.showPlace(t.v)
	case n.is(world.Exit) && t.shut(n.obj):
		t.reply("%s is shut.", capital(n.String()))
	case n.is(world.Exit):
		t.reply("%s leads to %s.", capital(n.String()), t.w.Object(n.obj.To).Name)
	default:
		t.reply("%s", cmp.Or(t.textOf(n.obj), "You see nothing special about "+n.String()+"."))
		if t.isHolder(n) && (t.shut(n.obj) || len(t.inside(t.v.Player, n.obj)) > 0) {
			t.lookInside(n.obj)
		}
		if n.obj.Owner != world.Host {
			t.suggest(n)
		}
	}
	return nil
}

// isMentioned reports whether words appear in the text of anything in reach.
func (t *turn) isMentioned(words phrase.Noun) bool {
	last := phrase.Stem(words[len(words)-1])
	mentions := func(text string) bool {
		return strings.Contains(strings.ToLower(text), last) && words.Within(phrase.Words(text))
	}
	for _, o := range t.inReach() {
		if mentions(t.textOf(o)) {
			return true
		}
		for _, d := range o.Details {
			if mentions(d.Text) {
				return true
			}
		}
	}
	return false
}

func (t *turn) search() error {
	if len(t.Nouns) == 0 {
		t.reply("You poke about. It would help to search something in particular.")
		return nil
	}
	if slices.ContainsFunc(t.find(t.Nouns[0]), t.isHolder) {
		n, err := t.object(t.isHolder)
		if err == nil {
			t.lookInside(n.obj)
		}
		return err
	}
	if done, err := t.react("examine"); done || err != nil {
		return err
	}
	if err := t.examine(); err != nil {
		return err
	}
	t.reply("You find nothing more.")
	return nil
}
