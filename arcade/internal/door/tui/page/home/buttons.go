package home

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A lobbyButton acts on the chosen game, or on the player.
type lobbyButton struct {
	label, key string
	do         func(*page.Context, *Lobby)
}

func running(call command.Runner) func(*page.Context, *Lobby) {
	return func(ui *page.Context, _ *Lobby) { ui.Run(call) }
}

// lobbyButtons has the most used first.
var lobbyButtons = []lobbyButton{
	{"Game page", "g", func(ui *page.Context, p *Lobby) { ui.Open(p.GamePage(ui, p.chosen(ui))) }},
	{"Daily", "d", running(command.ShowDailies())},
	{"Your games", "y", running(command.ShowMatches(""))},
	{"Create room", "c", func(ui *page.Context, p *Lobby) { openCreate(ui, p.chosen(ui)) }},
	{"Tournaments", "o", running(command.ShowTournaments())},
	{"Leaderboard", "l", func(ui *page.Context, p *Lobby) { ui.Run(command.ShowTop(p.chosen(ui).Game, "")) }},
	{"Inbox", "i", running(command.ShowInbox())},
	{"Profile", "p", running(command.ShowProfile())},
	{"Trophies", "r", running(command.ShowTrophies())},
	{"History", "h", running(command.ShowHistory(""))},
	{"Help", "?", func(ui *page.Context, _ *Lobby) { parts.OpenHelp(ui) }},
	{"Sign out", "q", func(ui *page.Context, _ *Lobby) { parts.ConfirmSignOut(ui) }},
}

// A buttonRow is the first few of the lobby's buttons, and then one that opens
// the rest. Each one's key works whether or not it is in the row.
type buttonRow struct {
	bar   widget.Bar
	shown int // Of lobbyButtons, when last drawn.
}

var moreButton = widget.Item{Label: "More", Key: "m"}

func (r *buttonRow) move(key string) bool { return r.bar.Move(key, r.shown+1) }

func (r *buttonRow) press(ui *page.Context, p *Lobby) {
	if r.bar.At < r.shown {
		lobbyButtons[r.bar.At].do(ui, p)
	} else {
		r.openMore(ui, p)
	}
}

func (r *buttonRow) shortcut(ui *page.Context, p *Lobby, key string) bool {
	i := slices.IndexFunc(lobbyButtons, func(b lobbyButton) bool { return b.key == key })
	if i >= 0 {
		lobbyButtons[i].do(ui, p)
	} else if key == moreButton.Key {
		r.openMore(ui, p)
	}
	return i >= 0 || key == moreButton.Key
}

func (r *buttonRow) openMore(ui *page.Context, p *Lobby) {
	d := ui.OpenDialog("More", screen.Magenta, "")
	var items []widget.Item
	for _, b := range lobbyButtons[r.shown:] {
		items = append(items, widget.Item{Label: b.label, Key: b.key, Do: d.Then(func() { b.do(ui, p) })})
	}
	d.Menu.Set(items...)
}

func (r *buttonRow) draw(row *screen.Canvas, focused bool) {
	const most, padding = 8, 2
	left, _ := row.Size()
	left -= len(moreButton.Label) + padding
	labels := make([]widget.Item, 0, most+1)
	for _, b := range lobbyButtons[:most] {
		if left -= len(b.label) + padding; left >= 0 {
			labels = append(labels, widget.Item{Label: b.label, Key: b.key})
		}
	}
	lit := screen.Plain
	if r.shown = len(labels); focused {
		lit = screen.Selected
	}
	r.bar.Draw(row, append(labels, moreButton), lit)
}
