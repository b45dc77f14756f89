package home

import (
	"fmt"
	"maps"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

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
		chosen := game.Options{}
		join := func() { d.Run(command.Join(r.Name, maps.Clone(chosen))) }
		d.Menu.Add(widget.Item{Label: "Join", Key: "j", Do: join})
		for _, o := range cab.Game.Options {
			if value := anyValue; o.Personal {
				choices := append([]string{anyValue}, parts.Untaken(o, r.Taken)...)
				d.Menu.Add(widget.Item{Label: parts.Label(o), Choices: choices, Value: &value, Do: join, Changed: func() {
					if chosen[o.Name] = value; value == anyValue {
						delete(chosen, o.Name)
					}
				}})
			}
		}
	}
	if !offer {
		d.OfferCommand("Watch", "w", command.Watch(r.Name))
	}
}
