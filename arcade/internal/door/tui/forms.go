package tui

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// An optionForm is menu items for a game's options, and what is chosen in them.
type optionForm struct {
	options []game.Option
	values  []string
}

// newOptionForm starts every option at its default.
func newOptionForm(options []game.Option) optionForm {
	f := optionForm{options, make([]string, len(options))}
	for i, o := range options {
		f.values[i] = o.Default
	}
	return f
}

// items returns a row for each option, on which Enter calls submit.
func (f optionForm) items(submit func()) []widget.Item {
	var items []widget.Item
	for i, o := range f.options {
		if len(o.Choices) > 0 {
			items = append(items, widget.Item{Label: label(o), Help: o.Help, Choices: o.Choices, Value: &f.values[i], Do: submit})
		}
	}
	return items
}

// split returns the choices that the player has changed, and the rest.
func (f optionForm) split() (changed, rest game.Options) {
	changed, rest = game.Options{}, game.Options{}
	for i, o := range f.options {
		if f.values[i] == o.Default {
			rest[o.Name] = o.Default
		} else {
			changed[o.Name] = f.values[i]
		}
	}
	return changed, rest
}

// changes writes the changed choices as the end of a command line.
func (f optionForm) changes() string {
	changed, _ := f.split()
	return strings.TrimRight(" "+changed.String(), " ")
}

// line is changes with the other choices too, but for those that def would refuse.
func (f optionForm) line(def *game.Def) string {
	changed, rest := f.split()
	return strings.TrimRight(" "+option.Fill(def, changed, rest).String(), " ")
}

// openCreate opens the dialog that creates a room.
func (a *app) openCreate(cab *cabinet) {
	def := cab.Game
	if def.Lasting {
		a.reply(def.Title+" is one world that everyone shares, so it has no rooms to create.", screen.Warning)
		return
	}
	d := a.openDialog("Create a "+def.Title+" room", cab.Accent, "")
	field, form, private := widget.NewField(a.now.Me.Name+"s-room"), newOptionForm(option.Of(def)), "no"
	submit := func() {
		room, err := name.Room(field.Value())
		if err != nil {
			d.finish(a, err)
			return
		}
		d.run(a, fmt.Sprintf("create %s %s%s private=%s", def.ID, room, form.line(def), private))
	}
	d.verb = "create"
	d.menu.Set(slices.Concat(
		[]widget.Item{{Label: "Room name", Help: "what friends will join", Field: field, Do: submit}},
		form.items(submit),
		[]widget.Item{{Label: "Private", Help: "on no list: only the invited come", Choices: []string{"no", "yes"}, Value: &private, Do: submit}},
	)...)
}

// openOptions asks for a game's options, and runs line with them at its end.
func (a *app) openOptions(cab *cabinet, title, verb, line string) {
	d := a.openDialog(title, cab.Accent, "")
	form := newOptionForm(option.Of(cab.Game))
	submit := func() { d.run(a, line+form.line(cab.Game)) }
	d.verb = verb
	d.menu.Set(append(form.items(submit), widget.Item{Label: strings.ToUpper(verb[:1]) + verb[1:], Do: submit})...)
}

// anyValue leaves a personal option to the arcade, which gives the first free one.
const anyValue = "any"

// openJoin offers to join or watch a room.
func (a *app) openJoin(r *update.Listing) {
	offer := r.OverDays && r.Phase == update.Waiting
	if offer && r.Names[0] == a.now.Me.Name {
		a.confirmWithdraw(r.Name)
		return
	}
	cab := a.cabinet(r.Game)
	about := cab.Game.Title + " with " + strings.Join(command.LabelledAll(r.Names, r.Programs), ", ")
	if more := r.Seated - len(r.Names); more > 0 {
		about += fmt.Sprintf(" and %d more", more)
	}
	if options := unusual(cab.Game, r.Options); options != "" {
		about += " (" + options + ")"
	}
	if r.Watchers > 0 {
		about += fmt.Sprintf(". %d watching", r.Watchers)
	}
	d := a.openDialog(r.Name, cab.Accent, about+".")

	var items []widget.Item
	if r.Open {
		var personal []game.Option
		for _, o := range cab.Game.Options {
			if o.Personal {
				o.Default, o.Choices = anyValue, append([]string{anyValue}, untaken(o, r.Taken)...)
				personal = append(personal, o)
			}
		}
		form := newOptionForm(personal)
		join := func() { d.run(a, "join "+r.Name+form.changes()) }
		items = append([]widget.Item{{Label: "Join", Key: "j", Do: join}}, form.items(join)...)
	}
	if !offer {
		items = append(items, widget.Item{Label: "Watch", Key: "w", Do: d.runs(a, "watch "+r.Name)})
	}
	d.menu.Set(items...)
}

// untaken returns the choices of a personal option that no other player has.
func untaken(o game.Option, others []game.Options) []string {
	return slices.DeleteFunc(slices.Clone(o.Choices), func(value string) bool {
		return slices.ContainsFunc(others, func(other game.Options) bool { return other[o.Name] == value })
	})
}

// whereabouts says where someone is.
func (a *app) whereabouts(p update.Person) string {
	cab := a.cabinet(p.Game)
	if cab == nil {
		return "in the lobby"
	}
	where := "playing " + cab.Game.Title
	if p.Role == update.RoleWatcher {
		where = "watching " + cab.Game.Title
	}
	if p.Room != "" && p.Room != p.Game {
		where += " in " + p.Room
	}
	return where
}
