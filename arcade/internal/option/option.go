// Package option adds the arcade's own options of a room to those of its game.
//
// Both kinds are typed alike and travel in one [game.Options], so checking, help,
// quick play, dialogs and storage treat them alike. One of the arcade's is left
// out of a room's options while it has its default, and games ignore it.
package option

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ssharcade/games/game"
)

// An own is an option that the arcade offers, whatever the game.
type own struct {
	game.Option
	// suits reports whether a room with the game's plan can have the option, and
	// needs says what kind of room that is.
	suits func(game.Plan) bool
	needs string
	// implies, if not nil, changes the other choices to go with the option.
	implies func(*game.Def, game.Options) error
	// plan, if not nil, changes the plan of a room that has the option.
	plan func(*game.Plan)
}

// all lists the arcade's options, in the order of help and dialogs.
var all = []own{days, firstTo, rated, programs}

// inRooms adds those that no player can choose.
var inRooms = append(slices.Clip(all), daily, practice, par)

// Of returns a game's options, followed by those of the arcade's that suit its
// usual room. If the game uses one of their names, the game's stands.
func Of(def *game.Def) []game.Option {
	options, plan := slices.Clip(def.Options), def.Plan(def.RoomOptions(nil))
	for _, o := range all {
		if o.suits(plan) && !o.isShadowed(def) && !def.Lasting {
			options = append(options, o.Option)
		}
	}
	return options
}

// Every is [Of] with those that suit only some of the game's other rooms, too.
func Every(def *game.Def) []game.Option {
	options := slices.Clip(def.Options)
	for _, o := range all {
		if !o.isShadowed(def) {
			options = append(options, o.Option)
		}
	}
	return options
}

func (o own) isShadowed(def *game.Def) bool {
	return slices.ContainsFunc(def.Options, func(other game.Option) bool { return other.Name == o.Name })
}

// value returns what a room's options have for o, or "" for the default.
func (o own) value(def *game.Def, options game.Options) string {
	if value := options[o.Name]; value != o.Default && !o.isShadowed(def) {
		return value
	}
	return ""
}

// Check is [game.Def.Check] for both kinds of option.
func Check(def *game.Def, chosen game.Options) (game.Options, error) {
	return CheckIn(def, nil, chosen)
}

// CheckIn is [Check] for someone who comes to a room that has its options already.
func CheckIn(def *game.Def, room, chosen game.Options) (game.Options, error) {
	both, typed, defaults := *def, game.Options{}, game.Options{}
	both.Options = Of(def)
	for name, value := range chosen {
		i := slices.IndexFunc(all, func(o own) bool { return strings.EqualFold(o.Name, name) && !o.isShadowed(def) })
		switch {
		case i < 0:
			typed[name] = value
		case strings.EqualFold(value, all[i].Default): // It need not be in the option's range.
			defaults[all[i].Name] = all[i].Default
		default:
			typed[name] = value
			if !slices.ContainsFunc(both.Options, func(o game.Option) bool { return o.Name == all[i].Name }) {
				both.Options = append(slices.Clip(both.Options), all[i].Option)
			}
		}
	}
	checked, err := both.Check(typed)
	if err != nil {
		return nil, err
	}
	for _, o := range all {
		if o.value(def, checked) == "" {
			continue
		}
		if def.Lasting || !o.suits(def.Plan(def.RoomOptions(With(room, checked)))) {
			return nil, fmt.Errorf("%s=%s is for %s, which this game of %s is not", o.Name, checked[o.Name], o.needs, def.Title)
		}
		if o.implies != nil {
			if err := o.implies(def, checked); err != nil {
				return nil, err
			}
		}
	}
	maps.Copy(checked, defaults)
	if err := checkUsed(def, checked, With(room, checked)); err != nil {
		return nil, err
	}
	return checked, nil
}

// With returns a copy of options with the changes made.
func With(options, changes game.Options) game.Options {
	both := make(game.Options, len(options)+len(changes))
	maps.Copy(both, options)
	maps.Copy(both, changes)
	return both
}

// ForRoom is [game.Def.RoomOptions] for both kinds of option.
func ForRoom(def *game.Def, checked game.Options) game.Options {
	options := def.RoomOptions(checked)
	for _, o := range inRooms {
		if value := o.value(def, checked); value != "" {
			options[o.Name] = value
		}
	}
	return options
}

// Deal gives each of a match's players their personal options: what they chose
// or, if an earlier player has that, the first that is free.
func Deal(def *game.Def, chosen ...game.Options) []game.Options {
	dealt := make([]game.Options, len(chosen))
	for seat := range dealt {
		dealt[seat] = game.Options{}
		for _, o := range def.Options {
			if !o.Personal {
				continue
			}
			free := slices.DeleteFunc(slices.Concat([]string{chosen[seat][o.Name], o.Default}, o.Choices), func(value string) bool {
				return slices.ContainsFunc(dealt[:seat], func(other game.Options) bool { return other[o.Name] == value })
			})
			dealt[seat][o.Name] = cmp.Or(append(free, o.Default)...)
		}
	}
	return dealt
}

// Value returns what a room's options have for o.
func Value(options game.Options, o game.Option) string { return cmp.Or(options[o.Name], o.Default) }

// Plan returns the game's plan for a room, as the arcade's options change it.
func Plan(def *game.Def, options game.Options) game.Plan {
	plan := def.Plan(def.RoomOptions(options))
	for _, o := range inRooms {
		if o.plan != nil && o.value(def, options) != "" {
			o.plan(&plan)
		}
	}
	return plan
}

// AllowsBots reports whether a room with these options can be one player and the game's bots.
func AllowsBots(def *game.Def, options game.Options) bool {
	plan := Plan(def, options)
	return def.Bot != nil && plan.MaxSeats > 1 && !plan.DropIn && MoveTime(def, options) == 0
}
