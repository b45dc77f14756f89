package play

import (
	"errors"
	"slices"

	"ssharcade/games/adventure/internal/phrase"
	"ssharcade/games/adventure/internal/world"
	"ssharcade/games/text"
)

// crowdedStart is how many ways players may have dug from the starting place
// before a newcomer's first goes to the frontier instead.
const crowdedStart = 3

// freeDirections lists the directions in which a place has no exit.
func (s *State) freeDirections(place world.ID) []string {
	return slices.DeleteFunc(slices.Clone(phrase.Directions), func(d string) bool { return s.w.Exit(place, d) != nil })
}

func (t *turn) frontier() error {
	place, err := t.findRoom()
	if err != nil {
		return err
	}
	free := t.freeDirections(place.ID)
	t.jump(place.ID)
	t.note(`There is room to build here: %s. Try "dig %s The Old Mill".`, text.List(free), free[0])
	return nil
}

// findRoom finds a place to dig from by walking outward through open ways, so that
// it is no shortcut past anyone's lock. The starting place is the last resort.
func (t *turn) findRoom() (*world.Object, error) {
	// It tries the nearest places first, and then strikes out for the edge.
	const near, far = 64, 512
	var start *world.Object
	queue := []world.ID{t.w.Frontier, t.w.Start}
	tried := make(map[world.ID]bool)
	for len(queue) > 0 && len(tried) < far {
		next := 0
		if len(tried) > near {
			next = len(queue) - 1
		}
		place := t.w.Object(queue[next])
		queue = slices.Delete(queue, next, next+1)
		if place == nil || tried[place.ID] || place.Sealed && place.ID != t.w.Start {
			continue
		}
		tried[place.ID] = true
		if len(t.freeDirections(place.ID)) > 0 && t.mayDigFrom(place) == nil {
			if place.ID != t.w.Start {
				return place, nil
			}
			start = place
		}
		for _, e := range t.w.Exits(place.ID) {
			if !e.Shut {
				queue = append(queue, e.To)
			}
		}
	}
	if start == nil {
		return nil, errors.New("no room to build was found nearby: explore, and dig from any place that is not sealed")
	}
	return start, nil
}

// isNewcomer reports whether the player has yet to dig a place.
func (t *turn) isNewcomer() bool { return t.countWorks(t.v.ID, world.Place) == 0 }

func (t *turn) isStartCrowded() bool {
	dug := slices.DeleteFunc(t.w.Exits(t.w.Start), func(e *world.Object) bool { return e.Owner == world.Host })
	return len(dug) >= crowdedStart
}

// digFirst digs a newcomer's first place from the frontier. It takes them in,
// unless the direction that they named will.
func (t *turn) digFirst(direction, name string) error {
	from, err := t.findRoom()
	if err != nil {
		return err
	}
	free := t.freeDirections(from.ID)
	way := direction
	if !slices.Contains(free, way) {
		way = free[0]
	}
	place, err := t.plan(from, way, name)
	if err != nil {
		return err
	}
	if direction != "" && from != t.place {
		t.note("%s is crowded, so you are shown to ground of your own.", t.place.Name)
	}
	t.jump(from.ID)
	t.place = from
	if dug := t.excavate(way, place); way != direction {
		t.jump(dug.ID)
	}
	return nil
}
