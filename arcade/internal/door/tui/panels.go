package tui

import (
	"fmt"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A panel is a live list of the lobby.
type panel interface {
	title(a *app) string
	// weight is the panel's share of the width.
	weight() int
	draw(a *app, c *screen.Canvas, focused bool)
	input(a *app, key string) bool
	// verb says what Enter does, if anything.
	verb(a *app) string
}

// panels shows panels side by side, or in a narrow window one at a time.
type panels struct {
	all []panel
	bar widget.Bar
}

func (ps *panels) input(a *app, in widget.Input) bool {
	return ps.all[ps.bar.At].input(a, in.Key) || ps.bar.Move(in.Key, len(ps.all))
}

func (ps *panels) hints(a *app) []screen.Hint {
	move := screen.Hint{Key: "←↑↓→", Does: "move"}
	if verb := ps.all[ps.bar.At].verb(a); verb != "" {
		return []screen.Hint{{Key: "enter", Does: verb}, move}
	}
	return []screen.Hint{move}
}

func (ps *panels) draw(a *app, c *screen.Canvas, focused bool) {
	w, h := c.Size()
	if h < fewestPanelRows && !focused {
		ps.drawFolded(a, c)
		return
	}
	if w < roomyWidth && len(ps.all) > 1 {
		p := ps.all[ps.bar.At]
		p.draw(a, widget.Panel(c, "‹ "+p.title(a)+" ›", focused), focused)
		return
	}
	shares := 0
	for _, p := range ps.all {
		shares += p.weight()
	}
	for i, p := range ps.all {
		w, _ = c.Size()
		var part *screen.Canvas
		part, c = widget.CutLeft(c, w*p.weight()/shares)
		shares -= p.weight()
		lit := focused && i == ps.bar.At
		p.draw(a, widget.Panel(part, p.title(a), lit), lit)
	}
}

// fewestPanelRows is the height of a panel that is worth its border.
const fewestPanelRows = 4

// drawFolded stands in for the panels with their titles and the latest chat.
func (ps *panels) drawFolded(a *app, c *screen.Canvas) {
	w, h := c.Size()
	var titles widget.Line
	for _, p := range ps.all {
		title := p.title(a)
		if titles != nil {
			title = " · " + title
		}
		if titles.Width()+screen.Width(title) <= w {
			titles = titles.Add(title, screen.Faint)
		}
	}
	titles.Centre(c, max(0, h-2))
	if h > 1 {
		a.lastHeard(a.now.Lobby.Chat).Centre(c, h-1)
	}
}

// A listsPage gives panels the whole window.
type listsPage struct {
	title  string
	panels panels
}

func newListsPage(title string, all ...panel) *listsPage {
	return &listsPage{title: title, panels: panels{all: all}}
}

func (p *listsPage) input(a *app, in widget.Input) bool { return p.panels.input(a, in) }

func (p *listsPage) hints(a *app) []screen.Hint {
	return append(p.panels.hints(a), hintCommand, hintBack)
}

func (p *listsPage) draw(a *app, c *screen.Canvas) {
	p.panels.draw(a, a.frame(c, screen.TableWidth, heading(p.title, screen.Magenta)), true)
}

// A roomKind is which rooms a panel lists.
type roomKind int

const (
	allRooms roomKind = iota // The free, then the full.
	freeRooms
	fullRooms
)

// A roomsPanel lists public rooms to join or watch.
type roomsPanel struct {
	game string
	kind roomKind
	list widget.List
}

func (p *roomsPanel) rooms(a *app) (free, full []*update.Listing) {
	x := a.index(a.now.Lobby.Rooms)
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

func (p *roomsPanel) weight() int { return 3 }

func (p *roomsPanel) title(a *app) string {
	switch free, full := p.rooms(a); p.kind {
	case freeRooms:
		return fmt.Sprintf("Free rooms %d", len(free))
	case fullRooms:
		return fmt.Sprintf("Full rooms %d", len(full))
	default:
		return fmt.Sprintf("Rooms: %d free, %d full", len(free), len(full))
	}
}

func (p *roomsPanel) verb(a *app) string {
	switch free, full := p.rooms(a); {
	case p.list.At < len(free):
		return "join or watch"
	case len(free)+len(full) > 0:
		return "watch"
	}
	return ""
}

func (p *roomsPanel) input(a *app, key string) bool {
	free, full := p.rooms(a)
	n := len(free) + len(full)
	moved := p.list.Move(key, n)
	if key == "enter" && n > 0 {
		a.openJoin(nth(free, full, p.list.At))
		return true
	}
	return moved
}

func (p *roomsPanel) draw(a *app, c *screen.Canvas, focused bool) {
	free, full := p.rooms(a)
	if len(free)+len(full) == 0 {
		advice := "No rooms yet. Play, or press c to create one."
		if p.kind == fullRooms {
			advice = "Matches to watch will show here."
		}
		widget.Message(widget.Pad(c, 1), advice, screen.Faint)
	}
	p.list.Draw(c, len(free)+len(full), focused, func(row *screen.Canvas, i int) {
		r := nth(free, full, i)
		cab := a.cabinet(r.Game)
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
			if options := unusual(cab.Game, r.Options); options != "" {
				l = l.Add(" "+options, screen.Plain)
			}
		}
		w, _ := row.Size()
		for _, name := range command.LabelledAll(r.Names, r.Programs) {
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

func (p *peoplePanel) weight() int         { return 2 }
func (p *peoplePanel) title(a *app) string { return fmt.Sprintf("Online %d", len(a.now.Lobby.People)) }
func (p *peoplePanel) verb(*app) string    { return "challenge and more" }

func (p *peoplePanel) input(a *app, key string) bool {
	people := a.now.Lobby.People
	moved := p.list.Move(key, len(people))
	if key == "enter" && len(people) > 0 {
		a.openPerson(people[a.onlineOrder().index(p.list.At)], p.game)
		return true
	}
	return moved
}

func (p *peoplePanel) draw(a *app, c *screen.Canvas, focused bool) {
	const wide = 48
	people, friends := a.now.Lobby.People, a.onlineOrder()
	w, _ := c.Size()
	p.list.Draw(c, len(people), focused, func(row *screen.Canvas, i int) {
		person := people[friends.index(i)]
		name := playerLine(person.Name, person.Guest, person.Program)
		if i < len(friends) {
			name = append(widget.Styled("★ ", screen.Warning), name...)
		}
		var where widget.Line
		if cab := a.cabinet(person.Game); w >= wide {
			where = widget.Styled(a.whereabouts(person), screen.Faint)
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

func (chatPanel) weight() int       { return 3 }
func (chatPanel) title(*app) string { return "Chat" }
func (chatPanel) verb(*app) string  { return "read back" }

func (chatPanel) input(a *app, key string) bool {
	if key == "enter" {
		a.openChat()
	}
	return key == "enter"
}

func (chatPanel) draw(a *app, c *screen.Canvas, _ bool) {
	a.drawLines(c, a.now.Lobby.Chat, noChat)
}
