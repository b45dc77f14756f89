package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/adventure"
	"ssharcade/games/adventure/internal/play"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

const (
	minWidth, minHeight = 40, 9
	maxWidth, maxHeight = gutter + maxMeasure + 1 + panelWidth, 60
	// The panel is shown beside text that is at least textWidth wide.
	textWidth, panelWidth = 48, 25
)

type table struct {
	text   scrollback
	prompt *prompt
	// page is how many rows PgUp and PgDn scroll.
	page int
	// links are those of the view last drawn.
	links links
}

func newTable() screen.Table { return &table{prompt: newPrompt(), page: minHeight / 2} }

// Layout fills the window, unless that would put the panel far from the text.
func (*table) Layout(s screen.Scene) screen.Layout {
	if s.Space.X > maxWidth && s.Space.Y >= minHeight {
		return screen.Layout{Width: maxWidth, Height: min(s.Space.Y, maxHeight), Prompt: true}
	}
	return screen.Layout{Width: minWidth, Height: minHeight, Stretch: true, Prompt: true}
}

// sync brings the scrollback up to date with a scene, and returns its view.
func (t *table) sync(s screen.Scene) *adventure.View {
	v := s.View.(*adventure.View)
	t.text.gather(v, s.Ignored)
	return v
}

func (t *table) Draw(c *screen.Canvas, s screen.Scene) time.Duration {
	v := t.sync(s)
	t.links = linksOf(v)
	w, h := c.Size()
	if w >= textWidth+panelWidth {
		w -= panelWidth + 1
		drawPanel(c.Sub(w+1, 0, panelWidth, h), v, t.links, s.Seat == game.Watcher)
	}
	t.page = max(h-4, 1)
	t.text.draw(c.Sub(0, 0, w, max(h-2, 0)), t.links)

	rule := c.Sub(0, h-2, w, 1)
	rule.Fill('─', screen.Faint)
	switch {
	case t.prompt.offer != "":
		rule.Text(gutter, 0, " "+screen.Fit(t.prompt.offer, w-2*gutter-2)+" ", screen.KeyName)
	case t.text.offset > 0:
		rule.Text(gutter, 0, " ↓ PgDn for newer text ", screen.Warning)
		rule.MarkKey("pgdn")
	default:
		rule.Text(gutter, 0, " "+screen.Fit(v.Place, w-2*gutter-2)+" ", screen.Faint)
	}
	if s.Seat == game.Watcher {
		c.Text(gutter, h-1, "You are watching the starting place.", screen.Faint)
		return 0
	}
	c.Text(0, h-1, "›", screen.Style{Fg: screen.Violet, Attr: screen.Bold})
	t.prompt.field.Draw(c.Sub(gutter, h-1, w-gutter, 1), screen.Plain)
	return 0
}

func (t *table) Input(msg tea.Msg, s screen.Scene) (move string, used bool) {
	v := t.sync(s)
	key, ok := msg.(tea.KeyPressMsg)
	if !ok {
		t.prompt.edit(msg)
		return "", true
	}
	switch key.String() {
	case "esc":
		return "", false
	case "/", "?":
		if t.prompt.field.Value() == "" {
			return "", false
		}
		t.prompt.edit(msg)
	case "enter":
		t.text.scroll(-t.text.offset)
		return t.prompt.submit(), true
	case "pgup":
		t.text.scroll(t.page)
	case "pgdown":
		t.text.scroll(-t.page)
	case "up", "ctrl+p":
		t.prompt.recall(-1)
	case "down", "ctrl+n":
		t.prompt.recall(1)
	case "tab":
		t.prompt.complete(v)
	default:
		t.prompt.edit(msg)
	}
	return "", true
}

// Refused implements [screen.Prompter].
func (t *table) Refused(move, reason string, s screen.Scene) {
	t.sync(s)
	t.text.add(entry{play.Mark{Kind: play.Echo}, "> " + move})
	t.text.add(entry{play.Mark{Kind: refusal}, reason})
}

func (*table) Hints(s screen.Scene) []screen.Hint {
	if s.Seat == game.Watcher {
		return nil
	}
	return []screen.Hint{
		{Key: "enter", Does: "do it"},
		{Key: "tab", Does: "complete"},
		{Key: "↑↓", Does: "history"},
		{Key: "pgup", Does: "scroll"},
	}
}
