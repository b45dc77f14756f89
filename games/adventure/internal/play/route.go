package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
)

// exitCalled returns the exit that words name, or that leads to the place they
// name, or nil. The place's own ways come first, so that nobody can divert
// "go to bakery" by digging another.
func (t *turn) exitCalled(words phrase.Noun) *world.Object {
	var own, others []*world.Object
	for _, e := range t.w.Exits(t.place.ID) {
		if t.w.Trusts(t.place.Owner, e.Owner) {
			own = append(own, e)
		} else {
			others = append(others, e)
		}
	}
	for _, fits := range []func(phrase.Noun) bool{words.Within, words.Abbreviates} {
		for _, e := range slices.Concat(own, others) {
			if fits(slices.Concat(e.Words(), t.w.Object(e.To).Words())) {
				return e
			}
		}
	}
	return t.exitDepicted(words)
}

// exitDepicted returns the exit that some scenery stands for, or nil: the green
// door of a description is the way called "door".
func (t *turn) exitDepicted(words phrase.Noun) *world.Object {
	if !slices.ContainsFunc(t.find(words), func(n noun) bool { return n.obj == t.place && n.detail > 0 }) {
		return nil
	}
	for _, e := range t.w.Exits(t.place.ID) {
		if e.Words().Has(words[len(words)-1]) {
			return e
		}
	}
	return nil
}

// lost explains why a command to go somewhere leads nowhere, with directions if
// the player has been there.
func (t *turn) lost() error {
	if len(t.Nouns) == 0 {
		return fmt.Errorf("say which way: you can go %s", t.ways())
	}
	words := t.Nouns[0]
	t.unknown = words[len(words)-1]
	if words.Within(t.place.Words()) {
		return fmt.Errorf("you are in %s already: you can go %s", t.place.Name, t.ways())
	}
	if place, steps := t.route(words); place != nil {
		return fmt.Errorf("%s is not next door: go %s", place.Name, strings.Join(steps, ", then "))
	}
	if found := t.find(words); len(found) > 0 {
		return fmt.Errorf("%s will not take you anywhere: you can go %s", found[0], t.ways())
	}
	return fmt.Errorf("you know no way to %q from here: you can go %s", words, t.ways())
}

// route finds the nearest place that words name among those the player has
// seen, and the directions that lead there through others they have seen.
func (t *turn) route(words phrase.Noun) (*world.Object, []string) {
	steps := map[world.ID][]string{t.place.ID: nil}
	for queue := []world.ID{t.place.ID}; len(queue) > 0; queue = queue[1:] {
		for _, e := range t.w.Exits(queue[0]) {
			if _, reached := steps[e.To]; reached || !slices.Contains(t.v.Seen, e.To) {
				continue
			}
			steps[e.To] = append(slices.Clip(steps[e.At]), e.Name)
			if place := t.w.Object(e.To); words.Within(place.Words()) {
				return place, steps[e.To]
			}
			queue = append(queue, e.To)
		}
	}
	return nil, nil
}

// An invitation lets a player jump, once, to where a builder asked them.
type invitation struct {
	from  string
	place world.ID
}

// invite asks a player to a place that may be far from anywhere they know. Only
// those who may change the place can, as the guest comes past any locks.
func (t *turn) invite() error {
	to, name, _ := t.addressee()
	switch {
	case name == "" || to == t.v:
		return errors.New(`name another player, as in "invite ada"`)
	case to == nil:
		return notInWorld(name)
	case !t.speaksFor(t.place.Owner):
		return errors.New(`you can invite people only to a place of yours: "works" lists them`)
	}
	if err := t.mayUtter(name, ""); err != nil {
		return err
	}
	to.invitation = invitation{t.v.name, t.place.ID}
	t.note("You invite %s here.", to.name)
	t.send(to, Mark{Whisper, t.v.name}, fmt.Sprintf(`%s invites you to %s. Type "visit %s" to go.`, t.v.label(), t.place.Name, t.v.name))
	return nil
}

// visit takes a player where they were invited, to a published area, or to one of
// their own places, which may have no way in.
func (t *turn) visit() error {
	words, asked := phrase.Words(t.Rest), t.v.invitation
	own := t.w.Named(t.v.ID, world.Place, words)
	if place := t.w.Object(asked.place); place != nil && (strings.EqualFold(t.Rest, asked.from) || own == nil && words.Within(place.Title())) {
		t.v.invitation = invitation{}
		t.jump(place.ID)
		return nil
	}
	// A name that is only part of an area's must not come before a place next door.
	area := t.areaMeant(own != nil || len(words) > 0 && t.exitCalled(words) != nil)
	switch {
	case own != nil && (area == nil || slices.Equal(words, own.Title())):
		t.jump(own.ID)
		return nil
	case area != nil:
		arrives := area != t.place
		if t.jump(area.ID); arrives {
			t.greet()
		}
		return nil
	}
	if v := t.byName[strings.ToLower(t.Rest)]; v != nil && v != t.v {
		return fmt.Errorf(`%s has not invited you: ask them to type "invite %s"`, v.name, t.v.name)
	}
	t.Verb = "go"
	return t.walk()
}
