package parts

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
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
	d.Menu.Add(widget.Item{Label: "Accept", Key: "y", Do: func() {
		if ui.InPlay() { // Their part in it is over.
			ui.Run(command.Leave())
		}
		d.Run(command.Accept(c.Room))
	}})
	d.OfferCommand("Decline", "n", command.Reject(c.Room))
	d.Offer("Decide later", "", nil)
}

// OfferChallenges adds to a dialog each game that two can play, led by the one with the ID first.
func OfferChallenges(ui *page.Context, d *page.Dialog, name, first string) {
	for _, leads := range []bool{true, false} {
		for _, cab := range ui.Cabinets {
			def := cab.Game
			if leads == (def.ID == first) && isMatch(nil, option.Plan(def, nil)) {
				d.Offer("Challenge to "+def.Title, "", func() { openChallengeForm(ui, cab, name) })
			}
		}
	}
}

// ConfirmWithdraw asks before taking back an offer.
func ConfirmWithdraw(ui *page.Context, room string) {
	ui.Confirm("Withdraw your offer?", "Nobody has taken "+room+" yet.", "Keep it", "Withdraw it", command.Withdraw(room))
}
