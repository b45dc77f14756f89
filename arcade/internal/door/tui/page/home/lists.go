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

// A roomsPanel lists public rooms to join or watch.
type roomsPanel struct {
	indexes *RoomIndexes
	game    string
	kind    roomKind
	list    widget.List
}

func (p *roomsPanel) rooms(ui *page.Context) (free, full []*update.Listing) {
	x := p.indexes.index(ui.Now.Lobby.Rooms)
	if p.kind != fullRooms {
		free = x.free[p.game]
	}
	if p.kind != freeRooms {
		full = x.full[p.game]
	}
	return free, full
}

func nth(free, full []*update.Listing, i int) *update.Listing {
	if i < len(free) {
		return free[i]
	}
	return full[i-len(free)]
}

func (p *roomsPanel) Weight() int { return 3 }

func (p *roomsPanel) Title(ui *page.Context) string {
	switch free, full := p.rooms(ui); p.kind {
	case freeRooms:
		return fmt.Sprintf("Free rooms %d", len(free))
	case fullRooms:
		return fmt.Sprintf("Full rooms %d", len(full))
	default:
		return fmt.Sprintf("Rooms: %d free, %d full", len(free), len(full))
	}
}

func (p *roomsPanel) Verb(ui *page.Context) string {
	switch free, full := p.rooms(ui); {
	case p.list.At < len(free):
		return "join or watch"
	case len(free)+len(full) > 0:
		return "watch"
	}
	return ""
}

func (p *roomsPanel) Input(ui *page.Context, key string) bool {
	free, full := p.rooms(ui)
	return p.list.Press(key, len(free)+len(full), func(i int) { openJoin(ui, nth(free, full, i)) })
}

func (p *roomsPanel) Draw(ui *page.Context, c *screen.Canvas, focused bool) {
	free, full := p.rooms(ui)
	if len(free)+len(full) == 0 {
		advice := "No rooms yet. Play, or press c to create one."
		if p.kind == fullRooms {
			advice = "Matches to watch will show here."
		}
		widget.Message(widget.Pad(c, 1), advice, screen.Faint)
	}
	p.list.Draw(c, len(free)+len(full), focused, func(row *screen.Canvas, i int) {
		r := nth(free, full, i)
		cab := ui.Cabinet(r.Game)
		state := widget.Styled(" full", screen.Faint)
		switch {
		case r.Open && r.OverDays:
			state = widget.Styled(" "+r.Options["days"]+"d/move", screen.Good)
		case r.Open && r.Seats > 99:
			state = widget.Styled(fmt.Sprintf(" %d in", r.Seated), screen.Good)
		case r.Open:
			state = widget.Styled(fmt.Sprintf(" %d/%d", r.Seated, r.Seats), screen.Good)
		case r.Phase == update.Playing:
			state = widget.Styled(" ● live", widget.Tint(screen.Orange))
		}
		row, _ = widget.CutLeft(row, state.Right(row, 0))
		l := widget.Styled(r.Name, widget.Tint(cab.Accent))
		if p.game == everyGame && !r.Quick { // A quick room is named after its game.
			l = l.Add(" "+cab.Game.Title, screen.Plain)
		}
		if r.Quick { // Nobody chose its name, so its options say what it is.
			if options := parts.Unusual(cab.Game, r.Options); options != "" {
				l = l.Add(" "+options, screen.Plain)
			}
		}
		w, _ := row.Size()
		for _, name := range r.Programs.LabelAll(r.Names) {
			if l.Width()+1+screen.Width(name) > w { // Half a name says nothing.
				break
			}
			l = l.Add(" "+name, screen.Faint)
		}
		l.Draw(row, 0, 0)
	})
}

// A peoplePanel lists who is online.
type peoplePanel struct {
	// game is what a challenge proposes first.
	game string
	list widget.List
}

func (p *peoplePanel) Weight() int { return 2 }

func (p *peoplePanel) Title(ui *page.Context) string {
	return fmt.Sprintf("Online %d", len(ui.Now.Lobby.People))
}

func (p *peoplePanel) Verb(*page.Context) string { return "challenge and more" }

func (p *peoplePanel) Input(ui *page.Context, key string) bool {
	people := ui.Now.Lobby.People
	return p.list.Press(key, len(people), func(i int) { openPerson(ui, people[parts.OnlineOrder(ui).Index(i)], p.game) })
}

func (p *peoplePanel) Draw(ui *page.Context, c *screen.Canvas, focused bool) {
	const wide = 48
	people, friends := ui.Now.Lobby.People, parts.OnlineOrder(ui)
	w, _ := c.Size()
	p.list.Draw(c, len(people), focused, func(row *screen.Canvas, i int) {
		person := people[friends.Index(i)]
		name := widget.PlayerLine(person.Name, person.Guest, person.Program)
		if i < len(friends) {
			name = append(widget.Styled("★ ", screen.Warning), name...)
		}
		var where widget.Line
		if cab := ui.Cabinet(person.Game); w >= wide {
			where = widget.Styled(whereabouts(ui, person), screen.Faint)
		} else if cab != nil {
			where = widget.Styled(cab.Game.Title, screen.Style{Fg: cab.Accent})
		}
		if name.Draw(row, 0, 0)+where.Width() < w-2 {
			where.Right(row, 0)
		}
	})
	if len(people) == 1 {
		_, rest := widget.CutTop(widget.Pad(c, 1), 1)
		widget.Message(rest, "Only you, but the bots are keen.", screen.Faint)
	}
}

// A chatPanel shows the latest of the lobby's chat.
type chatPanel struct{}

func (chatPanel) Weight() int { return 3 }

func (chatPanel) Title(*page.Context) string { return "Chat" }

func (chatPanel) Verb(*page.Context) string { return "read back" }

func (chatPanel) Input(ui *page.Context, key string) bool {
	if key == "enter" {
		parts.OpenChat(ui)
	}
	return key == "enter"
}

func (chatPanel) Draw(ui *page.Context, c *screen.Canvas, _ bool) {
	parts.DrawLines(ui, c, ui.Now.Lobby.Chat, parts.NoChat)
}

// RoomsPage returns the live list of rooms.
func (p *Lobby) RoomsPage() page.Page {
	return parts.NewListsPage("Rooms", &roomsPanel{indexes: p.rooms, kind: freeRooms}, &roomsPanel{indexes: p.rooms, kind: fullRooms})
}

// PeoplePage returns the live list of who is online.
func PeoplePage() page.Page { return parts.NewListsPage("Who is online", new(peoplePanel)) }
