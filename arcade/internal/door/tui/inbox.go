package tui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// An inboxPage shows the inbox beside the friends, and keeps both up to date.
type inboxPage struct {
	listsPage
	inbox   inboxPanel
	friends friendsPanel
	// What the inbox was last read for, and what the friends were.
	notice uint64
	me     *update.Me
	online int
}

// openInbox opens the page on the answer of inbox or of friends.
func (a *app) openInbox(result command.Result) {
	p := new(inboxPage)
	p.listsPage = *newListsPage("Inbox and friends", &p.inbox, &p.friends)
	a.open(p)
	if items, ok := result.(command.Inbox); ok {
		p.inbox.items, p.notice = items, a.lastNotice()
	} else {
		p.panels.bar.At = 1
		p.readInbox(a)
	}
}

func (a *app) lastNotice() uint64 {
	if n := len(a.now.Notices); n > 0 {
		return a.now.Notices[n-1].Seq
	}
	return 0
}

func (p *inboxPage) follow(a *app) {
	if p.notice != a.lastNotice() {
		p.readInbox(a)
	}
	if online := len(a.onlineOrder()); p.me != a.now.Me || p.online != online {
		p.me, p.online = a.now.Me, online
		fetch(a, "friends", func(all command.Friends) { p.friends.all = all })
	}
}

func (p *inboxPage) readInbox(a *app) {
	p.notice = a.lastNotice()
	fetch(a, "inbox", func(items command.Inbox) { p.inbox.items = items })
}

// An inboxPanel lists the player's items, the newest first.
type inboxPanel struct {
	items command.Inbox
	list  widget.List
}

func (p *inboxPanel) row(i int) command.Item { return p.items[len(p.items)-1-i] }

func (p *inboxPanel) weight() int       { return 3 }
func (p *inboxPanel) title(*app) string { return fmt.Sprintf("Inbox %d", len(p.items)) }

func (p *inboxPanel) verb(*app) string {
	if len(p.items) == 0 {
		return ""
	}
	return "open"
}

func (p *inboxPanel) input(a *app, key string) bool {
	moved := p.list.Move(key, len(p.items))
	if key == "enter" && len(p.items) > 0 {
		a.openItem(p.row(p.list.At))
		return true
	}
	return moved
}

func (p *inboxPanel) draw(_ *app, c *screen.Canvas, focused bool) {
	const wide = 48
	if len(p.items) == 0 {
		widget.Message(widget.Pad(c, 1), p.items.Answer().String(), screen.Faint)
	}
	p.list.Draw(c, len(p.items), focused, func(row *screen.Canvas, i int) {
		x := p.row(i)
		if w, _ := row.Size(); w >= wide {
			row = widget.Styled(" "+text.Ago(time.Since(x.At)), screen.Faint).Trail(row)
		}
		l := update.Line{Kind: update.News, Text: x.Text}
		if x.IsSpoken() {
			l.Kind, l.From, l.Guest = update.Said, x.From, x.Guest
		}
		spoken(l).Draw(row, 0, 0)
	})
}

// openItem shows the whole of an item, and what can be done about it.
func (a *app) openItem(x command.Item) {
	d := a.openDialog(text.Ago(time.Since(x.At)), screen.Magenta, x.Sentence)
	var items []widget.Item
	switch {
	case x.IsSpoken() && x.Room == "":
		items = append(items, widget.Item{Label: "Reply", Key: "r", Do: d.then(a, func() { a.writeTo(x.From) })})
	case x.IsChallenge() && x.From != "":
		items = append(items,
			widget.Item{Label: "Accept", Key: "y", Do: d.runs(a, "accept "+cmp.Or(x.Room, x.From))},
			widget.Item{Label: "Decline", Key: "n", Do: d.runs(a, "reject "+cmp.Or(x.Room, x.From))},
		)
	case x.Match != 0:
		items = append(items, widget.Item{Label: "View replay", Key: "v", Do: d.runs(a, fmt.Sprint("replay ", x.Match))})
	case x.Room != "":
		items = append(items, widget.Item{Label: "Go there", Key: "g", Do: d.runs(a, "join "+x.Room)})
	}
	if x.From != "" && !x.Guest {
		items = append(items, widget.Item{Label: "Profile of " + x.From, Key: "p", Do: d.runs(a, "profile "+x.From)})
	}
	if len(items) == 0 {
		items = append(items, d.dismiss(a, "Close", ""))
	}
	d.menu.Set(items...)
}

// A friendsPanel lists the player's friends, and then a way to find anyone else.
type friendsPanel struct {
	all  command.Friends
	list widget.List
}

func (p *friendsPanel) weight() int       { return 1 }
func (p *friendsPanel) title(*app) string { return fmt.Sprintf("Friends %d", len(p.all)) }
func (p *friendsPanel) verb(*app) string  { return "profile" }

func (p *friendsPanel) input(a *app, key string) bool {
	moved := p.list.Move(key, len(p.all)+1)
	switch {
	case key != "enter":
		return moved
	case p.list.At < len(p.all):
		a.run("profile " + p.all[p.list.At].Name)
	default:
		a.askText("Find a player", "They need not be online.", "Name", "", func(d *dialog, typed string) {
			if typed == "" { // Without a name, the command would show the player's own.
				d.problem = "type a name first"
				return
			}
			d.run(a, "profile "+typed)
		})
	}
	return true
}

func (p *friendsPanel) draw(_ *app, c *screen.Canvas, focused bool) {
	p.list.Draw(c, len(p.all)+1, focused, func(row *screen.Canvas, i int) {
		switch {
		case i == len(p.all):
			widget.Styled("Find a player…", screen.Plain).Draw(row, 0, 0)
		case p.all[i].Online:
			append(widget.Styled("● ", screen.Good), nameLine(p.all[i].Name, false)...).Draw(row, 0, 0)
		default:
			widget.Styled("○ "+p.all[i].Name, screen.Faint).Draw(row, 0, 0)
		}
	})
}

// missed returns the items of "since you left", without its heading.
func (a *app) missed() []update.Line {
	lines := slices.DeleteFunc(slices.Clone(a.now.Notices), func(l update.Line) bool { return l.Kind != update.Missed })
	return lines[min(1, len(lines)):]
}

// drawMissed draws "since you left" at the top of c, and returns the rest, or
// nil if too little is left for a panel.
func (a *app) drawMissed(c *screen.Canvas) (rest *screen.Canvas) {
	const border, leastPanel = 2, 4
	lines := a.missed()
	w, h := c.Size()
	rows := a.chatRows(lines, w-2*border, h)
	if len(rows) > h-border { // Then each has one row.
		rows = nil
		for _, l := range lines {
			rows = append(rows, spoken(l))
		}
	}
	if h-len(rows)-border >= leastPanel {
		c, rest = widget.CutTop(c, len(rows)+border)
	}
	inside := widget.Panel(c, "Since you left: i for your inbox", true)
	for y, row := range rows {
		row.Draw(widget.Pad(inside, 1), 0, y)
	}
	return rest
}
