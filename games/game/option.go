package game

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// An Option is something to choose about a room, written name=value.
type Option struct {
	Name string
	// Title labels it in a form, if its Name would not be clear there.
	Title string
	// Aliases are other accepted spellings of Name.
	Aliases []string
	// Help says what the option does in a few words.
	Help    string
	Default string
	// Choices are the values that a dialog offers. Unless Max or Parse is set
	// they are the only values allowed.
	Choices []string
	// Min and Max, if Max is set, allow any whole number between them.
	Min, Max int
	// Parse, if set, allows further values, and returns their standard spelling.
	// Syntax describes those values.
	Parse  func(value string) (standard string, ok bool)
	Syntax string
	// Exact keeps quick play from seating anyone under a value other than the
	// default unless they chose it, as a very short clock would be a trap.
	Exact bool
	// Unused, if set, says why a room with the given options would ignore this one,
	// or returns "". Whoever chooses it for such a room is refused.
	Unused func(Options) string
	// Personal options are chosen by each player, and no two in a room may
	// choose alike.
	Personal bool
	// Sides names the two Choices that are the sides of a game for two, the one
	// that moves first ahead. The arcade seats players by what they chose, and the
	// game gives seat 0 the first side. The Default states no wish, and any other
	// choice draws lots.
	Sides [2]string
}

// A Mode is a way to play a game, such as a set of rules or a usual clock.
type Mode struct {
	// Title is a word or two, and Help a sentence.
	Title, Help string
	// Options are what it chooses. The Play menu has no field for them.
	Options Options
}

// Allowed describes the values that o takes, as in "slow|fast" or "1..8".
func (o Option) Allowed() string {
	switch {
	case o.Max != 0 && o.Parse != nil:
		return fmt.Sprintf("%d..%d|%s", o.Min, o.Max, o.Syntax)
	case o.Max != 0:
		return fmt.Sprintf("%d..%d", o.Min, o.Max)
	case o.Parse != nil:
		return o.Syntax
	}
	return strings.Join(o.Choices, "|")
}

// check returns value in its standard spelling.
func (o Option) check(value string) (string, error) {
	if o.Parse != nil {
		if standard, ok := o.Parse(value); ok {
			return standard, nil
		}
	}
	if o.Max != 0 {
		if n, err := strconv.Atoi(value); err == nil && o.Min <= n && n <= o.Max {
			return strconv.Itoa(n), nil
		}
	} else if v := strings.ReplaceAll(strings.ToLower(value), "×", "x"); slices.Contains(o.Choices, v) {
		return v, nil
	}
	return "", fmt.Errorf("%s cannot be %q: use %s=%s", o.Name, value, o.Name, o.Allowed())
}

// Options holds values by option name. Which names there are is up to each game.
type Options map[string]string

// Int returns the value of a numeric option.
func (o Options) Int(name string) int {
	n, _ := strconv.Atoi(o[name]) // Check has vouched for it.
	return n
}

// String writes the options as they are typed, sorted by name.
func (o Options) String() string {
	pairs := make([]string, 0, len(o))
	for _, name := range slices.Sorted(maps.Keys(o)) {
		pairs = append(pairs, name+"="+o[name])
	}
	return strings.Join(pairs, " ")
}

// Check validates the options that a player chose and returns them in their
// standard spelling.
func (d *Def) Check(chosen Options) (Options, error) {
	checked := make(Options, len(chosen))
	for _, typed := range slices.Sorted(maps.Keys(chosen)) {
		name := strings.ToLower(typed)
		i := slices.IndexFunc(d.Options, func(o Option) bool {
			return o.Name == name || slices.Contains(o.Aliases, name)
		})
		if i < 0 {
			return nil, fmt.Errorf("%s has no option %q: %s", d.Title, typed, d.optionList())
		}
		if err := d.Packs.refusal(name, chosen[typed]); err != nil {
			return nil, err
		}
		value, err := d.Options[i].check(chosen[typed])
		if err != nil {
			return nil, err
		}
		if _, twice := checked[d.Options[i].Name]; twice {
			return nil, fmt.Errorf("the option %s is given twice", d.Options[i].Name)
		}
		checked[d.Options[i].Name] = value
	}
	return checked, nil
}

// RoomOptions returns a value for every option that is not personal: the
// checked choice if there is one, and otherwise the default.
func (d *Def) RoomOptions(chosen Options) Options {
	all := make(Options, len(d.Options))
	for _, o := range d.Options {
		if o.Personal {
			continue
		}
		all[o.Name] = o.Default
		if value, ok := chosen[o.Name]; ok {
			all[o.Name] = value
		}
	}
	for _, o := range d.Options {
		if _, ok := chosen[o.Name]; !ok && !o.Personal {
			all[o.Name] = o.DefaultIn(all)
		}
	}
	return all
}

// DefaultIn returns the value of o, if nobody chose one, in a room with the given
// options: the Default or, if the room would ignore that, the first choice that it
// would not.
func (o Option) DefaultIn(room Options) string {
	if o.Unused == nil {
		return o.Default
	}
	room = maps.Clone(room)
	for _, value := range slices.Concat([]string{o.Default}, o.Choices) {
		if room[o.Name] = value; o.Unused(room) == "" {
			return value
		}
	}
	return o.Default
}

func (d *Def) optionList() string {
	if len(d.Options) == 0 {
		return "it takes none"
	}
	names := make([]string, len(d.Options))
	for i, o := range d.Options {
		names[i] = o.Name
	}
	return "it takes " + strings.Join(names, ", ")
}
