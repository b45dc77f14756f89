package home

import (
	"cmp"
	"fmt"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

const roomsKey, onlineKey, chatKey, watchKey = "j", "n", "s", "w"

// buttons are the row under the games.
func (p *Lobby) buttons(ui *page.Context) []widget.Item {
	return []widget.Item{
		{Label: roomsTitle(ui), Key: roomsKey, Do: func() { ui.Open(p.shared.RoomsPage()) }},
		{Label: onlineTitle(ui), Key: onlineKey, Do: func() { ui.Open(PeoplePage()) }},
		{Label: "Chat", Key: chatKey, Do: func() { parts.OpenChat(ui) }},
		{Label: "More", Key: "m", Do: func() {
			d := ui.OpenDialog("More", screen.Magenta, "")
			for _, it := range p.more(ui) {
				d.Offer(it.Label, it.Key, it.Do)
			}
		}},
	}
}

func roomsTitle(ui *page.Context) string  { return fmt.Sprint("Rooms ", len(ui.Now.Lobby.Rooms)) }
func onlineTitle(ui *page.Context) string { return fmt.Sprint("Online ", len(ui.Now.Lobby.People)) }

// more is the menu behind the last button. Its keys work in the lobby too.
func (p *Lobby) more(ui *page.Context) []widget.Item {
	return []widget.Item{
		{Label: "Daily puzzles", Key: "d", Do: ui.Runs(command.ShowDailies())},
		{Label: "Your games", Key: "y", Do: ui.Runs(command.ShowMatches(""))},
		{Label: "Tournaments", Key: "o", Do: ui.Runs(command.ShowTournaments())},
		{Label: "Leaderboard", Key: "l", Do: ui.Runs(command.ShowTop(cmp.Or(p.games.chosen(ui), ui.Cabinets[0]).Game, ""))},
		{Label: "Inbox", Key: "i", Do: ui.Runs(command.ShowInbox())},
		{Label: "Profile", Key: "p", Do: ui.Runs(command.ShowProfile())},
		{Label: "Trophies", Key: "r", Do: ui.Runs(command.ShowTrophies())},
		{Label: "History", Key: "h", Do: ui.Runs(command.ShowHistory(""))},
		{Label: "Help", Key: "?", Do: func() { parts.OpenHelp(ui) }},
		{Label: "Sign out", Key: "q", Do: func() { parts.ConfirmSignOut(ui) }},
	}
}

// shortcuts are the keys of what is elsewhere on the screen.
func (p *Lobby) shortcuts(ui *page.Context) []widget.Item {
	return []widget.Item{
		{Key: "g", Do: func() { p.open(ui) }},
		{Key: "c", Do: func() {
			if cab := p.games.chosen(ui); cab != nil && !cab.Game.Lasting {
				parts.OpenFriendForm(ui, cab, nil)
			} else {
				p.open(ui)
			}
		}},
		{Key: "a", Do: func() { parts.OpenNewParty(ui) }},
		{Key: watchKey, Do: func() { p.watch(ui) }},
	}
}

// drawButtons draws the row, or in three rows a box for each that a finger can hit.
func (p *Lobby) drawButtons(ui *page.Context, c *screen.Canvas) {
	const keyWidth, boxRows = 2, 3
	buttons := p.buttons(ui)
	w, h := c.Size()
	words := 0
	for _, b := range buttons {
		words += len(b.Label)
	}
	pad := min(keyWidth+4, (w-words)/len(buttons))
	x := max(0, (w-words-pad*len(buttons))/2)
	for i, b := range buttons {
		area := c.Sub(x, 0, len(b.Label)+pad, h)
		area.MarkAs(screen.Region{Owner: &p.bar, ID: i, Key: "enter"})
		x += len(b.Label) + pad

		label, border := widget.Styled(b.Label, screen.Plain), screen.Faint
		if p.zone == onButtons && i == p.bar.At {
			label[0].Style, border = screen.Selected, screen.Accent
		}
		if h == boxRows {
			area = area.Box("", border)
		} else if pad > keyWidth+1 {
			label = append(widget.Styled(b.Key+" ", screen.KeyName), label...)
		}
		label.Centre(area, 0)
	}
}
