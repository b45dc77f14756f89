// Package widget holds the parts from which the arcade's screens are made:
// styled lines, lists, menus, documents and the pictures styled with Lip Gloss.
// They draw on a canvas of any size and know nothing of the arcade's state.
//
// Lip Gloss renders what all connections can share: the cards and the title.
// It and Bubbles render to a string, which must be parsed back into
// cells, so what each connection draws for itself is drawn directly. Each such
// widget names the benchmark that shows the difference, and docs/programmers/drawing.md
// has the figures.
package widget

import (
	"strings"

	"ssharcade/games/screen"
)

// A Span is text in one style.
type Span struct {
	Text  string
	Style screen.Style
	// Click, if set, says what a click on the text does.
	Click *screen.Region
}

// A Line is one row of styled text.
type Line []Span

// Styled returns a line in one style.
func Styled(text string, style screen.Style) Line { return Line{{Text: text, Style: style}} }

// Add returns the line with more text at its end.
func (l Line) Add(text string, style screen.Style) Line {
	return append(l, Span{Text: text, Style: style})
}

// Width returns the number of columns that the line takes.
func (l Line) Width() int {
	w := 0
	for _, s := range l {
		w += screen.Width(s.Text)
	}
	return w
}

// Draw draws the line from x, y, shortened to fit, and returns the column after it.
func (l Line) Draw(c *screen.Canvas, x, y int) int {
	w, _ := c.Size()
	for _, s := range l {
		start := x
		if x = c.Text(x, y, s.Text, s.Style); s.Click != nil {
			c.Sub(start, y, x-start, 1).MarkAs(*s.Click)
		}
		if x > w {
			c.Text(w-1, y, "…", s.Style)
			return w
		}
	}
	return x
}

// Shorten drops remarks from the end of the line, each of which starts with
// " · ", until it fits in w columns or has none left.
func (l Line) Shorten(w int) Line {
	for i := len(l) - 1; i > 0 && l.Width() > w; i-- {
		if strings.HasPrefix(l[i].Text, " · ") {
			l = l[:i]
		}
	}
	return l
}

// FirstFit returns the first wording that fits in w columns, or else the last.
func FirstFit(w int, wordings ...string) string {
	for _, s := range wordings {
		if screen.Width(s) <= w {
			return s
		}
	}
	return wordings[len(wordings)-1]
}

// Centre draws the line in the middle of row y.
func (l Line) Centre(c *screen.Canvas, y int) {
	w, _ := c.Size()
	l.Draw(c, max(0, (w-l.Width())/2), y)
}

// Right draws the line at the end of row y and returns the column it starts at.
func (l Line) Right(c *screen.Canvas, y int) int {
	w, _ := c.Size()
	x := max(0, w-l.Width())
	l.Draw(c, x, y)
	return x
}

// Wrap breaks text into lines of at most w columns.
func Wrap(text string, style screen.Style, w int) []Line {
	var lines []Line
	for _, row := range screen.Wrap(text, w) {
		lines = append(lines, Styled(row, style))
	}
	return lines
}

// Message draws wrapped text in the middle of c.
func Message(c *screen.Canvas, text string, style screen.Style) {
	w, h := c.Size()
	rows := screen.Wrap(text, w)
	if h > 0 && len(rows) > h { // Centre marks the cut.
		rows = append(rows[:h-1], strings.Join(rows[h-1:], " "))
	}
	for i, row := range rows {
		c.Centre(max(0, (h-len(rows))/2)+i, row, style)
	}
}

// Chip returns the style of a label printed on a colour.
func Chip(colour screen.Color) screen.Style {
	return screen.Style{Fg: colour, Attr: screen.Bold | screen.Reverse}
}

// Tint returns the style of bold text in a colour.
func Tint(colour screen.Color) screen.Style { return screen.Style{Fg: colour, Attr: screen.Bold} }

// Meter draws a bar along the first row of c, with the given fraction of it lit.
func Meter(c *screen.Canvas, fraction float64, colour screen.Color) {
	w, _ := c.Size()
	c.Sub(0, 0, w, 1).Fill('·', screen.Faint)
	c.Sub(0, 0, int(fraction*float64(w)+0.5), 1).Fill('━', screen.Style{Fg: colour})
}

