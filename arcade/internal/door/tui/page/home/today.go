package home

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A today is the list at the top of the lobby: what is the player's, and what is on.
type today struct {
	// dailies is the part that comes from the disk, and until when it must be read again.
	dailies  []daily.Progress
	until    time.Time
	newsRead bool
	// at is the id of the entry at the cursor, so that Enter never goes to one that has taken its place.
	at string
}

// An entry is a row of that list.
type entry struct {
	id, label string
	colour    screen.Color
	text      string
	remarks   []string
	key       string // That does the same from anywhere in the lobby, if any.
	open      func()
}

// refresh reads the dailies again if that is due.
func (t *today) refresh(ui *page.Context) {
	if time.Now().Before(t.until) {
		return
	}
	var until time.Time
	page.Await(ui, func() (dailies []daily.Progress, err error) {
		dailies, until, err = ui.Env.Session.Dailies().Progress()
		return dailies, err
	}, func(dailies []daily.Progress, _ error) { t.take(dailies, until) }) // If it failed, none is shown.
}

// take keeps the dailies for at least a second. Keys wait while they are read, so
// to read them again at once would freeze the screen.
func (t *today) take(dailies []daily.Progress, until time.Time) {
	t.dailies, t.until = dailies, time.Now().Add(max(time.Second, time.Until(until)))
}

func (t *today) toPlay(gameID string) bool {
	return slices.ContainsFunc(t.dailies, func(p daily.Progress) bool { return p.Game == gameID && !p.Played })
}

var topics = map[command.Topic]entry{
	command.TopicChallenge:  {colour: screen.Yellow, key: "!"},
	command.TopicTurn:       {colour: screen.Green, key: "y"},
	command.TopicParty:      {colour: screen.Magenta},
	command.TopicTournament: {colour: screen.Violet, key: "o"},
	command.TopicStreak:     {colour: screen.Orange, key: "d"},
	command.TopicDaily:      {colour: screen.Blue, key: "d"},
}

// entries returns the headlines and the player's news. The first of each label
// comes ahead of any second, so that many of one kind never hide another.
func (t *today) entries(ui *page.Context) []entry {
	answer := ui.Env.Today(t.dailies)
	var all []entry
	for _, h := range answer.Headlines() {
		e := topics[h.Topic]
		e.id, e.label, e.text, e.remarks, e.open = h.Command, string(h.Topic), h.Text, h.Remarks, runs(ui, h.Command)
		switch h.Topic {
		case command.TopicChallenge:
			e.open = func() { parts.OpenChallenge(ui, ui.Now.Me.Challenges[0]) }
		case command.TopicStreak:
			e.id = h.Text
		default:
		}
		all = append(all, e)
	}
	for _, c := range answer.Contests {
		if left := max(time.Until(c.Starts), time.Until(c.Ends)); left > 0 {
			ui.RedrawIn(max(time.Minute, left/100))
		}
	}
	beforeDaily := len(all)
	if beforeDaily > 0 && all[beforeDaily-1].label == string(command.TopicDaily) {
		beforeDaily--
	}
	all = slices.Insert(all, beforeDaily, t.news(ui)...)

	var firsts, seconds []entry
	for _, e := range all {
		if slices.ContainsFunc(firsts, func(first entry) bool { return first.label == e.label }) {
			seconds = append(seconds, e)
		} else {
			firsts = append(firsts, e)
		}
	}
	return append(firsts, seconds...)
}

// news returns what has happened since the player left, the latest first.
func (t *today) news(ui *page.Context) (all []entry) {
	if t.newsRead {
		return nil
	}
	for _, l := range slices.Backward(parts.Missed(ui)) {
		if l.Item != "" && l.Room == "" { // Turns and challenges have headlines.
			all = append(all, entry{id: fmt.Sprint(l.Seq), label: "inbox", colour: screen.Cyan, text: l.Text, key: "i", open: ui.Runs(command.ShowInbox())})
		}
	}
	return all
}

// motdEntry is for a message of the day that is too long to go with the greeting.
func motdEntry(ui *page.Context) entry {
	return entry{id: "motd", label: "notice", colour: screen.Grey, text: ui.Motd, open: func() {
		ui.OpenDialog(ui.Name, screen.Magenta, ui.Motd).Offer("Close", "", nil)
	}}
}

const chatEntry = "chat"

