package tui

import (
	"cmp"
	"slices"
	"strings"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

const noChat = "All quiet. Press t to say hello."

func lineStyle(kind update.LineKind) screen.Style {
	switch kind {
	case update.Warning:
		return screen.Warning
	case update.Announcement:
		return screen.Selected
	}
	return screen.Style{Fg: screen.Cyan}
}

func noticeText(l update.Line) string {
	if l.Kind == update.Announcement {
		return "Announcement: " + l.Text
	}
	return l.Text
}

// spoken returns a line of chat on one row. The arcade's own lines start with a
// mark that no name can, so that no player can forge one.
func spoken(l update.Line) widget.Line {
	if l.Kind != update.Said {
		return widget.Styled("» ", screen.Accent).Add(noticeText(l), lineStyle(l.Kind))
	}
	return playerLine(l.From, l.Guest, l.Program).Add(": ", screen.Faint).Add(l.Text, screen.Plain)
}

// wrapSpoken breaks a line of chat into rows. All but the first are indented, so
// that none can pass for the start of someone else's.
func wrapSpoken(l update.Line, w int) []widget.Line {
	const indent = "  "
	first := spoken(l)
	if first.Width() <= w {
		return []widget.Line{first}
	}
	last := len(first) - 1
	words, room := first[last], w-first[:last].Width()
	head := ""
	if word, _, _ := strings.Cut(words.Text, " "); screen.Width(word) <= room {
		head = screen.Wrap(words.Text, room)[0]
	}
	first[last].Text = head
	rows := []widget.Line{first}
	for _, row := range screen.Wrap(strings.TrimSpace(words.Text[len(head):]), w-len(indent)) {
		rows = append(rows, widget.Styled(indent+row, words.Style))
	}
	return rows
}

// chatRows returns the last rows, at most n, of what the player hears.
func (a *app) chatRows(lines []update.Line, w, n int) []widget.Line {
	var rows []widget.Line
	for i := len(lines) - 1; i >= 0 && len(rows) < n; i-- {
		if a.now.Me.Hears(lines[i]) {
			rows = append(wrapSpoken(lines[i], w), rows...)
		}
	}
	return rows[max(0, len(rows)-n):]
}

// lastHeard returns the latest line that the player hears, or nil.
func (a *app) lastHeard(lines []update.Line) widget.Line {
	for _, l := range slices.Backward(lines) {
		if a.now.Me.Hears(l) {
			return spoken(l)
		}
	}
	return nil
}

// drawLines fills a panel with the latest lines, or with advice if there are none.
func (a *app) drawLines(c *screen.Canvas, lines []update.Line, advice string) {
	c = widget.Pad(c, 1)
	w, h := c.Size()
	rows := a.chatRows(lines, w, h)
	if len(rows) == 0 {
		widget.Message(c, advice, screen.Faint)
	}
	for y, row := range rows {
		row.Draw(c, 0, y)
	}
}

// echo makes sure that the player sees their own words go out.
func (a *app) echo(said string) {
	switch p := a.top().(type) {
	case *chatPage, *roomPage, *matchPage:
	case *lobbyPage:
		if p.zone != onPanels { // A narrow window shows only the chosen panel.
			p.panels.bar.At = slices.Index(p.panels.all, panel(chatPanel{}))
		}
	default:
		a.reply("You said: "+said, screen.Faint)
	}
}

// A chatPage reads back all that was said where the player is, with the
// arcade's news and notices.
type chatPage struct{ scroll widget.Scroll }

func (a *app) openChat() { a.open(new(chatPage)) }

func (p *chatPage) input(a *app, in widget.Input) bool {
	if in.Key == "enter" {
		a.chat()
		return true
	}
	return p.scroll.Move(in.Key)
}

func (p *chatPage) hints(*app) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "say something"}, hintScroll, hintBack}
}

func (p *chatPage) draw(a *app, c *screen.Canvas) {
	var lines []update.Line
	where := "in the lobby"
	if r := a.now.Room; r != nil {
		where, lines = "in "+roomTitle(r), slices.Concat(r.Chat, a.now.Notices)
	} else {
		lines = slices.Concat(a.now.Lobby.Chat, a.now.Lobby.Feed, a.now.Notices)
	}
	slices.SortFunc(lines, func(x, y update.Line) int { return cmp.Compare(x.Seq, y.Seq) })

	body := widget.Pad(a.frame(c, readingWidth, heading("Chat", screen.Magenta).Add(where, screen.Plain)), 1)
	w, _ := body.Size()
	var rows []widget.Line
	for _, l := range lines {
		if a.now.Me.Hears(l) {
			rows = append(rows, wrapSpoken(l, w-1)...)
		}
	}
	if len(rows) == 0 {
		widget.Message(body, noChat, screen.Faint)
	}
	p.scroll.Follow(len(rows))
	p.scroll.Draw(body, rows)
}
