package account

import (
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// request makes a command of words, some of which may have been typed.
func request(words ...string) command.Request {
	return command.NewRequest(text.Clean(strings.Join(words, " ")), nil)
}

// offerForm adds a choice that asks for the rest of a command, and runs it.
func offerForm(d *page.Dialog, label, key, help, field string, words ...string) {
	d.Offer(label, key, func() {
		d.UI.AskText(label, help, field, "", func(form *page.Dialog, typed string) { form.Run(request(append(words, typed)...)) })
	})
}

// openAdmin offers the admins' commands.
func openAdmin(ui *page.Context) {
	d := ui.OpenDialog("Admin", screen.Orange, "")
	d.Offer("Deal with a player", "p", func() {
		ui.AskText("Which player?", "", "Name", "", func(form *page.Dialog, typed string) {
			if words := strings.Fields(text.Clean(typed)); len(words) != 1 {
				form.Problem = "type one name"
			} else {
				ui.Close(form)
				openModeration(ui, words[0])
			}
		})
	})
	d.OfferCommand("Bans and mutes", "b", request("bans"))
	d.OfferCommand("Admit someone", "a", request("admit"))
	offerForm(d, "Announce", "n", "Everyone is told, wherever they are.", "Text", "announce")
	offerForm(d, "Close a room", "c", "Its match is void.", "Room", "close")
}

func openModeration(ui *page.Context, player string) {
	const terms = "Give a time, such as 7d, and a reason. Without a time it lasts until it is lifted."
	d := ui.OpenDialog(player, screen.Orange, "")
	d.OfferCommand("Who is this?", "w", request("whois", player))
	offerForm(d, "Rename", "r", "", "New name", "rename", player)
	offerForm(d, "Kick", "", "They may come back.", "Reason", "kick", player)
	offerForm(d, "Mute", "m", terms, "Terms", "mute", player)
	offerForm(d, "Ban", "b", terms, "Terms", "ban", player)
	d.OfferCommand("Lift a mute", "", request("unmute", player))
	d.OfferCommand("Lift a ban", "", request("unban", player))
	d.OfferCommand("Code for a lost key", "", request("recover", player))
	d.OfferCommand("Withdraw admission", "", request("unadmit", player))
	d.Offer("Erase", "", func() {
		ui.Confirm("Erase "+player+"?", "Their name, ratings and scores go for good.", "Keep them", "Erase them", request("erase", player, command.Confirm))
	})
}
