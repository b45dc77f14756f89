package home

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// openPerson offers what can be done with someone online. The game with the ID
// first, if any, leads the challenges.
func openPerson(ui *page.Context, p update.Person, first string) {
	if p.Name == ui.Now.Me.Name {
		ui.Run(command.ShowProfile())
		return
	}
	d := ui.OpenDialog(p.Name, screen.Magenta, p.Name+" is "+whereabouts(ui, p)+".")
	parts.OfferChallenges(ui, d, p.Name, first)
	if p.Room != "" {
		d.OfferCommand("Watch "+p.Room, "w", command.Watch(p.Room))
	}
	d.Offer("Message", "m", func() { ui.WriteTo(p.Name) })
	d.OfferCommand("Profile", "p", command.ShowPlayer(p.Name))
	d.OfferCommand("Recent matches", "h", command.ShowHistory(p.Name))
	if !p.Guest && !ui.Now.Me.Guest {
		label, call := parts.FriendChoice(p.Name, ui.Now.Me.IsFriend(p))
		d.OfferCommand(label, "f", call)
	}
	if slices.Contains(ui.Now.Me.Ignored, p.Name) {
		d.OfferCommand("Stop ignoring", "", command.Unignore(p.Name))
	} else {
		d.OfferCommand("Ignore", "", command.Ignore(p.Name))
	}
}

// whereabouts says where someone is.
func whereabouts(ui *page.Context, p update.Person) string {
	cab := ui.Cabinet(p.Game)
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
