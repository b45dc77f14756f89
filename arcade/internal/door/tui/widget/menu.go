package widget

import (
	"slices"

	"ssharcade/games/screen"
)

// An Item is a row of a Menu: an action, a choice or a field of text.
type Item struct {
	Label string
	// Help says more about the item while the cursor is on it.
	Help string
	// Do is what Enter does, and Key does from any row.
	Do  func()
	Key string

	// Choices, if any, are what ← and → set Value to, calling Changed if set.
	Choices []string
	Value   *string
	Changed func()

	Field *Field
}

// A Menu is a column of items. The zero Menu is empty.
type Menu struct {
	items []Item
	list  List
}

// Set replaces the items. The cursor moves as [Follow] says.
func (m *Menu) Set(items ...Item) { m.list.At, m.items = Follow(m.list.At, m.items, items), items }

// Add puts items after the others.
func (m *Menu) Add(items ...Item) { m.items = append(m.items, items...) }

// Follow returns where a cursor goes when its items change. One that has left
// the first stays with its label, so that news does not change what Enter does.
func Follow(at int, was, now []Item) int {
	if at <= 0 {
		return 0
	}
	return max(0, slices.IndexFunc(now, func(it Item) bool { return it.Label == was[at].Label }))
}

// Len returns the number of items.
func (m *Menu) Len() int { return len(m.items) }

// Current returns the item at the cursor.
func (m *Menu) Current() Item { return m.items[m.list.At] }

// Input reports whether the menu had a use for in. It has none for ↑ on its
// first row or ↓ on its last.
func (m *Menu) Input(in Input) bool {
	it := m.Current()
	switch key := in.Key; {
	case key == "enter" && it.Do != nil:
		it.Do()
	case key == "tab":
		m.list.At = (m.list.At + 1) % len(m.items)
	case key == "shift+tab":
		m.list.At = (m.list.At + len(m.items) - 1) % len(m.items)
	case key == "up", key == "down":
		return m.list.Move(key, len(m.items))
	case key == "esc", key == "/", key == "?": // No field of a menu takes these.
		return false
	case it.Field != nil:
		it.Field.update(in.Msg)
	case len(it.Choices) > 0 && key == "left":
		it.turn(-1)
	case len(it.Choices) > 0 && (key == "right" || key == "space" || key == "enter"):
		it.turn(1)
	default:
		return Shortcut(key, m.items) || m.list.Move(key, len(m.items))
	}
	return true
}

// Shortcut does the item that has a key, and reports whether there is one.
func Shortcut(key string, items []Item) bool {
	i := slices.IndexFunc(items, func(it Item) bool { return key != "" && it.Key == key })
	if i >= 0 {
		items[i].Do()
	}
	return i >= 0
}

// isButton reports whether a click on the label does the item. On a form's field or
// choice, where Enter would send the form, it only moves the cursor there.
func (it Item) isButton() bool { return it.Field == nil && (len(it.Choices) == 0 || it.Key != "") }

func (it Item) turn(by int) {
	n := len(it.Choices)
	*it.Value = it.Choices[(max(0, slices.Index(it.Choices, *it.Value))+n+by)%n]
	if it.Changed != nil {
		it.Changed()
	}
}

// Hints lists the keys that work on the current row.
func (m *Menu) Hints(enter string) []screen.Hint {
	hints := []screen.Hint{{Key: "enter", Does: enter}}
	if len(m.items) > 1 {
		hints = append(hints, screen.Hint{Key: "↑↓", Does: "move"})
	}
	if len(m.Current().Choices) > 0 {
		hints = append(hints, screen.Hint{Key: "←→", Does: "change"})
	}
	return hints
}

// Draw draws the items, with their values in one column.
func (m *Menu) Draw(c *screen.Canvas, focused bool) { m.draw(c, 0, focused) }

// DrawSpread is Draw for a finger: spare rows make taller targets, from the first item on.
func (m *Menu) DrawSpread(c *screen.Canvas) {
	_, h := c.Size()
	m.draw(c, max(0, h-len(m.items)), true)
}

func (m *Menu) draw(c *screen.Canvas, tall int, focused bool) {
	column := 0
	for _, it := range m.items {
		if it.Field != nil || len(it.Choices) > 0 {
			column = max(column, screen.Width(it.Label)+3)
		}
	}
	// Lighting a whole row would hide a field's cursor.
	typing := focused && m.Current().Field != nil
	m.list.draw(c, len(m.items), tall, focused && !typing, func(row *screen.Canvas, i int) {
		it := m.items[i]
		_, value := CutLeft(row, column)
		Styled(it.Label, screen.Plain).Draw(row, 1, 0)
		switch {
		case typing && i == m.list.At:
			row.Text(1, 0, it.Label, screen.Accent)
			it.Field.draw(value)
		case it.Field != nil:
			Styled(it.Field.Value(), screen.Strong).Draw(value, 0, 0)
		case len(it.Choices) > 0:
			back, on := &screen.Region{Owner: &m.list, ID: i, Key: "←"}, &screen.Region{Owner: &m.list, ID: i, Key: "→"}
			Line{{" ‹ ", screen.Faint, back}, {*it.Value, screen.Strong, on}, {" ›", screen.Faint, on}}.Draw(row, column-1, 0)
		}
		if it.Key != "" {
			row.Right(0, " "+it.Key+" ", screen.KeyName)
		}
	}, func(i int) bool { return m.items[i].isButton() })
}
