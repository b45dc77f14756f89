// Package social is the inbox, the friends and other players' profiles.
package social

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// An inboxPage shows the inbox beside the friends, and keeps both up to date.
type inboxPage struct {
	parts.ListsPage
	inbox   inboxPanel
	friends friendsPanel
	// What the inbox was last read for, and what the friends were.
	notice uint64
	me     *update.Me
	online int
}

// OpenInbox opens the page on the answer of inbox or of friends.
func OpenInbox(ui *page.Context, result command.Result) {
	p := new(inboxPage)
	p.ListsPage = *parts.NewListsPage("Inbox and friends", &p.inbox, &p.friends)
	ui.Open(p)
	if items, ok := result.(command.Inbox); ok {
		p.inbox.items, p.notice = items, lastNotice(ui)
	} else {
		p.Panels.Bar.At = 1
		p.readInbox(ui)
	}
}

func lastNotice(ui *page.Context) uint64 {
	if n := len(ui.Now.Notices); n > 0 {
		return ui.Now.Notices[n-1].Seq
	}
	return 0
}

func (p *inboxPage) Follow(ui *page.Context) {
	if p.notice != lastNotice(ui) {
		p.readInbox(ui)
	}
	if online := len(parts.OnlineOrder(ui)); p.me != ui.Now.Me || p.online != online {
		p.me, p.online = ui.Now.Me, online
		page.Fetch(ui, command.ShowFriends(), func(all command.Friends) { p.friends.all = all })
	}
}

func (p *inboxPage) readInbox(ui *page.Context) {
	p.notice = lastNotice(ui)
	page.Fetch(ui, command.ShowInbox(), func(items command.Inbox) { p.inbox.items = items })
}

// An inboxPanel lists the player's items, the newest first.
type inboxPanel struct {
	items command.Inbox
	list  widget.List
}

func (p *inboxPanel) row(i int) command.Item { return p.items[len(p.items)-1-i] }

func (p *inboxPanel) Weight() int { return 3 }

func (p *inboxPanel) Title(*page.Context) string { return fmt.Sprintf("Inbox %d", len(p.items)) }

func (p *inboxPanel) Verb(*page.Context) string {
	if len(p.items) == 0 {
		return ""
	}
	return "open"
}

func (p *inboxPanel) Input(ui *page.Context, key string) bool {
	return p.list.Press(key, len(p.items), func(i int) { openItem(ui, p.row(i)) })
}

func (p *inboxPanel) Draw(_ *page.Context, c *screen.Canvas, focused bool) {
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
		parts.Spoken(l).Draw(row, 0, 0)
	})
}

// openItem shows the whole of an item, and what can be done about it.
func openItem(ui *page.Context, x command.Item) {
	d := ui.OpenDialog(text.Ago(time.Since(x.At)), screen.Magenta, x.Sentence)
	var items []widget.Item
	switch {
	case x.IsSpoken() && x.Room == "":
		items = append(items, widget.Item{Label: "Reply", Key: "r", Do: d.Then(func() { ui.WriteTo(x.From) })})
	case x.IsChallenge() && x.From != "":
		items = append(items,
			widget.Item{Label: "Accept", Key: "y", Do: d.Runs(command.Accept(cmp.Or(x.Room, x.From)))},
			widget.Item{Label: "Decline", Key: "n", Do: d.Runs(command.Reject(cmp.Or(x.Room, x.From)))},
		)
	case x.Match != 0:
		items = append(items, widget.Item{Label: "View replay", Key: "v", Do: d.Runs(command.ShowReplay(x.Match))})
	case x.Room != "":
		items = append(items, widget.Item{Label: "Go there", Key: "g", Do: d.Runs(command.Join(x.Room, nil))})
	}
	if x.From != "" && !x.Guest {
		items = append(items, widget.Item{Label: "Profile of " + x.From, Key: "p", Do: d.Runs(command.ShowPlayer(x.From))})
	}
	if len(items) == 0 {
		items = append(items, d.Dismiss("Close", ""))
	}
	d.Menu.Set(items...)
}

// A friendsPanel lists the player's friends, and then a way to find anyone else.
type friendsPanel struct {
	all  command.Friends
	list widget.List
}

func (p *friendsPanel) Weight() int { return 1 }

func (p *friendsPanel) Title(*page.Context) string { return fmt.Sprintf("Friends %d", len(p.all)) }

func (p *friendsPanel) Verb(*page.Context) string { return "profile" }

func (p *friendsPanel) Input(ui *page.Context, key string) bool {
	return p.list.Press(key, len(p.all)+1, func(i int) {
		if i < len(p.all) {
			ui.Run(command.ShowPlayer(p.all[i].Name))
			return
		}
		ui.AskText("Find a player", "They need not be online.", "Name", "", func(d *page.Dialog, typed string) {
			if strings.TrimSpace(typed) == "" {
				d.Problem = "type a name first"
				return
			}
			d.Run(command.ShowPlayer(typed))
		})
	})
}

func (p *friendsPanel) Draw(_ *page.Context, c *screen.Canvas, focused bool) {
	p.list.Draw(c, len(p.all)+1, focused, func(row *screen.Canvas, i int) {
		switch {
		case i == len(p.all):
			widget.Styled("Find a player…", screen.Plain).Draw(row, 0, 0)
		case p.all[i].Online:
			append(widget.Styled("● ", screen.Good), widget.NameLine(p.all[i].Name, false)...).Draw(row, 0, 0)
		default:
			widget.Styled("○ "+p.all[i].Name, screen.Faint).Draw(row, 0, 0)
		}
	})
}
