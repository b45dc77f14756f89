package home

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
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
	items := parts.ChallengeItems(ui, d, p.Name, first)
	if p.Room != "" {
		items = append(items, widget.Item{Label: "Watch " + p.Room, Key: "w", Do: d.Runs(command.Watch(p.Room))})
	}
	items = append(items,
		widget.Item{Label: "Message", Key: "m", Do: d.Then(func() { ui.WriteTo(p.Name) })},
		widget.Item{Label: "Profile", Key: "p", Do: d.Runs(command.ShowPlayer(p.Name))},
		widget.Item{Label: "Recent matches", Key: "h", Do: d.Runs(command.ShowHistory(p.Name))},
	)
	if !p.Guest && !ui.Now.Me.Guest {
		label, call := parts.FriendChoice(p.Name, ui.Now.Me.IsFriend(p))
		items = append(items, widget.Item{Label: label, Key: "f", Do: d.Runs(call)})
	}
	ignore := widget.Item{Label: "Ignore", Do: d.Runs(command.Ignore(p.Name))}
	if slices.Contains(ui.Now.Me.Ignored, p.Name) {
		ignore = widget.Item{Label: "Stop ignoring", Do: d.Runs(command.Unignore(p.Name))}
	}
	d.Menu.Set(append(items, ignore)...)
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
