package home

import (
	"fmt"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// openCreate opens the dialog that creates a room.
func openCreate(ui *page.Context, cab *page.Cabinet) {
	def := cab.Game
	if def.Lasting {
		ui.Reply(def.Title+" is one world that everyone shares, so it has no rooms to create.", screen.Warning)
		return
	}
	d := ui.OpenDialog("Create a "+def.Title+" room", cab.Accent, "")
	form, private := parts.NewOptionForm(option.Of(def)), "no"
	rows := append(form.Items(nil), widget.Item{Label: "Private", Help: "on no list: only the invited come", Choices: []string{"no", "yes"}, Value: &private})
	parts.AskName(d, "Room name", ui.Now.Me.Name+"s-room", rows, func(room string) command.Runner {
		return command.Create(def, room, form.Chosen(def), private == "yes")
	})
}

// anyValue leaves a personal option to the arcade, which gives the first free one.
const anyValue = "any"

// openJoin offers to join or watch a room.
func openJoin(ui *page.Context, r *update.Listing) {
	offer := r.OverDays && r.Phase == update.Waiting
	if offer && r.Names[0] == ui.Now.Me.Name {
		parts.ConfirmWithdraw(ui, r.Name)
		return
	}
	cab := ui.Cabinet(r.Game)
	about := cab.Game.Title + " with " + strings.Join(r.Programs.LabelAll(r.Names), ", ")
	if more := r.Seated - len(r.Names); more > 0 {
		about += fmt.Sprintf(" and %d more", more)
	}
	if options := parts.Unusual(cab.Game, r.Options); options != "" {
		about += " (" + options + ")"
	}
	if r.Watchers > 0 {
		about += fmt.Sprintf(". %d watching", r.Watchers)
	}
	d := ui.OpenDialog(r.Name, cab.Accent, about+".")

	if r.Open {
		var personal []game.Option
		for _, o := range cab.Game.Options {
			if o.Personal {
				o.Default, o.Choices = anyValue, append([]string{anyValue}, parts.Untaken(o, r.Taken)...)
				personal = append(personal, o)
			}
		}
		form := parts.NewOptionForm(personal)
		join := func() { d.Run(command.Join(r.Name, form.Changed())) }
		d.Menu.Add(widget.Item{Label: "Join", Key: "j", Do: join})
		d.Menu.Add(form.Items(join)...)
	}
	if !offer {
		d.OfferCommand("Watch", "w", command.Watch(r.Name))
	}
}
