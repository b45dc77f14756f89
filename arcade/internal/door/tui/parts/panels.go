// Package parts has the lists, forms and wording that pages of several packages share.
package parts

import (
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A Panel is a live list of the lobby.
type Panel interface {
	Title(ui *page.Context) string
	// Weight is the panel's share of the width.
	Weight() int
	Draw(ui *page.Context, c *screen.Canvas, focused bool)
	Input(ui *page.Context, key string) bool
	// Verb says what Enter does, if anything.
	Verb(ui *page.Context) string
}

// Panels shows panels side by side, or in a narrow window one at a time.
type Panels struct {
	All []Panel
	Bar widget.Bar
}

// Input offers a key to the chosen panel, or else chooses another.
func (ps *Panels) Input(ui *page.Context, in widget.Input) bool {
	return ps.All[ps.Bar.At].Input(ui, in.Key) || ps.Bar.Move(in.Key, len(ps.All))
}

// Hints lists the keys of the chosen panel.
func (ps *Panels) Hints(ui *page.Context) []screen.Hint {
	move := screen.Hint{Key: "←↑↓→", Does: "move"}
	if verb := ps.All[ps.Bar.At].Verb(ui); verb != "" {
		return []screen.Hint{{Key: "enter", Does: verb}, move}
	}
	return []screen.Hint{move}
}

// Draw draws as many of the panels as c has room for.
func (ps *Panels) Draw(ui *page.Context, c *screen.Canvas, focused bool) {
	w, h := c.Size()
	if h < fewestPanelRows && !focused {
		ps.drawFolded(ui, c)
		return
	}
	if w < page.RoomyWidth && len(ps.All) > 1 {
		p := ps.All[ps.Bar.At]
		p.Draw(ui, widget.Panel(c, "‹ "+p.Title(ui)+" ›", focused), focused)
		return
	}
	shares := 0
	for _, p := range ps.All {
		shares += p.Weight()
	}
	for i, p := range ps.All {
		w, _ = c.Size()
		var part *screen.Canvas
		part, c = widget.CutLeft(c, w*p.Weight()/shares)
		shares -= p.Weight()
		lit := focused && i == ps.Bar.At
		p.Draw(ui, widget.Panel(part, p.Title(ui), lit), lit)
	}
}

// fewestPanelRows is the height of a panel that is worth its border.
const fewestPanelRows = 4

// drawFolded stands in for the panels with their titles and the latest chat.
func (ps *Panels) drawFolded(ui *page.Context, c *screen.Canvas) {
	w, h := c.Size()
	var titles widget.Line
	for _, p := range ps.All {
		title := p.Title(ui)
		if titles != nil {
			title = " · " + title
		}
		if titles.Width()+screen.Width(title) <= w {
			titles = titles.Add(title, screen.Faint)
		}
	}
	titles.Centre(c, max(0, h-2))
	if h > 1 {
		LastHeard(ui, ui.Now.Lobby.Chat).Centre(c, h-1)
	}
}

// A ListsPage gives panels the whole window.
type ListsPage struct {
	title  string
	Panels Panels
}

// NewListsPage returns a page of panels, side by side.
func NewListsPage(title string, all ...Panel) *ListsPage {
	return &ListsPage{title: title, Panels: Panels{All: all}}
}

// Input is part of [page.Page].
func (p *ListsPage) Input(ui *page.Context, in widget.Input) bool { return p.Panels.Input(ui, in) }

// Hints is part of [page.Page].
func (p *ListsPage) Hints(ui *page.Context) []screen.Hint {
	return append(p.Panels.Hints(ui), page.HintCommand, page.HintBack)
}

// Draw is part of [page.Page].
func (p *ListsPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.Panels.Draw(ui, ui.Frame(c, screen.TableWidth, widget.Heading(p.title, screen.Magenta)), true)
}
