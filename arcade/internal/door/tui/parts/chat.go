package parts

import (
	"cmp"
	"slices"
	"strings"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// NoChat stands in for a chat in which nothing has been said.
const NoChat = "All quiet. Press t to say hello."

// LineStyle returns the style of the arcade's own lines of a kind.
func LineStyle(kind update.LineKind) screen.Style {
	switch kind {
	case update.Warning:
		return screen.Warning
	case update.Announcement:
		return screen.Selected
	}
	return screen.Style{Fg: screen.Cyan}
}

// NoticeText words one of the arcade's own lines.
func NoticeText(l update.Line) string {
	if l.Kind == update.Announcement {
		return "Announcement: " + l.Text
	}
	return l.Text
}

// Spoken returns a line of chat on one row. The arcade's own lines start with a
// mark that no name can, so that no player can forge one.
func Spoken(l update.Line) widget.Line {
	if l.Kind != update.Said {
		return widget.Styled("» ", screen.Accent).Add(NoticeText(l), LineStyle(l.Kind))
	}
	return widget.PlayerLine(l.From, l.Guest, l.Program).Add(": ", screen.Faint).Add(l.Text, screen.Plain)
}

// wrapSpoken breaks a line of chat into rows. All but the first are indented, so
// that none can pass for the start of someone else's.
func wrapSpoken(l update.Line, w int) []widget.Line {
	const indent = "  "
	first := Spoken(l)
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

// ChatRows returns the last rows, at most n, of what the player hears.
func ChatRows(ui *page.Context, lines []update.Line, w, n int) []widget.Line {
	var rows []widget.Line
	for i := len(lines) - 1; i >= 0 && len(rows) < n; i-- {
		if ui.Now.Me.Hears(lines[i]) {
			rows = append(wrapSpoken(lines[i], w), rows...)
		}
	}
	return rows[max(0, len(rows)-n):]
}

// LastHeard returns the latest line that the player hears, or nil.
func LastHeard(ui *page.Context, lines []update.Line) widget.Line {
	for _, l := range slices.Backward(lines) {
		if ui.Now.Me.Hears(l) {
			return Spoken(l)
		}
	}
	return nil
}

// DrawLines fills a panel with the latest lines, or with advice if there are none.
func DrawLines(ui *page.Context, c *screen.Canvas, lines []update.Line, advice string) {
	c = widget.Pad(c, 1)
	w, h := c.Size()
	rows := ChatRows(ui, lines, w, h)
	if len(rows) == 0 {
		widget.Message(c, advice, screen.Faint)
	}
	widget.DrawLines(c, rows)
}

// A ChatPage reads back all that was said where the player is, with the
// arcade's news and notices.
type ChatPage struct{ scroll widget.Scroll }

// OpenChat opens the chat of wherever the player is.
func OpenChat(ui *page.Context) { ui.Open(new(ChatPage)) }

// Input is part of [page.Page].
func (p *ChatPage) Input(ui *page.Context, in widget.Input) bool {
	if in.Key == "enter" {
		ui.Chat()
		return true
	}
	return p.scroll.Move(in.Key)
}

// Hints is part of [page.Page].
func (p *ChatPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "say something"}, page.HintScroll, page.HintBack}
}

// Draw is part of [page.Page].
func (p *ChatPage) Draw(ui *page.Context, c *screen.Canvas) {
	var lines []update.Line
	where := "in the lobby"
	if r := ui.Now.Room; r != nil {
		where, lines = "in "+RoomTitle(r), slices.Concat(r.Chat, ui.Now.Notices)
	} else {
		lines = slices.Concat(ui.Now.Lobby.Chat, ui.Now.Lobby.Feed, ui.Now.Notices)
	}
	slices.SortFunc(lines, func(x, y update.Line) int { return cmp.Compare(x.Seq, y.Seq) })

	body := widget.Pad(ui.Frame(c, page.ReadingWidth, widget.Heading("Chat", screen.Magenta).Add(where, screen.Plain)), 1)
	w, _ := body.Size()
	var rows []widget.Line
	for _, l := range lines {
		if ui.Now.Me.Hears(l) {
			rows = append(rows, wrapSpoken(l, w-1)...)
		}
	}
	if len(rows) == 0 {
		widget.Message(body, NoChat, screen.Faint)
	}
	p.scroll.Follow(len(rows))
	p.scroll.Draw(body, rows)
}

// Missed returns the items of "since you left", without its heading.
func Missed(ui *page.Context) []update.Line {
	lines := slices.DeleteFunc(slices.Clone(ui.Now.Notices), func(l update.Line) bool { return l.Kind != update.Missed })
	return lines[min(1, len(lines)):]
}

// RoomName returns the name of r, or "" if it is nil.
func RoomName(r *update.Room) string {
	if r == nil {
		return ""
	}
	return r.Name
}

// UnnamedRoom is the title of a private room that nobody named.
const UnnamedRoom = "this room"

// RoomTitle returns what to call a room. The ending that keeps a private room's
// name secret is only for its invitation.
func RoomTitle(r *update.Room) string {
	end := strings.LastIndexByte(r.Name, '-')
	switch {
	case !r.Private && !r.Unlisted || end < 0:
		return r.Name
	case r.Name[:end] == r.Game: // Nobody named it, as with a challenge.
		return UnnamedRoom
	}
	return r.Name[:end]
}
