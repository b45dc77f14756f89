package parts

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// ChallengeText says who challenges the player, and to what.
func ChallengeText(ui *page.Context, c update.Challenge) string {
	return update.Labelled(c.From, c.Program) + " challenges you to " + ui.Cabinet(c.Game).Game.Title
}

// ChallengeCall adds how to answer, which a narrow window must not lose.
func ChallengeCall(ui *page.Context, c update.Challenge) string {
	const how = ": ! to answer"
	return widget.FirstFit(ui.Foot.Dx()-2, ChallengeText(ui, c)+how, update.Labelled(c.From, c.Program)+" challenges you"+how, "A challenge"+how)
}

// OpenChallenge asks whether to accept a challenge.
func OpenChallenge(ui *page.Context, c update.Challenge) {
	text := ChallengeText(ui, c)
	if options := Unusual(ui.Cabinet(c.Game).Game, c.Options); options != "" {
		text += " (" + options + ")"
	}
	d := ui.OpenDialog("A challenge!", screen.Yellow, text+".")
	d.Menu.Set(
		widget.Item{Label: "Accept", Key: "y", Do: func() {
			if ui.InPlay() { // Their part in it is over.
				ui.Run(command.Leave())
			}
			d.Run(command.Accept(c.Room))
		}},
		widget.Item{Label: "Decline", Key: "n", Do: d.Runs(command.Reject(c.Room))},
		d.Dismiss("Decide later", ""),
	)
}

// ChallengeItems returns a dialog's item for each game that two can play.
func ChallengeItems(ui *page.Context, d *page.Dialog, name, first string) (items []widget.Item) {
	for _, cab := range ui.Cabinets {
		def := cab.Game
		if plan := def.Plan(def.RoomOptions(nil)); plan.DropIn || plan.MaxSeats < 2 {
			continue
		}
		at := len(items)
		if def.ID == first {
			at = 0
		}
		items = slices.Insert(items, at, widget.Item{Label: "Challenge to " + def.Title, Do: d.Then(func() {
			OpenOptions(ui, cab, "Challenge "+name+" to "+def.Title, "challenge", func(chosen game.Options) command.Runner {
				return command.Challenge(name, def, chosen)
			})
		})})
	}
	return items
}

// ConfirmWithdraw asks before taking back an offer.
func ConfirmWithdraw(ui *page.Context, room string) {
	ui.Confirm("Withdraw your offer?", "Nobody has taken "+room+" yet.", "Keep it", "Withdraw it", command.Withdraw(room))
}
