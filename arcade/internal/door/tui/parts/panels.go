// Package parts has the lists, forms and wording that pages of several packages share.
package parts

import (
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A Panel describes a list as it is at one moment.
type Panel struct {
	Title string
	// Weight is the panel's share of the width.
	Weight int
	// Row draws one of Rows rows, and Open is what Enter does on it.
	Rows int
	Row  func(c *screen.Canvas, i int)
	Open func(i int)
	// Verb names what Open does. If it is empty, Enter does nothing.
	Verb string
	// Keys are what else can be done, each with its hint.
	Keys []widget.Item
	// Empty is said in place of no rows, and Extra, if set, draws more than rows.
	Empty string
	Extra func(c *screen.Canvas)
}

// A Source describes a list afresh for each key and frame, given its cursor.
type Source func(ui *page.Context, cursor *widget.List) Panel

// A list is a source with its cursor.
type list struct {
	source Source
	cursor widget.List
}

func (l *list) now(ui *page.Context) Panel { return l.source(ui, &l.cursor) }

// Input moves the cursor, or opens the row at it.
func (l *list) Input(ui *page.Context, in widget.Input) bool {
	p := l.now(ui)
	if moved := l.cursor.Move(in.Key, p.Rows); in.Key != "enter" || p.Verb == "" {
		return moved || widget.Shortcut(in.Key, p.Keys)
	}
	p.Open(l.cursor.At)
	return true
}

func (l *list) draw(p Panel, c *screen.Canvas, focused bool) {
	if p.Rows == 0 && p.Empty != "" {
		widget.Message(widget.Pad(c, 1), p.Empty, screen.Faint)
	}
	if p.Rows == 0 && p.Verb != "" {
		c.MarkKey("enter")
	}
	l.cursor.Draw(c, p.Rows, focused, p.Row)
	if p.Extra != nil {
		p.Extra(c)
	}
}

// Panels shows lists side by side, or in a narrow window one at a time.
type Panels struct {
	widget.Bar
	all []list
}

// NewPanels returns a panel for each source.
func NewPanels(sources ...Source) (ps Panels) {
	for _, s := range sources {
		ps.all = append(ps.all, list{source: s})
	}
	return ps
}

// Input offers a key to the chosen panel, or else chooses another.
func (ps *Panels) Input(ui *page.Context, in widget.Input) bool {
	return ps.all[ps.At].Input(ui, in) || ps.Move(in.Key, len(ps.all))
}

// Hints lists the keys of the chosen panel.
func (ps *Panels) Hints(ui *page.Context) []screen.Hint {
	move := screen.Hint{Key: "←↑↓→", Does: "move"}
	if verb := ps.all[ps.At].now(ui).Verb; verb != "" {
		return []screen.Hint{{Key: "enter", Does: verb}, move}
	}
	return []screen.Hint{move}
}

// Draw draws as many of the panels as c has room for.
func (ps *Panels) Draw(ui *page.Context, c *screen.Canvas, focused bool) {
	panels, shares := make([]Panel, len(ps.all)), 0
	for i := range panels {
		panels[i] = ps.all[i].now(ui)
		shares += panels[i].Weight
	}
	switch w, _ := c.Size(); {
	case w < page.RoomyWidth && len(panels) > 1:
		p := panels[ps.At]
		ps.all[ps.At].draw(p, widget.Panel(c, "‹ "+p.Title+" ›", focused), focused)
		c.Sub(0, 0, 5, 1).MarkKey("←") // The corner and the first arrow.
		c.Sub(5, 0, screen.Width(p.Title)+3, 1).MarkKey("→")
	default:
		for i, p := range panels {
			w, _ = c.Size()
			part, rest := widget.CutLeft(c, w*p.Weight/shares)
			title, _ := widget.CutTop(part, 1)
			widget.Cover(title) // A press there is no near miss of the first row.
			lit := focused && i == ps.At
			ps.all[i].draw(p, widget.Panel(widget.Focusing(part, func() { ps.At = i }), p.Title, lit), lit)
			c, shares = rest, shares-p.Weight
		}
	}
}

// A ListsPage gives panels the whole window.
type ListsPage struct {
	Panels
	Title string
}

// Hints is part of [page.Page].
func (p *ListsPage) Hints(ui *page.Context) []screen.Hint {
	return append(p.Panels.Hints(ui), page.HintCommand, page.HintBack)
}

// Draw is part of [page.Page].
func (p *ListsPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.Panels.Draw(ui, ui.Frame(c, screen.TableWidth, widget.Heading(p.Title, screen.Magenta)), true)
}

// A listPage is one list under a heading.
type listPage struct {
	list
	head widget.Line
}

// NewListPage returns a page of one list.
func NewListPage(head widget.Line, source Source) page.Page {
	return &listPage{list{source: source}, head}
}

func (p *listPage) Hints(ui *page.Context) []screen.Hint {
	now := p.now(ui)
	if now.Verb == "" {
		return []screen.Hint{page.HintCommand, page.HintBack}
	}
	hints := []screen.Hint{{Key: "enter", Does: now.Verb}}
	for _, it := range now.Keys {
		hints = append(hints, screen.Hint{Key: it.Key, Does: it.Label})
	}
	return append(hints, page.HintMove, page.HintCommand, page.HintBack)
}

func (p *listPage) Draw(ui *page.Context, c *screen.Canvas) {
	now := p.now(ui)
	p.draw(now, widget.Panel(ui.Frame(c, page.ReadingWidth, p.head), now.Title, false), true)
}
