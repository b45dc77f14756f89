package parts

import (
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
)

// An OptionForm is menu items for a game's options, and what is chosen in them.
type OptionForm struct {
	options []game.Option
	values  []string
}

// NewOptionForm starts every option at its default.
func NewOptionForm(options []game.Option) OptionForm {
	f := OptionForm{options, make([]string, len(options))}
	for i, o := range options {
		f.values[i] = o.Default
	}
	return f
}

// Items returns a row for each option, on which Enter calls submit.
func (f OptionForm) Items(submit func()) []widget.Item {
	var items []widget.Item
	for i, o := range f.options {
		if len(o.Choices) > 0 {
			items = append(items, widget.Item{Label: Label(o), Help: o.Help, Choices: o.Choices, Value: &f.values[i], Do: submit})
		}
	}
	return items
}

// Changed returns the choices that the player has changed.
func (f OptionForm) Changed() game.Options {
	changed := game.Options{}
	for i, o := range f.options {
		if f.values[i] != o.Default {
			changed[o.Name] = f.values[i]
		}
	}
	return changed
}

// Chosen returns the other choices too, but for those that def would refuse.
func (f OptionForm) Chosen(def *game.Def) game.Options {
	rest := game.Options{}
	for i, o := range f.options {
		if f.values[i] == o.Default {
			rest[o.Name] = o.Default
		}
	}
	return option.Fill(def, f.Changed(), rest)
}

// OpenOptions asks for a game's options, and runs the command made with them.
func OpenOptions(ui *page.Context, cab *page.Cabinet, title, verb string, with func(game.Options) command.Runner) {
	d := ui.OpenDialog(title, cab.Accent, "")
	form := NewOptionForm(option.Of(cab.Game))
	submit := func() { d.Run(with(form.Chosen(cab.Game))) }
	d.SetForm(verb, submit, append(form.Items(nil), widget.Item{Label: strings.ToUpper(verb[:1]) + verb[1:]})...)
}

// AskName makes a dialog the form that creates something with a name like a
// room's. The name is its first row.
func AskName(d *page.Dialog, label, suggestion string, rows []widget.Item, create func(name string) command.Runner) {
	field := widget.NewField(suggestion)
	d.SetForm("create", func() {
		if typed, err := name.Room(field.Value()); err != nil {
			d.Finish(err)
		} else {
			d.Run(create(typed))
		}
	}, slices.Insert(rows, 0, widget.Item{Label: label, Help: "what friends will join", Field: field})...)
}

// Untaken returns the choices of a personal option that no other player has.
func Untaken(o game.Option, others []game.Options) []string {
	return slices.DeleteFunc(slices.Clone(o.Choices), func(value string) bool {
		return slices.ContainsFunc(others, func(other game.Options) bool { return other[o.Name] == value })
	})
}

// Unusual words the options that differ from a game's defaults.
func Unusual(def *game.Def, options game.Options) string {
	var words []string
	for _, o := range option.Of(def) {
		if value, ok := options[o.Name]; ok && value != o.Default && value != o.DefaultIn(options) && (o.Name != "clock" || option.MoveTime(def, options) == 0) {
			words = append(words, o.Name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

// Label returns an option's name as a menu shows it.
func Label(o game.Option) string { return strings.ToUpper(o.Name[:1]) + o.Name[1:] }
