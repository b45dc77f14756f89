package page

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A Dialog is a question and a menu, in a frame over the page beneath.
type Dialog struct {
	UI     *Context
	Title  string
	Colour screen.Color
	Text   string
	Menu   widget.Menu
	// Verb is what Enter does in a form. It is empty in a list of choices.
	Verb    string
	Problem string
	// refresh, if set, follows each input.
	refresh func()
}

// IsDialog reports whether p is drawn over the page beneath it.
func IsDialog(p Page) bool {
	_, ok := p.(*Dialog)
	return ok
}

// OpenDialog opens a dialog, whose menu the caller must fill.
func (ui *Context) OpenDialog(title string, colour screen.Color, text string) *Dialog {
	d := &Dialog{UI: ui, Title: title, Colour: colour, Text: text}
	ui.Open(d)
	return d
}

// Finish closes the dialog, unless there is an error to show in it.
func (d *Dialog) Finish(err error) {
	if err != nil {
		d.Problem = err.Error()
		return
	}
	d.UI.Close(d)
}

// Run runs a command and, unless it is refused, closes the dialog.
func (d *Dialog) Run(call command.Runner) { d.UI.Try(call, d.Finish) }

// Runs returns an action that calls Run.
func (d *Dialog) Runs(call command.Runner) func() { return func() { d.Run(call) } }

// Offer adds a choice that closes the dialog and then calls next, unless that is nil.
func (d *Dialog) Offer(label, key string, next func()) {
	d.Menu.Add(widget.Item{Label: label, Key: key, Do: func() {
		if d.UI.Close(d); next != nil {
			next()
		}
	}})
}

// OfferCommand adds a choice that runs a command. A refusal shows in the dialog.
func (d *Dialog) OfferCommand(label, key string, call command.Runner) {
	d.Menu.Add(widget.Item{Label: label, Key: key, Do: d.Runs(call)})
}

// Confirm asks before running a command. Enter alone answers no.
func (ui *Context) Confirm(title, text, no, yes string, call command.Runner) {
	d := ui.OpenDialog(title, screen.Orange, text)
	d.Offer(no, "n", nil)
	d.OfferCommand(yes, "y", call)
}

// SetForm makes the dialog a form, on any row of which Enter calls submit.
func (d *Dialog) SetForm(verb string, submit func(), rows ...widget.Item) {
	for i := range rows {
		rows[i].Do = submit
	}
	d.Verb = verb
	d.Menu.Set(rows...)
}

// SetLiveForm is SetForm for rows that depend on what is chosen in them.
func (d *Dialog) SetLiveForm(verb string, submit func(), rows func() []widget.Item) {
	d.refresh = func() { d.SetForm(verb, submit, rows()...) }
	d.refresh()
}

// AskText opens a dialog with one field, whose text goes to submit.
func (ui *Context) AskText(title, text, fieldLabel, initial string, submit func(d *Dialog, typed string)) {
	d := ui.OpenDialog(title, screen.Magenta, text)
	field := widget.NewField(initial)
	d.SetForm("confirm", func() { submit(d, field.Value()) }, widget.Item{Label: fieldLabel, Field: field})
}

// Input is part of [Page].
func (d *Dialog) Input(_ *Context, in widget.Input) bool {
	d.Problem = ""
	if d.refresh != nil {
		defer d.refresh()
	}
	return d.Menu.Input(in)
}

// Hints is part of [Page].
func (d *Dialog) Hints(*Context) []screen.Hint {
	if d.Verb != "" {
		return append(d.Menu.Hints(d.Verb), screen.Hint{Key: "esc", Does: "cancel"})
	}
	return append(d.Menu.Hints("choose"), HintBack)
}

// Draw is part of [Page].
func (d *Dialog) Draw(_ *Context, c *screen.Canvas) { d.DrawIn(AboveFooter(c)) }

// DrawIn draws the dialog in the middle of c. In a small window the spacing goes
// first, then the text, and then the menu scrolls.
func (d *Dialog) DrawIn(c *screen.Canvas) {
	const widest, margin = 56, 2
	w, h := c.Size()
	width := min(w, widest)
	textWidth := width - 2 - 2*margin

	var above, below []widget.Line
	if d.Text != "" {
		above = widget.Wrap(d.Text, screen.Plain, textWidth)
	}
	if d.Problem != "" {
		below = widget.Wrap(d.Problem, screen.Bad, textWidth)
	} else if d.Verb != "" {
		below = widget.Wrap(d.Menu.Current().Help, screen.Faint, textWidth)
	}
	rows := d.Menu.Len()
	spare := h - 2 - len(above) - rows - len(below)
	if spare >= 3 {
		if len(above) > 0 {
			above = append(above, nil)
		}
		above, below = append([]widget.Line{nil}, above...), append([]widget.Line{nil}, below...)
	} else if spare < 0 {
		above = above[:max(min(1, len(above)), len(above)+spare)]
		rows = max(1, min(rows, h-2-len(above)-len(below)))
	}

	height := min(h, 2+len(above)+rows+len(below))
	inside := widget.Frame(c.Sub((w-width)/2, (h-height)/2, width, height), d.Title, d.Colour)
	for y, l := range above {
		l.Draw(inside, margin, y)
	}
	d.Menu.Draw(inside.Sub(0, len(above), width-2, rows), true)
	for y, l := range below {
		l.Draw(inside, margin, len(above)+rows+y)
	}
}
