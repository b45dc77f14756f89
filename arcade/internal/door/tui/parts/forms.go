package parts

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
)

// An OptionForm is menu items for those options that apply, and what is chosen in them.
type OptionForm struct {
	// Fixed is chosen already, and has no items.
	Fixed game.Options
	// Wanted is what the player has asked for. It is kept while it does not apply.
	Wanted  game.Options
	options []game.Option
	check   func(game.Options) error
}

// NewOptionForm returns a form that offers only what check takes: see [option.Narrow].
func NewOptionForm(options []game.Option, check func(game.Options) error) *OptionForm {
	return &OptionForm{Wanted: game.Options{}, options: options, check: check}
}

// RoomForm returns the form of a game's room. It offers only what suits says yes to, given
// the options so far and their plan.
func RoomForm(def *game.Def, suits func(game.Options, game.Plan) bool) *OptionForm {
	return NewOptionForm(option.InOrder(def), func(chosen game.Options) error {
		checked, err := option.Check(def, chosen)
		if err == nil && !suits(checked, option.Plan(def, checked)) {
			return errors.ErrUnsupported
		}
		return err
	})
}

// Items returns a row for each option that applies now.
func (f *OptionForm) Items() (items []widget.Item) {
	fields, chosen := option.Narrow(f.options, f.Fixed, f.Wanted, f.check)
	for _, o := range fields {
		value := chosen[o.Name]
		items = append(items, widget.Item{Label: Label(o), Help: o.Help, Choices: o.Choices, Value: &value, Changed: func() { f.Wanted[o.Name] = value }})
	}
	return items
}

// Chosen returns what is fixed, and what the items show.
func (f *OptionForm) Chosen() game.Options {
	_, chosen := option.Narrow(f.options, f.Fixed, f.Wanted, f.check)
	return chosen
}

// Asked is Chosen without the defaults that the player has left alone, so that quick
// play may seat them with someone who chose otherwise.
func (f *OptionForm) Asked() game.Options {
	asked := f.Chosen()
	for _, o := range f.options {
		if asked[o.Name] == o.Default && f.Fixed[o.Name] == "" && f.Wanted[o.Name] == "" {
			delete(asked, o.Name)
		}
	}
	return asked
}

// Untaken returns the choices of a personal option that no other player has.
func Untaken(o game.Option, others []game.Options) []string {
	return slices.DeleteFunc(slices.Clone(o.Choices), func(value string) bool {
		return slices.ContainsFunc(others, func(other game.Options) bool { return other[o.Name] == value })
	})
}

// Unusual words the options that differ from a game's defaults, as in "trails, 6 players".
func Unusual(def *game.Def, options game.Options) string {
	var words []string
	for _, o := range option.Every(def) {
		value, ok := options[o.Name]
		if !ok || value == o.Default || value == o.DefaultIn(options) || o.Name == "clock" && option.MoveTime(def, options) != 0 {
			continue
		}
		switch n, err := strconv.Atoi(value); {
		case value == "no", value == "0":
			words = append(words, "no "+strings.Replace(o.Name, "rated", "rating", 1))
		case value == "yes":
			words = append(words, o.Name)
		case err != nil && o.Sides[0] == "":
			words = append(words, value)
		case o.Name == option.Days:
			words = append(words, english.Plural(n, "day", "")+" a move")
		case o.Name == "clock":
			words = append(words, value+" s a move")
		case err == nil && strings.HasSuffix(o.Name, "s"):
			words = append(words, english.Plural(n, strings.TrimSuffix(o.Name, "s"), ""))
		default:
			words = append(words, strings.ReplaceAll(o.Name, "-", " ")+" "+value)
		}
	}
	return strings.Join(words, ", ")
}

// Label returns an option's name as a menu shows it.
func Label(o game.Option) string { return cmp.Or(o.Title, strings.ToUpper(o.Name[:1])+o.Name[1:]) }

// Levels are those of bots, as a menu's choices.
var Levels = []string{string(game.Easy), string(game.Medium), string(game.Hard)}
