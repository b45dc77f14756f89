package screen

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// A Field is a one-line text editor with the usual shell keys.
type Field struct {
	input textinput.Model
}

// NewField returns an empty field that takes at most limit characters.
func NewField(limit int) *Field {
	f := &Field{input: textinput.New()}
	f.input.CharLimit = limit
	f.input.SetVirtualCursor(false)
	f.input.KeyMap.Paste.SetEnabled(false) // It would read the server's clipboard.
	f.input.Focus()
	return f
}

// Update edits the text by a key press or a paste.
func (f *Field) Update(msg tea.Msg) { f.input, _ = f.input.Update(msg) }

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Set replaces the text and puts the cursor after it.
func (f *Field) Set(s string) {
	f.input.SetValue(s)
	f.input.CursorEnd()
}

// Draw draws the text and its cursor on the first row of c, scrolled to keep
// the cursor in sight.
func (f *Field) Draw(c *Canvas, style Style) {
	c.MarkField(f.Value())
	text := f.input.Value() + " "
	at := len(string([]rune(text)[:f.input.Position()]))
	start, end := clusterAt(text, at)
	if start < at && end < len(text) { // Inside a character, the cursor is shown on the next.
		start, end = clusterAt(text, end)
	}
	cursor := Width(text[:start])
	x := min(0, c.w-cursor-2)
	c.Text(x, 0, text, style)
	c.Text(x+cursor, 0, text[start:end], style.With(Reverse))
}
