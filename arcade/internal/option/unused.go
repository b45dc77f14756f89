package option

import (
	"cmp"
	"fmt"
	"maps"

	"ssharcade/games/game"
)

// checkUsed refuses a choice that the room would ignore.
func checkUsed(def *game.Def, checked game.Options) error {
	for _, o := range def.Options {
		if value, chosen := checked[o.Name]; chosen {
			if why := unused(def, checked, o); why != "" {
				return fmt.Errorf("%s: leave out %s=%s", why, o.Name, value)
			}
		}
	}
	if checked[rated.Name] == rated.Default && !rated.isShadowed(def) {
		if plan := Plan(def, checked); !plan.Rated {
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

// Fill returns what a dialog asks for: the choices that the player changed, and
// those of the rest that go with them.
func Fill(def *game.Def, changed, rest game.Options) game.Options {
	chosen := maps.Clone(changed)
	for _, o := range Of(def) {
		if value, ok := rest[o.Name]; ok {
			chosen[o.Name] = value
			if _, err := Check(def, chosen); err != nil {
				delete(chosen, o.Name)
			}
		}
	}
	return chosen
}
