package tui

import (
	"slices"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A lobbyButton acts on the chosen game, or on the player.
type lobbyButton struct {
	label, key string
	do         func(*app, *cabinet)
}

func running(line string) func(*app, *cabinet) { return func(a *app, _ *cabinet) { a.run(line) } }

// lobbyButtons has the most used first.
var lobbyButtons = []lobbyButton{
	{"Game page", "g", func(a *app, cab *cabinet) { a.open(newGamePage(a, cab)) }},
	{"Daily", "d", running("daily")},
	{"Your games", "y", running("matches")},
	{"Create room", "c", (*app).openCreate},
	{"Tournaments", "o", running("tournaments")},
	{"Leaderboard", "l", func(a *app, cab *cabinet) { a.run("top " + cab.Game.ID) }},
	{"Inbox", "i", running("inbox")},
	{"Profile", "p", running("profile")},
	{"Trophies", "r", running("trophies")},
	{"History", "h", running("history")},
	{"Help", "?", func(a *app, _ *cabinet) { a.openHelp() }},
	{"Sign out", "q", func(a *app, _ *cabinet) { a.confirmSignOut() }},
}

func (a *app) confirmSignOut() {
	a.confirm("Sign out?", "You will be back at your shell.", "Stay", "Sign out", "quit")
}

// A buttonRow is the first few of the lobby's buttons, and then one that opens
// the rest. Each one's key works whether or not it is in the row.
type buttonRow struct {
	bar   widget.Bar
	shown int // Of lobbyButtons, when last drawn.
}

var moreButton = widget.Item{Label: "More", Key: "m"}

func (r *buttonRow) move(key string) bool { return r.bar.Move(key, r.shown+1) }

func (r *buttonRow) press(a *app, cab *cabinet) {
	if r.bar.At < r.shown {
		lobbyButtons[r.bar.At].do(a, cab)
	} else {
		r.openMore(a, cab)
	}
}

func (r *buttonRow) shortcut(a *app, cab *cabinet, key string) bool {
	i := slices.IndexFunc(lobbyButtons, func(b lobbyButton) bool { return b.key == key })
	if i >= 0 {
		lobbyButtons[i].do(a, cab)
	} else if key == moreButton.Key {
		r.openMore(a, cab)
	}
	return i >= 0 || key == moreButton.Key
}

func (r *buttonRow) openMore(a *app, cab *cabinet) {
	d := a.openDialog("More", screen.Magenta, "")
	var items []widget.Item
	for _, b := range lobbyButtons[r.shown:] {
		items = append(items, widget.Item{Label: b.label, Key: b.key, Do: d.then(a, func() { b.do(a, cab) })})
	}
	d.menu.Set(items...)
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
