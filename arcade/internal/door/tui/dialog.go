package tui

import (
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A dialog is a question and a menu, in a frame over the page beneath.
type dialog struct {
	title  string
	colour screen.Color
	text   string
	menu   widget.Menu
	// verb is what Enter does in a form. It is empty in a list of choices.
	verb    string
	problem string
}

func isDialog(p page) bool {
	_, ok := p.(*dialog)
	return ok
}

// openDialog opens a dialog, whose menu the caller must fill.
func (a *app) openDialog(title string, colour screen.Color, text string) *dialog {
	d := &dialog{title: title, colour: colour, text: text}
	a.open(d)
	return d
}

// finish closes the dialog, unless there is an error to show in it.
func (d *dialog) finish(a *app, err error) {
	if err != nil {
		d.problem = err.Error()
		return
	}
	a.close(d)
}

// run runs a command line and, unless it is refused, closes the dialog.
func (d *dialog) run(a *app, line string) { a.try(line, func(err error) { d.finish(a, err) }) }

// runs returns an action that calls run.
func (d *dialog) runs(a *app, line string) func() { return func() { d.run(a, line) } }

// then returns an action that closes the dialog and does something else.
func (d *dialog) then(a *app, next func()) func() {
	return func() {
		a.close(d)
		next()
	}
}

// dismiss returns the item that closes the dialog and does nothing.
func (d *dialog) dismiss(a *app, label, key string) widget.Item {
	return widget.Item{Label: label, Key: key, Do: func() { a.close(d) }}
}

// confirm asks before running a command line. Enter alone answers no.
func (a *app) confirm(title, text, no, yes, line string) {
	d := a.openDialog(title, screen.Orange, text)
	d.menu.Set(d.dismiss(a, no, "n"), widget.Item{Label: yes, Key: "y", Do: d.runs(a, line)})
}

// askText opens a dialog with one field, whose text goes to submit.
func (a *app) askText(title, text, fieldLabel, initial string, submit func(d *dialog, typed string)) {
	d := a.openDialog(title, screen.Magenta, text)
	field := widget.NewField(initial)
	d.verb = "confirm"
	d.menu.Set(widget.Item{Label: fieldLabel, Field: field, Do: func() { submit(d, field.Value()) }})
}

func (d *dialog) input(_ *app, in widget.Input) bool {
	d.problem = ""
	return d.menu.Input(in)
}

func (d *dialog) hints(*app) []screen.Hint {
	if d.verb != "" {
		return append(d.menu.Hints(d.verb), screen.Hint{Key: "esc", Does: "cancel"})
	}
	return append(d.menu.Hints("choose"), hintBack)
}

func (d *dialog) draw(a *app, c *screen.Canvas) { d.drawIn(a, aboveFooter(c)) }

// drawIn draws the dialog in the middle of c. In a small window the spacing goes
// first, then the text, and then the menu scrolls.
func (d *dialog) drawIn(a *app, c *screen.Canvas) {
	const widest, margin = 56, 2
	w, h := c.Size()
	width := min(w, widest)
	textWidth := width - 2 - 2*margin

	var above, below []widget.Line
	if d.text != "" {
		above = widget.Wrap(d.text, screen.Plain, textWidth)
	}
	if d.problem != "" {
		below = widget.Wrap(d.problem, screen.Bad, textWidth)
	} else if d.verb != "" {
		below = widget.Wrap(d.menu.Current().Help, screen.Faint, textWidth)
	}
	rows := d.menu.Len()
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
	inside := a.frames.Draw(c.Sub((w-width)/2, (h-height)/2, width, height), d.title, d.colour)
	for y, l := range above {
		l.Draw(inside, margin, y)
	}
	d.menu.Draw(inside.Sub(0, len(above), width-2, rows), true)
	for y, l := range below {
		l.Draw(inside, margin, len(above)+rows+y)
	}
}
