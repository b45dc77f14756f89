package play

import (
	"cmp"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

func (s *State) showPlace(v *visitor) {
	place := s.w.Object(v.At)
	v.picture = nil
	s.tell(v, Title, s.authored(place.Name))
	s.tell(v, Story, s.authored(cmp.Or(place.Text, "Nobody has described this place yet.")))
	var things, people []string
	for _, o := range s.w.At(place.ID) {
		switch o.Kind {
		case world.Thing:
			things = append(things, a(o))
		case world.Character:
			people = append(people, a(o))
		}
	}
	if len(things) > 0 {
		s.tell(v, List, "You see "+series(things, "and")+".")
	}
	if people = append(people, andMore(s.company(v))...); len(people) > 0 {
		s.tell(v, List, "Here: "+series(people, "and")+".")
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
	if carried := t.w.Carried(t.v.Player); len(carried) > 0 {
		t.reply("You are carrying %s.", series(each(carried, a), "and"))
	} else {
		t.reply("You are carrying nothing.")
	}
	return nil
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
	case n.who != nil:
		carried := series(each(t.w.Carried(n.who.Player), a), "and")
		t.tell(t.v, Story, n.who.name+" is a fellow traveller, carrying "+cmp.Or(carried, "nothing")+".")
	case n.detail > 0:
		t.reply("%s", n.text())
	case n.is(world.Place):
		t.showPlace(t.v)
	case n.is(world.Exit) && t.shut(n.obj):
		t.reply("%s is shut.", capital(n.String()))
	case n.is(world.Exit):
		t.reply("%s leads to %s.", capital(n.String()), t.w.Object(n.obj.To).Name)
	default:
		t.reply("%s", cmp.Or(n.obj.Text, "You see nothing special about "+n.String()+"."))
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
		if mentions(o.Text) {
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
	if done, err := t.react("examine"); done || err != nil {
		return err
	}
	if err := t.examine(); err != nil {
		return err
	}
	t.reply("You find nothing more.")
	return nil
}