// fillUp adds entries until there are n: a match to watch, the latest chat, rooms with a
// free seat, and an invitation.
func fillUp(ui *page.Context, all []entry, x *roomIndex, n int) []entry {
	live := x.live[everyGame]
	if live != nil && len(all) < n {
		all = append(all, entry{
			id: "watch " + live.Name, label: "live", colour: screen.Red, key: watchKey,
			text: "Watch " + roomWords(ui, live), remarks: []string{players(live)}, open: ui.Runs(command.Watch(live.Name)),
		})
	}
	if said := parts.LastHeard(ui, ui.Now.Lobby.Chat); said != nil && len(all) < n {
		e := entry{id: chatEntry, label: "chat", colour: screen.Grey, key: chatKey, open: func() { parts.OpenChat(ui) }}
		for _, span := range said {
			e.text += span.Text
		}
		all = append(all, e)
	}
	for _, r := range x.free[everyGame] {
		if len(all) >= n {
			return all
		}
		if r != live && mayTake(ui.Now.Me, r) {
			all = append(all, entry{
				id: "join " + r.Name, label: "free seat", colour: screen.Green,
				text: "Join " + roomWords(ui, r), remarks: []string{players(r)}, open: func() { openJoin(ui, r) },
			})
		}
	}
	if len(all) < n {
		all = append(all, entry{
			id: "invite", label: "friends", colour: screen.Magenta,
			text: "Bring a friend", remarks: []string{wayIn(ui)}, open: runs(ui, "invite"),
		})
	}
	return all
}

// mayTake reports whether a free seat is for the player. That of an offer is not for a guest, or for whoever made it.
func mayTake(me *update.Me, r *update.Listing) bool {
	return !r.OverDays || !me.Guest && !slices.Contains(r.Names, me.Name)
}

// wayIn returns how a friend gets here the way that the player did.
func wayIn(ui *page.Context) string {
	if ui.Env.Address.InBrowser {
		return ui.Env.Address.Link("")
	}
	return ui.Env.Address.Line("")
}

func (t *today) index(entries []entry) int {
	return slices.IndexFunc(entries, func(e entry) bool { return e.id == t.at })
}

// input reports whether the key was for the list.
func (t *today) input(key string, entries []entry) bool {
	switch i := t.index(entries); {
	case key == "enter" && i >= 0:
		entries[i].open()
	case key == "up" && len(entries) > 0:
		t.at = entries[max(0, i-1)].id
	case key == "down" && i+1 < len(entries):
		t.at = entries[i+1].id
	default:
		return false
	}
	return true
}

// heights returns the rows of each entry. In a narrow window spare rows make taller
// targets, first of those whose remarks would not fit beside them.
func heights(entries []entry, l layout) (rows []int, total int) {
	rows, total = slices.Repeat([]int{1}, len(entries)), len(entries)
	for _, remarked := range []bool{true, false} {
		for i, e := range entries {
			if l.narrow && total < l.today.Dy() && (len(e.remarks) > 0) == remarked {
				rows[i], total = 2, total+1
			}
		}
	}
	return rows, total
}

func (t *today) draw(c *screen.Canvas, l layout, entries []entry, focused bool) {
	c = widget.Column(c, screen.TableWidth)
	w, h := c.Size()
	rows, total := heights(entries, l)
	at, shown := t.index(entries), min(len(entries), h)
	top := max(0, at-shown+1)
	if shown > 0 && shown < len(entries) {
		widget.Scrolling(c, func(by int) { t.at = entries[max(0, min(top+by, len(entries)-shown))+shown-1].id })
	}
	choose := widget.Action(func(i int) { t.at = entries[i].id })
	for i, y := top, max(0, h-total)/2; i < min(top+shown, len(entries)); i, y = i+1, y+rows[i] {
		e, area := entries[i], c.Sub(0, y, w, rows[i])
		area.MarkAs(screen.Region{Owner: choose, ID: i, Key: "enter"})
		if below := len(entries) - 1 - i; below > 0 && y == h-1 {
			e.key = fmt.Sprint("+", below, "▾")
		}
		e.draw(area, l.narrow, focused && i == at)
	}
}

func (e entry) draw(c *screen.Canvas, narrow, lit bool) {
	const labelWidth = 12
	line, style := widget.Styled(" ", screen.Plain), screen.Strong
	if lit {
		line, style = widget.Styled("▸", screen.Accent), screen.Selected
	}
	if narrow {
		line = line.Add("▌", screen.Style{Fg: e.colour})
	} else {
		before := (labelWidth - len(e.label)) / 2
		line = line.Add(fmt.Sprintf("%*s%-*s", before, "", labelWidth-before, strings.ToUpper(e.label)), widget.Chip(e.colour)).Add(" ", screen.Plain)
	}
	if e.key != "" {
		c = widget.Styled(" "+e.key+" ", screen.KeyName).Trail(c)
	}
	w, h := c.Size()
	if h > 1 {
		under := widget.Styled(" ▌", screen.Style{Fg: e.colour})
		under.Add(cmp.Or(strings.Join(e.remarks, " · "), e.label), screen.Faint).Draw(c, 0, 1)
		e.remarks = nil
	}
	line = line.Add(e.text, style)
	for _, remark := range e.remarks {
		line = line.Add(" · "+remark, screen.Faint)
	}
	line.Shorten(w).Draw(c, 0, 0)
}
