package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// An Answer is what a result says to a person, for each door to set out in its own way.
type Answer []Part

// A Part is [Prose], a [Drawing], [Spoken] or a [Table].
type Part interface{ lines() []Aligned }

// Prose is words, in one line or several. The empty Prose is a blank line.
type Prose string

// A Drawing is a line that means nothing when read aloud.
type Drawing string

// Spoken is sentences that stand in for drawings. They are told only where those are not.
type Spoken []string

// A Table is rows whose cells belong to columns.
type Table struct {
	// Headings names the columns, if they need it.
	Headings []string
	// Lead is what the first column holds.
	Lead Lead
	Rows []Row
}

// A Row is a table's cells, or the Title of the rows that follow.
type Row struct {
	Title string
	Cells []string
}

// A Lead is a kind of first column.
type Lead int

// The kinds of first column.
const (
	Words   Lead = iota
	Term         // What the rest of the row explains.
	Place        // In a leaderboard.
	Rank         // In a tournament.
	Elapsed      // The time into a match.
)

var leadFormats = [...]string{Words: "%s", Term: "  %s", Place: "%3s", Rank: "%s.", Elapsed: "%8s"}

func prose(format string, args ...any) Prose { return Prose(fmt.Sprintf(format, args...)) }

func headed(headings ...string) Table { return Table{Headings: headings} }

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, Row{Cells: cells}) }

func (t *Table) title(title string) { t.Rows = append(t.Rows, Row{Title: title}) }

// or answers with the table, or with a sentence if it has no rows.
func (t *Table) or(empty Prose) Answer {
	if len(t.Rows) == 0 {
		return Answer{empty}
	}
	return Answer{*t}
}

// Aligned is a line of an answer as it is set out for the eye.
type Aligned struct {
	Text string
	// Cells is what Text lines up, if it is a row of a table.
	Cells []string
}

// Lines sets the answer out in letters of a fixed width.
func (a Answer) Lines() (lines []Aligned) {
	for _, part := range a {
		lines = append(lines, part.lines()...)
	}
	return lines
}

// String is Lines as one text, without a final newline.
func (a Answer) String() string {
	var all []string
	for _, l := range a.Lines() {
		all = append(all, l.Text)
	}
	return strings.Join(all, "\n")
}

func (p Prose) lines() (lines []Aligned) {
	for line := range strings.SplitSeq(string(p), "\n") {
		lines = append(lines, Aligned{Text: line})
	}
	return lines
}

func (d Drawing) lines() []Aligned { return []Aligned{{Text: string(d)}} }

func (Spoken) lines() []Aligned { return nil }

// lines pads the cells itself: text/tabwriter would count a wide character as one column.
func (t Table) lines() (lines []Aligned) {
	if t.Headings != nil {
		lines = append(lines, Aligned{Cells: t.Headings})
	}
	for i, row := range t.Rows {
		if row.Title != "" && i > 0 {
			lines = append(lines, Aligned{})
		}
		cells := slices.Clone(row.Cells)
		if len(cells) > 0 {
			cells[0] = fmt.Sprintf(leadFormats[t.Lead], cells[0])
		}
		lines = append(lines, Aligned{row.Title, cells})
	}
	widths := map[int]int{}
	for _, l := range lines {
		for x, cell := range l.Cells {
			widths[x] = max(widths[x], ansi.StringWidthWc(cell))
		}
	}
	for y, l := range lines {
		for x, cell := range l.Cells {
			l.Text += cell + strings.Repeat(" ", widths[x]-ansi.StringWidthWc(cell)+2)
		}
		lines[y].Text = strings.TrimRight(l.Text, " ")
	}
	return lines
}
