package play

import (
	"fmt"

	"ssharcade/games/adventure/internal/world"
)

// lesson returns the tutorial's next step, going by what the player has built,
// or "" when they have done it all.
func (t *turn) lesson() string {
	var place, thing *world.Object
	described := false
	for _, o := range t.w.Owned(t.v.ID) {
		switch {
		case len(o.Rules) > 0:
			return ""
		case o.Kind == world.Place:
			place, described = o, described || o.Text != ""
		case o.Kind == world.Thing && thing == nil:
			thing = o
		}
	}
	switch free := t.freeDirections(t.v.At); {
	case place == nil && (t.v.At == t.w.Start || len(free) == 0 || t.mayDigFrom(t.w.Object(t.v.At)) != nil):
		return `Step 1 of 4: dig a place of your own. Type "dig The Old Mill", or any name you like, and room will be found for it.`
	case place == nil:
		return fmt.Sprintf(`Step 1 of 4: dig a place of your own. Type "dig %s The Old Mill", or any name you like.`, free[0])
	case !described && place.ID == t.v.At:
		return `Step 2 of 4: say what it is like. Type "describe here Flour hangs in the air."`
	case !described:
		return fmt.Sprintf(`Step 2 of 4: say what it is like. Walk there (or "visit %s"), and type "describe here Flour hangs in the air."`, place.Name)
	case thing == nil:
		return `Step 3 of 4: put something in it. Type "make bell".`
	}
	return fmt.Sprintf(`Step 4 of 4: give it a verb. Type: on shake %s: say "Dust flies everywhere."`, thing.Name)
}

const graduation = `You know all that a builder needs. Try your new verb, and "invite NAME" to show a friend. "help area" makes it a puzzle for everyone, and "help build" has the rest.`

func (t *turn) tutorial() error {
	if t.v.Guest() {
		return errGuest
	}
	if t.v.lesson = t.lesson(); t.v.lesson == "" {
		t.note(graduation)
	} else {
		t.note("%s", t.v.lesson)
	}
	return nil
}

// coach follows a new builder's work with the next step of the tutorial.
func (t *turn) coach() {
	next := t.lesson()
	switch next {
	case t.v.lesson:
	case "":
		t.note(graduation)
	default:
		t.note("%s", next)
	}
	t.v.lesson = next
}
