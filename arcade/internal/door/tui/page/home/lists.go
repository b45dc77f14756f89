package home

import (
	"fmt"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A roomKind is which rooms a panel lists.
type roomKind int

const (
	allRooms roomKind = iota // The free, then the full.
	freeRooms
	fullRooms
)

// rooms lists a game's public rooms, to join or watch.
func (s *Shared) rooms(game string, kind roomKind) parts.Source {
	return func(ui *page.Context, cursor *widget.List) parts.Panel {
		x := s.index(ui)
		free, full := x.free[game], x.full[game]
		p := parts.Panel{Weight: 3, Empty: "No rooms yet. Pick a game to open one."}
		if game != everyGame {
			p.Empty = "No rooms yet. Yours can be the first."
		}
		switch kind {
		case allRooms:
			if p.Title = fmt.Sprintf("Rooms: %d free, %d full", len(free), len(full)); game == everyGame {
				p.Title = roomsTitle(ui)
			}
		case freeRooms:
			full, p.Title = nil, fmt.Sprintf("Free rooms %d", len(free))
		case fullRooms:
			free, p.Title, p.Empty = nil, fmt.Sprintf("Full rooms %d", len(full)), "Matches to watch will show here."
		}
		if p.Rows = len(free) + len(full); cursor.At < len(free) {
			p.Verb = "join or watch"
		} else if p.Rows > 0 {
			p.Verb = "watch"
		}
		p.Row = func(row *screen.Canvas, i int) { drawRoom(ui, row, nth(free, full, i)) }
		p.Open = func(i int) { openJoin(ui, nth(free, full, i)) }
		return p
	}
}

func nth(free, full []*update.Listing, i int) *update.Listing {
	if i < len(free) {
		return free[i]
	}
	return full[i-len(free)]
}

func drawRoom(ui *page.Context, row *screen.Canvas, r *update.Listing) {
	state := widget.Styled(" full", screen.Faint)
	switch {
	case r.Open && r.Seats > 99:
		state = widget.Styled(fmt.Sprintf(" %d in", r.Seated), screen.Good)
	case r.Open:
		state = widget.Styled(fmt.Sprintf(" %d/%d", r.Seated, r.Seats), screen.Good)
	case r.Phase == update.Playing:
		state = widget.Styled(" ● live", widget.Tint(screen.Orange))
	}
	row = state.Trail(row)
	l := widget.Styled(roomWords(ui, r), widget.Tint(ui.Cabinet(r.Game).Accent))
	w, _ := row.Size()
	for _, name := range r.Programs.LabelAll(r.Names) {
		if l.Width()+1+screen.Width(name) > w { // Half a name says nothing.
			break
		}
		l = l.Add(" "+name, screen.Faint)
	}
	l.Draw(row, 0, 0)
}

// online lists who is online. A challenge proposes the given game first.
func online(game string) parts.Source {
	return func(ui *page.Context, _ *widget.List) parts.Panel {
		people, friends := ui.Now.Lobby.People, parts.OnlineOrder(ui)
		p := parts.Panel{Title: onlineTitle(ui), Weight: 2, Rows: len(people)}
		p.Row = func(row *screen.Canvas, i int) { drawPerson(ui, row, people[friends.Index(i)], i < len(friends)) }
		if len(people) > 0 {
			p.Verb, p.Open = "challenge and more", func(i int) { openPerson(ui, people[friends.Index(i)], game) }
		}
		if len(people) == 1 {
			p.Extra = func(c *screen.Canvas) {
				_, rest := widget.CutTop(widget.Pad(c, 1), 1)
				widget.Message(rest, "Only you, but the bots are keen.", screen.Faint)
			}
		}
		return p
	}
}

func drawPerson(ui *page.Context, row *screen.Canvas, person update.Person, friend bool) {
	const wide = 46
	w, _ := row.Size()
	name := widget.PlayerLine(person.Name, person.Guest, person.Program)
	if friend {
		name = append(widget.Styled("★ ", screen.Warning), name...)
	}
	var where widget.Line
	if cab := ui.Cabinet(person.Game); w >= wide {
		where = widget.Styled(whereabouts(ui, person), screen.Faint)
	} else if cab != nil {
		where = widget.Styled(cab.Game.Title, screen.Style{Fg: cab.Accent})
	}
	if name.Draw(row, 0, 0)+where.Width() < w {
		where.Right(row, 0)
	}
}

// chat shows the latest of the lobby's chat.
func chat(ui *page.Context, _ *widget.List) parts.Panel {
	return parts.Panel{
		Title: "Chat", Weight: 3, Verb: "read back", Open: func(int) { parts.OpenChat(ui) },
		Extra: func(c *screen.Canvas) { parts.DrawLines(ui, c, ui.Now.Lobby.Chat, parts.NoChat) },
	}
}

// drawChat draws the latest of the chat and the news.
func drawChat(ui *page.Context, c *screen.Canvas) {
	_, h := c.Size()
	c.MarkKey(chatKey)
	inside, lines := widget.Panel(c, "Chat and news", false), latest(ui, h)
	parts.DrawLines(ui, inside, lines, parts.NoChat)
	if w, rows := inside.Size(); len(lines) == 0 && rows >= 10 {
		inside.Centre(rows/2+2, "A friend gets here with", screen.Faint)
		for y, l := range widget.Copyable(wayIn(ui), screen.Strong, w) {
			l.Centre(inside, rows/2+3+y)
		}
	}
}

// drawLists draws the rooms, if there are any, the people and the chat: side by side
// in a wide space, and else each above the next, as tall as it needs to be.
func (p *Lobby) drawLists(ui *page.Context, c *screen.Canvas) {
	const border, chatRows = 2, 5
	w, h := c.Size()
	for _, list := range []struct {
		source parts.Source
		key    string
	}{{p.shared.rooms(everyGame, allRooms), roomsKey}, {online(everyGame), onlineKey}} {
		var area *screen.Canvas
		panel := list.source(ui, new(widget.List))
		switch rows := min(panel.Rows+border, (h-chatRows)/2); {
		case panel.Rows == 0:
			continue
		case w >= page.RoomyWidth:
			area, c = widget.CutLeft(c, w*panel.Weight/8)
		case rows > border:
			area, c = widget.CutTop(c, rows)
		default:
			continue
		}
		area.MarkKey(list.key)
		inside := widget.Pad(widget.Panel(area, panel.Title, false), 1)
		columns, rows := inside.Size()
		for i := range min(rows, panel.Rows) {
			row := inside.Sub(0, i, columns, 1)
			row.MarkAs(screen.Region{Owner: widget.Action(panel.Open), ID: i})
			panel.Row(row, i)
		}
	}
	drawChat(ui, c)
}

// RoomsPage returns the live list of rooms.
func (s *Shared) RoomsPage() page.Page {
	return &parts.ListsPage{Title: "Rooms", Panels: parts.NewPanels(s.rooms(everyGame, freeRooms), s.rooms(everyGame, fullRooms))}
}

// PeoplePage returns the live list of who is online.
func PeoplePage() page.Page {
	return &parts.ListsPage{Title: "Who is online", Panels: parts.NewPanels(online(everyGame))}
}
