package ui

import (
	"slices"
	"strings"

	"ssharcade/games/adventure"
	"ssharcade/games/adventure/internal/play"
	"ssharcade/games/screen"
)

// maxScrollback is how many lines can be scrolled back to.
const maxScrollback = 500

// refusal is the kind of line that says why a command was refused.
const refusal play.Kind = "refusal"

// gutter is the margin of every row. Only the game draws in it, so no builder's
// text can pass for a player's speech.
const gutter = 2

type entry struct {
	play.Mark
	text string
}

// A scrollback gathers the lines of successive views.
type scrollback struct {
	entries []entry
	// view is the last one gathered.
	view *adventure.View
	// below is how many entries have come since the reader scrolled up, and
	// offset is how many rows up from there they are. Zero follows the text.
	below, offset int
}

func (b *scrollback) add(e entry) {
	if len(b.entries) == maxScrollback {
		b.entries = slices.Delete(b.entries, 0, maxScrollback/10)
	}
	b.entries = append(b.entries, e)
	if b.offset > 0 {
		b.below = min(b.below+1, len(b.entries)-1)
	}
}

// gather adds the lines of v that are new.
func (b *scrollback) gather(v *adventure.View, ignored []string) {
	if v == b.view {
		return
	}
	first, missed := v.Since(b.view)
	if missed {
		b.add(entry{play.Mark{Kind: play.Event}, play.Missed})
	}
	b.view = v
	for i := first; i < len(v.Lines); i++ {
		if m := v.Marks[i]; !m.IsBy(ignored) {
			b.add(entry{m, v.Lines[i]})
		}
	}
}

func (b *scrollback) scroll(rows int) {
	if b.offset = max(b.offset+rows, 0); b.offset == 0 {
		b.below = 0
	}
}

// rows returns, from the bottom up, at most n rows of text that is w wide.
func (b *scrollback) rows(w, n int) []entry {
	rows := make([]entry, 0, n)
	for i := len(b.entries) - b.below - 1; i >= 0 && len(rows) < n; i-- {
		e := b.entries[i]
		if e.Kind == play.Picture {
			rows = append(rows, e)
			continue
		}
		if e.Kind == play.Help {
			rows = appendHelp(rows, e, w)
			continue
		}
		for _, row := range slices.Backward(screen.Wrap(e.text, w)) {
			rows = append(rows, entry{e.Mark, row})
		}
		if i > 0 && (e.Kind == play.Echo || e.Kind == play.Title && b.entries[i-1].Kind != play.Echo) {
			rows = append(rows, entry{})
		}
	}
	return rows
}

// appendHelp adds a line of help from the bottom up. Rows after its first are
// indented, so that the labels stand out.
func appendHelp(rows []entry, e entry, w int) []entry {
	const indent = "  "
	for i, row := range slices.Backward(screen.Wrap(e.text, w-len(indent))) {
		if i > 0 {
			row = indent + row
		}
		rows = append(rows, entry{e.Mark, row})
	}
	return rows
}

// helpLabel returns the word or two that head a row of help, if any do.
func helpLabel(row string) string {
	label, _, ok := strings.Cut(row, ": ")
	if !ok || strings.Count(label, " ") > 1 || strings.IndexAny(label, ` "`) == 0 {
		return ""
	}
	return label
}

var styles = map[play.Kind]screen.Style{
	play.Title:   {Fg: screen.Violet, Attr: screen.Bold},
	play.List:    {Fg: screen.Cyan},
	play.Picture: {Fg: screen.Cyan},
	play.Echo:    screen.Strong,
	play.Speech:  {Fg: screen.Green},
	play.Whisper: {Fg: screen.Magenta},
	play.Event:   screen.Faint,
	play.Note:    {Fg: screen.Yellow},
	refusal:      {Fg: screen.Red},
}

// maxMeasure is the longest row of text that is still easy to read.
const maxMeasure = 100

func (b *scrollback) draw(c *screen.Canvas, names links) {
	w, h := c.Size()
	rows := b.rows(min(w-gutter, maxMeasure), b.offset+h)
	b.scroll(min(len(rows)-h-b.offset, 0))
	rows = rows[b.offset:min(b.offset+h, len(rows))]
	for i, row := range rows {
		y, style := len(rows)-1-i, styles[row.Kind]
		switch row.Kind {
		case play.Speech, play.Whisper:
			c.Text(0, y, "│", style)
		case refusal:
			c.Text(0, y, "!", style)
		case play.Echo:
			if typed, ok := strings.CutPrefix(row.text, "> "); ok {
				c.Text(0, y, "›", screen.Faint)
				row.text = typed
			}
		}
		c.Text(gutter, y, row.text, style)
		switch row.Kind {
		case play.List:
			names.mark(c.Sub(gutter, y, w, 1), row.text)
		case play.Title: // What is above it is of another place.
			names = nil
		case play.Help:
			c.Text(gutter, y, helpLabel(row.text), screen.KeyName)
		}
	}
}
