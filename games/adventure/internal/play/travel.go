package play

import (
	"fmt"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// depart takes v out of its place, telling those who stay.
func (s *State) depart(v *visitor, line string) {
	if s.here[v.At] = slices.DeleteFunc(s.here[v.At], func(o *visitor) bool { return o == v }); len(s.here[v.At]) == 0 {
		delete(s.here, v.At)
	}
	s.broadcast(v.At, v, Mark{Event, v.name}, line)
}

// enter puts v in a place, telling those who are there.
func (s *State) enter(v *visitor, place world.ID, line string) {
	s.tidy(place)
	if v.At != place || len(v.Seen) == 0 {
		v.Enter(place)
		s.w.Touch(v.Player)
	}
	s.here[place] = append(s.here[place], v)
	s.broadcast(place, v, Mark{Event, v.name}, line)
	s.showPlace(v)
	s.rouse(place)
}

func (s *State) teleport(v *visitor, place world.ID) {
	s.depart(v, v.label()+" vanishes.")
	s.enter(v, place, v.label()+" appears.")
}

// walk is go, and the verbs that mean go in some direction.
func (t *turn) walk() error {
	if t.Verb != "go" && len(t.Nouns) > 0 {
		if done, err := t.react(t.Verb); done || err != nil {
			return err
		}
	}
	if t.Verb == "leave" && len(t.Nouns) > 0 && slices.ContainsFunc(t.find(t.Nouns[0]), t.isCarried) {
		t.Verb = "drop"
		return t.drop()
	}
	if t.Verb == "leave" && len(t.Nouns) > 0 && t.exitCalled(t.Nouns[0]) == nil && !t.Nouns[0].Within(t.place.Words()) &&
		slices.ContainsFunc(t.find(t.Nouns[0]), func(n noun) bool { return n.is(world.Thing) }) {
		return fmt.Errorf("you are not in or on %s", t.find(t.Nouns[0])[0])
	}
	direction, err := t.heading()
	if err != nil {
		return err
	}
	exit := t.w.Exit(t.place.ID, direction)
	// A place's rules cannot bar a way that another builder dug.
	if exit == nil || t.w.Trusts(exit.Owner, t.place.Owner) {
		t.Phrase = phrase.Parse("go " + direction)
		matches := slices.DeleteFunc(t.matches("go", t.inReach()), func(m match) bool {
			heading, _ := m.trigger.Direction()
			return heading != direction
		})
		if m := t.firstThatHolds(matches); m != nil {
			return t.apply(m)
		}
	}
	if exit == nil {
		return t.noWay(direction)
	}
	return t.pass(exit)
}

func (t *turn) pass(exit *world.Object) error {
	if t.shut(exit) {
		key, err := t.keyTo(exit)
		if err != nil {
			return err
		}
		t.reply("You let yourself through with %s.", the(key))
	}
	t.depart(t.v, t.v.label()+" goes "+exit.Name+".")
	t.enter(t.v, exit.To, t.v.label()+" arrives "+from(exit.Name)+".")
	t.greet()
	return nil
}

func (t *turn) noWay(direction string) error {
	return fmt.Errorf("there is no way %s from here: you can go %s", direction, t.ways())
}

// ways lists where the player can go.
func (t *turn) ways() string {
	ways := each(t.w.Exits(t.place.ID), func(e *world.Object) string { return e.Name })
	return text.Choice(append(ways, "home"))
}

// heading works out which way the command leads: by a direction, by the name of
// a door or of the place beyond it, or by what the verb implies.
func (t *turn) heading() (string, error) {
	if direction, ok := t.Direction(); ok {
		if direction == "out" {
			return t.wayOut(), nil
		}
		return direction, nil
	}
	if t.Verb == "leave" || t.Verb == "exit" {
		t.unused = t.spare(t.Nouns, nil)
		return t.wayOut(), nil
	}
	for i, words := range t.Nouns {
		t.unused = slices.Concat(slices.Concat(t.Nouns[:i]...), slices.Concat(t.Nouns[i+1:]...))
		if direction, ok := phrase.Direction(words[0]); ok {
			t.unused = slices.Concat(words[1:], t.spare(t.Nouns[i+1:], nil))
			return direction, nil
		}
		if words[0] == "back" && len(words) > 1 {
			words = words[1:]
		}
		if e := t.exitCalled(words); e != nil {
			return e.Name, nil
		}
	}
	t.unused = t.spare(t.Nouns, nil)
	implied := map[string][]string{"climb": {"up", "down"}, "ascend": {"up"}, "descend": {"down"}, "enter": {"in"}}
	for _, direction := range implied[t.Verb] {
		if t.w.Exit(t.place.ID, direction) != nil {
			return direction, nil
		}
	}
	return "", t.lost()
}

// wayOut is the only exit, or the one called out, or the way the player came.
func (t *turn) wayOut() string {
	exits := t.w.Exits(t.place.ID)
	for _, e := range slices.Backward(exits) {
		if len(exits) == 1 || e.Words().Has("out") {
			return e.Name
		}
	}
	if back := t.wayBack(); back != nil {
		return back.Name
	}
	return "out"
}

// wayBack returns the exit to the place that the player came from, or nil.
func (t *turn) wayBack() *world.Object {
	for _, e := range t.w.Exits(t.place.ID) {
		if n := len(t.v.Seen); n > 1 && e.To == t.v.Seen[n-2] {
			return e
		}
	}
	return nil
}

func (t *turn) back() error {
	e := t.wayBack()
	if e == nil {
		return t.noWay("back")
	}
	t.Phrase = phrase.Parse("go " + e.Name)
	return t.walk()
}

func (t *turn) jump(place world.ID) {
	if place == t.v.At {
		t.showPlace(t.v)
	} else {
		t.teleport(t.v, place)
	}
}

func (t *turn) home() error {
	t.jump(t.w.Start)
	return nil
}
