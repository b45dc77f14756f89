package home

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// buttons act on the chosen game, or on the player. The most used come first, and
// each one's key works whether or not it is in the row.
func (p *Lobby) buttons(ui *page.Context) []widget.Item {
	cab := p.chosen(ui)
	return []widget.Item{
		{Label: "Game page", Key: "g", Do: func() { ui.Open(p.GamePage(ui, cab)) }},
		{Label: "Daily", Key: "d", Do: ui.Runs(command.ShowDailies())},
		{Label: "Your games", Key: "y", Do: ui.Runs(command.ShowMatches(""))},
		{Label: "Create room", Key: "c", Do: func() { parts.OpenFriendForm(ui, cab, nil) }},
		{Label: "Tournaments", Key: "o", Do: ui.Runs(command.ShowTournaments())},
		{Label: "Party", Key: "a", Do: func() { parts.OpenNewParty(ui) }},
		{Label: "Leaderboard", Key: "l", Do: ui.Runs(command.ShowTop(cab.Game, ""))},
		{Label: "Inbox", Key: "i", Do: ui.Runs(command.ShowInbox())},
		{Label: "Profile", Key: "p", Do: ui.Runs(command.ShowProfile())},
		{Label: "Trophies", Key: "r", Do: ui.Runs(command.ShowTrophies())},
		{Label: "History", Key: "h", Do: ui.Runs(command.ShowHistory(""))},
		{Label: "Help", Key: "?", Do: func() { parts.OpenHelp(ui) }},
		{Label: "Sign out", Key: "q", Do: func() { parts.ConfirmSignOut(ui) }},
	}
}

const moreLabel = "More"

// buttonRow returns the buttons that fit, and then one that opens the rest.
func (p *Lobby) buttonRow(ui *page.Context) []widget.Item {
	return append(p.buttons(ui)[:p.shown], widget.Item{Label: moreLabel, Key: "m", Do: func() {
		d := ui.OpenDialog(moreLabel, screen.Magenta, "")
		for _, b := range p.buttons(ui)[p.shown:] {
			d.Offer(b.Label, b.Key, b.Do)
		}
	}})
}

func (p *Lobby) drawButtons(ui *page.Context, row *screen.Canvas) {
	const most, padding = 8, 2
	left, _ := row.Size()
	left, p.shown = left-len(moreLabel)-padding, 0
	for _, b := range p.buttons(ui)[:most] {
		if left -= len(b.Label) + padding; left >= 0 {
			p.shown++
		}
	}
	lit := screen.Plain
	if p.zone == onButtons {
		lit = screen.Selected
	}
	p.bar.Draw(row, p.buttonRow(ui), lit)
}
