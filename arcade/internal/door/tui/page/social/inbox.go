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
	items   command.Inbox
	friends command.Friends
	// What the inbox was last read for, and what the friends were.
	notice uint64
	me     *update.Me
	online int
}

// OpenInbox opens the page on the answer of inbox or of friends.
func OpenInbox(ui *page.Context, result command.Result) {
	p := new(inboxPage)
	p.ListsPage = parts.ListsPage{Title: "Inbox and friends", Panels: parts.NewPanels(p.inboxPanel, p.friendsPanel)}
	ui.Open(p)
	if items, ok := result.(command.Inbox); ok {
		p.items, p.notice = items, lastNotice(ui)
	} else {
		p.At = 1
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
		page.Fetch(ui, command.ShowFriends(), func(all command.Friends) { p.friends = all })
	}
}

func (p *inboxPage) readInbox(ui *page.Context) {
	p.notice = lastNotice(ui)
	page.Fetch(ui, command.ShowInbox(), func(items command.Inbox) { p.items = items })
}

// inboxPanel lists the player's items, the newest first.
func (p *inboxPage) inboxPanel(ui *page.Context, _ *widget.List) parts.Panel {
	const wide = 48
	n := len(p.items)
	list := parts.Panel{Title: fmt.Sprintf("Inbox %d", n), Weight: 3, Rows: n}
	if n == 0 {
		list.Empty = p.items.Answer().String()
	} else {
		list.Verb, list.Open = "open", func(i int) { openItem(ui, p.items[n-1-i]) }
	}
	list.Row = func(row *screen.Canvas, i int) {
		x := p.items[n-1-i]
		if w, _ := row.Size(); w >= wide {
			row = widget.Styled(" "+text.Ago(time.Since(x.At)), screen.Faint).Trail(row)
		}
		l := update.Line{Kind: update.News, Text: x.Text}
		if x.IsSpoken() {
			l.Kind, l.From, l.Guest, l.Program = update.Said, x.From, x.Guest, x.Program
		}
		parts.Spoken(l).Draw(row, 0, 0)
	}
	return list
}

// openItem shows the whole of an item, and what can be done about it.
func openItem(ui *page.Context, x command.Item) {
	d := ui.OpenDialog(text.Ago(time.Since(x.At)), screen.Magenta, x.Sentence)
	switch {
	case x.IsSpoken() && x.Room == "":
		d.Offer("Reply", "r", func() { ui.WriteTo(x.From) })
	case x.IsChallenge() && x.From != "":
		d.OfferCommand("Accept", "y", command.Accept(cmp.Or(x.Room, x.From)))
		d.OfferCommand("Decline", "n", command.Reject(cmp.Or(x.Room, x.From)))
	case x.Match != 0:
		d.OfferCommand("View replay", "v", command.ShowReplay(x.Match))
	case x.Room != "":
		d.OfferCommand("Go there", "g", command.Join(x.Room, nil))
	}
	if x.From != "" && !x.Guest {
		d.OfferCommand("Profile of "+x.From, "p", command.ShowPlayer(x.From))
	}
	if d.Menu.Len() == 0 {
		d.Offer("Close", "", nil)
	}
}

// friendsPanel lists the player's friends, and then a way to find anyone else.
func (p *inboxPage) friendsPanel(ui *page.Context, _ *widget.List) parts.Panel {
	all := p.friends
	list := parts.Panel{Title: fmt.Sprintf("Friends %d", len(all)), Weight: 1, Rows: len(all) + 1, Verb: "profile"}
	list.Open = func(i int) {
		if i < len(all) {
			ui.Run(command.ShowPlayer(all[i].Name))
			return
		}
		ui.AskText("Find a player", "They need not be online.", "Name", "", func(d *page.Dialog, typed string) {
			if strings.TrimSpace(typed) == "" {
				d.Problem = "type a name first"
				return
			}
			d.Run(command.ShowPlayer(typed))
		})
	}
	list.Row = func(row *screen.Canvas, i int) {
		switch {
		case i == len(all):
			widget.Styled("Find a player…", screen.Plain).Draw(row, 0, 0)
		case all[i].Online:
			append(widget.Styled("● ", screen.Good), widget.NameLine(all[i].Name, false)...).Draw(row, 0, 0)
		default:
			widget.Styled("○ "+all[i].Name, screen.Faint).Draw(row, 0, 0)
		}
	}
	return list
}