// Hints returns as many hints as fit in w columns. The last one, which is
// the way to help or the way back, is always kept.
//
// Bubbles' help takes about 8 times as long (BenchmarkHints). Even if it runs only
// when the hints change, each player costs about 5 KiB more memory.
func Hints(hints []screen.Hint, w int) Line {
	var l Line
	const gap = "  "
	width := func(h screen.Hint) int { return screen.Width(h.Key) + 1 + screen.Width(h.Does) }
	for i, h := range hints {
		last := len(hints) - 1
		if i < last && width(h)+len(gap)+width(hints[last]) > w {
			continue
		}
		l = append(l, hintLine(h)...)
		if i < last {
			l = l.Add(gap, screen.Plain)
		}
		w -= width(h) + len(gap)
	}
	return l
}

// Dim turns all that is drawn on c grey, to set off a dialog.
func Dim(c *screen.Canvas) {
	w, h := c.Size()
	for y := 0; y < h && w > 0; y++ {
		row := c.Row(y)
		for x := range row {
			if row[x].Rune != 0 {
				row[x].Style = screen.Faint
			}
		}
	}
}

// Pad returns c without x columns at each side.
func Pad(c *screen.Canvas, x int) *screen.Canvas {
	w, h := c.Size()
	return c.Sub(x, 0, max(0, w-2*x), h)
}

// Column returns the middle of c, at most w columns wide.
func Column(c *screen.Canvas, w int) *screen.Canvas {
	all, _ := c.Size()
	return Pad(c, max(0, (all-w)/2))
}

// CutTop divides c below its first n rows.
func CutTop(c *screen.Canvas, n int) (top, rest *screen.Canvas) {
	w, h := c.Size()
	n = max(0, min(n, h))
	return c.Sub(0, 0, w, n), c.Sub(0, n, w, h-n)
}

// CutLeft divides c after its first n columns.
func CutLeft(c *screen.Canvas, n int) (left, rest *screen.Canvas) {
	w, h := c.Size()
	n = max(0, min(n, w))
	return c.Sub(0, 0, n, h), c.Sub(n, 0, w-n, h)
}

// Panel draws a titled border, lit if it has the focus, and returns the inside.
// Lip Gloss's borders and layout take over 40 times as long (BenchmarkPanels),
// and each change in the lobby redraws its panels for every visitor.
func Panel(c *screen.Canvas, title string, focused bool) *screen.Canvas {
	w, _ := c.Size()
	border, label := screen.Faint, screen.Strong
	if focused {
		border, label = screen.Style{Fg: screen.Magenta}, screen.Selected
	}
	inside := c.Box("", border)
	if title = screen.Fit(title, w-6); title != "" {
		c.Text(2, 0, " "+title+" ", label)
	}
	return inside
}

// Frame covers c with a dialog's titled border and returns the inside.
func Frame(c *screen.Canvas, title string, colour screen.Color) *screen.Canvas {
	w, h := c.Size()
	if w < 5 || h < 3 {
		return c
	}
	border, inside := screen.Style{Fg: colour}, c.Sub(1, 1, w-2, h-2)
	c.Unmark()
	c.Fill('║', border)
	c.Text(0, 0, "╔"+strings.Repeat("═", w-2)+"╗", border)
	c.Text(0, h-1, "╚"+strings.Repeat("═", w-2)+"╝", border)
	c.Centre(0, " "+screen.Fit(title, w-4)+" ", Chip(colour))
	inside.Fill(' ', screen.Plain)
	return inside
}

// Trail draws the line at the right of a row, and returns the part of the row before it.
func (l Line) Trail(row *screen.Canvas) *screen.Canvas {
	before, _ := CutLeft(row, l.Right(row, 0))
	return before
}

// DrawLines draws a line on each row of c, from the top.
func DrawLines(c *screen.Canvas, lines []Line) {
	for y, l := range lines {
		l.Draw(c, 0, y)
	}
}
