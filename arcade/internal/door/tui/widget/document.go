package widget

import (
	"slices"
	"strings"

	"ssharcade/games/screen"
)

// A Scroll is a window on more lines than fit. The zero Scroll is at the top.
//
// Bubbles' viewport takes over 20 times as long for each row scrolled
// (BenchmarkScroll): a held arrow key would cost as much as 15 people playing Snake.
type Scroll struct{ top, rows, lines int }

// Move scrolls, and reports whether the key was for it.
func (s *Scroll) Move(key string) bool {
	if key == "space" {
		key = "pgdown"
	}
	by := step(key, s.rows, s.lines)
	s.top = max(0, min(s.top+by, s.lines-s.rows))
	return by != 0
}

// Follow keeps a window that is at the end there as the lines grow to n.
func (s *Scroll) Follow(n int) {
	if s.top >= s.lines-s.rows {
		s.top = n
	}
}

// Draw draws the lines that are in sight.
func (s *Scroll) Draw(c *screen.Canvas, lines []Line) {
	_, s.rows = c.Size()
	s.lines = len(lines)
	s.top = max(0, min(s.top, s.lines-s.rows))
	DrawLines(c, lines[s.top:min(s.lines, s.top+s.rows)])
	scrollbar(c, s.top, s.lines)
	Scrolling(c, s.wheel)
}

func (s *Scroll) wheel(by int) {
	const rows = 3
	s.top = max(0, min(s.top+by*rows, s.lines-s.rows))
}

// A Pane scrolls lines that are laid out once for each width.
type Pane struct {
	Scroll
	laidOut []Line
	width   int
}

// Draw draws the lines in sight. It leaves the last column of c to the scrollbar.
func (p *Pane) Draw(c *screen.Canvas, layOut func(w int) []Line) {
	if w, _ := c.Size(); w != p.width {
		p.laidOut, p.width = layOut(max(1, w-1)), w
	}
	p.Scroll.Draw(c, p.laidOut)
}

// Expire has the next Draw lay the lines out again.
func (p *Pane) Expire() { p.width = 0 }

// A Document is text that is wrapped to whatever width it is shown at.
//
// Lip Gloss takes over 10 times as long to lay one out (BenchmarkDocument), and
// gives a string, which only a viewport could scroll: see [Scroll].
type Document struct{ blocks []block }

type block struct {
	term string
	Span
	// running is a table's row as running text. It is empty for any other line.
	running string
	// copyable is set on text that is meant to be pasted.
	copyable bool
}

// Heading starts a section.
func (d *Document) Heading(text string) {
	d.Break()
	d.Text(text, screen.Accent)
}

// Break leaves an empty line, unless it would be the first or a second.
func (d *Document) Break() {
	if n := len(d.blocks); n > 0 && d.blocks[n-1] != (block{}) {
		d.blocks = append(d.blocks, block{})
	}
}

// Text adds a paragraph for each line of text.
func (d *Document) Text(text string, style screen.Style) {
	for line := range strings.SplitSeq(text, "\n") {
		d.blocks = append(d.blocks, block{Span: Span{Text: line, Style: style}})
	}
}

// Copyable adds text that a click copies.
func (d *Document) Copyable(text string, style screen.Style) {
	d.blocks = append(d.blocks, block{Span: Span{Text: text, Style: style}, copyable: true})
}

// Row adds a line that sets cells out in columns. If a row is too wide, each row
// of its section is set as running text.
func (d *Document) Row(line string, cells []string) {
	var filled []string
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			filled = append(filled, cell)
		}
	}
	b := block{Span: Span{Text: line}}
	if len(filled) > 1 {
		b.running = strings.Join(filled, " · ")
	}
	d.blocks = append(d.blocks, b)
}

// fold sets a row of a table as running text, with a hanging indent.
func fold(row block, w int) []Line {
	const indent = "  "
	lines := Wrap(row.running, row.Style, w-len(indent))
	for _, l := range lines[1:] {
		l[0].Text = indent + l[0].Text
	}
	return lines
}

// Define adds a term and its meaning. Those of one section line up.
func (d *Document) Define(term, meaning string) {
	d.blocks = append(d.blocks, block{term: term, Span: Span{Text: meaning}})
}

// Lines lays the document out in w columns.
func (d *Document) Lines(w int) []Line {
	var lines []Line
	start := 0
	for i, b := range d.blocks {
		if b == (block{}) {
			lines, start = appendSection(lines, d.blocks[start:i], w), i
		}
	}
	return appendSection(lines, d.blocks[start:], w)
}

func appendSection(lines []Line, blocks []block, w int) []Line {
	const gap = 2
	column := gap
	for _, b := range blocks {
		if width := screen.Width(b.term) + gap; width <= w/2 {
			column = max(column, width)
		}
	}
	folded := slices.ContainsFunc(blocks, func(b block) bool { return b.running != "" && screen.Width(b.Text) > w })
	for _, b := range blocks {
		if b.running != "" && folded {
			lines = append(lines, fold(b, w)...)
			continue
		}
		if b.copyable {
			lines = append(lines, Copyable(b.Text, b.Style, w)...)
			continue
		}
		if b.term == "" {
			lines = append(lines, Wrap(b.Text, b.Style, w)...)
			continue
		}
		term := b.term
		if screen.Width(term)+gap > column {
			lines, term = append(lines, Wrap(term, screen.KeyName, w)...), ""
		}
		for _, row := range screen.Wrap(b.Text, w-column) {
			space := strings.Repeat(" ", column-screen.Width(term))
			lines, term = append(lines, Styled(term, screen.KeyName).Add(space+row, b.Style)), ""
		}
	}
	return lines
}
