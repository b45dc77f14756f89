package option

import (
	"cmp"
	"slices"
	"strconv"

	"ssharcade/games/game"
)

// InOrder returns [Every] option in the order of a form, where each comes after
// those that decide whether it applies.
func InOrder(def *game.Def) []game.Option {
	options := slices.Clone(Every(def))
	mayBeUnused := func(o game.Option) int {
		if o.Unused != nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(options[:len(def.Options)], func(a, b game.Option) int { return mayBeUnused(a) - mayBeUnused(b) })
	index := func(name string) int {
		return slices.IndexFunc(options, func(o game.Option) bool { return o.Name == name })
	}
	if to, from := index(clock), index(Days); 0 <= to && to < from {
		moved := options[from]
		options = slices.Insert(slices.Delete(options, from, from+1), to, moved)
	}
	return options
}

// Narrow returns the fields of a form, and what they and fixed choose together. Each
// field is an option with only the choices that check takes after those above it, and
// is left out unless two remain. Its value is the wanted one if that is among them.
//
// check is what the form's command would be refused by, so a form keeps no list of
// what goes with what.
func Narrow(options []game.Option, fixed, wanted game.Options, check func(game.Options) error) (fields []game.Option, chosen game.Options) {
	chosen = With(fixed, nil)
	for _, o := range options {
		if _, ok := fixed[o.Name]; ok {
			continue
		}
		o.Choices = slices.DeleteFunc(choices(o), func(value string) bool {
			return check(With(chosen, game.Options{o.Name: value})) != nil
		})
		if len(o.Choices) < 2 {
			continue
		}
		at := slices.Index(o.Choices, cmp.Or(wanted[o.Name], o.Default))
		if at < 0 {
			at = max(0, slices.Index(o.Choices, o.Default))
		}
		fields, chosen[o.Name] = append(fields, o), o.Choices[at]
	}
	return fields, chosen
}

// choices returns a copy of the values to offer for o. If it lists none they are its
// default and the start of its range.
func choices(o game.Option) []string {
	const most = 100
	values := slices.Clone(o.Choices)
	for n := o.Min; len(o.Choices) == 0 && o.Max != 0 && n <= min(o.Max, o.Min+most); n++ {
		values = append(values, strconv.Itoa(n))
	}
	if len(o.Choices) == 0 && !slices.Contains(values, o.Default) {
		values = append(values, o.Default)
	}
	return values
}
