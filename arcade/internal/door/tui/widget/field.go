package widget

import (
	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
)

// A Field is a menu's line of text, for a name or a code. It starts with a
// suggestion, which typing replaces and any other key keeps for editing.
type Field struct {
	text      *screen.Field
	suggested bool
}

// NewField returns a field that takes more than any name or code may hold, so
// that one too long is refused with the reason rather than cut.
func NewField(suggestion string) *Field {
	f := &Field{text: screen.NewField(64), suggested: suggestion != ""}
	f.text.Set(suggestion)
	return f
}

// Value returns the text.
func (f *Field) Value() string { return f.text.Value() }

func (f *Field) update(msg tea.Msg) {
	key, pressed := msg.(tea.KeyPressMsg)
	if f.suggested && (!pressed || key.Text != "") {
		f.text.Set("")
	}
	f.suggested = false
	f.text.Update(msg)
}

// draw shows a suggestion as selected text is shown elsewhere.
func (f *Field) draw(c *screen.Canvas) {
	c.Fill(' ', screen.Style{Attr: screen.Underline})
	if f.suggested {
		c.MarkField("") // Typing starts afresh.
		c.Text(0, 0, f.Value(), screen.Strong.With(screen.Reverse))
		return
	}
	f.text.Draw(c, screen.Strong.With(screen.Underline))
}
