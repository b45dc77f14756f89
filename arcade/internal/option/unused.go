package option

import (
	"cmp"
	"fmt"

	"ssharcade/games/game"
)

// checkUsed refuses a choice that the room, whose options include it, would ignore.
func checkUsed(def *game.Def, checked, room game.Options) error {
	for _, o := range def.Options {
		if value, chosen := checked[o.Name]; chosen {
			if why := unused(def, room, o); why != "" {
				return fmt.Errorf("%s: leave out %s=%s", why, o.Name, value)
			}
		}
	}
	if checked[rated.Name] == rated.Default && !rated.isShadowed(def) {
		if plan := Plan(def, room); !plan.Rated {
			return fmt.Errorf("%s: leave out rated=yes", cmp.Or(plan.Unrated, "this game of "+def.Title+" has no ratings"))
		}
	}
	return nil
}

// unused says why a room would ignore the choice of o, if it would.
func unused(def *game.Def, checked game.Options, o game.Option) string {
	options := def.RoomOptions(checked)
	if o.Unused != nil {
		if why := o.Unused(options); why != "" {
			return why
		}
	}
	if o.Personal || options[o.Name] == o.Default || !def.Plan(options).Single {
		return ""
	}
	if options[o.Name] = o.Default; def.Plan(options).Single {
		return "that is one room that everyone shares"
	}
	return ""
}
