package command

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A cell is words with one space between them. Columns have at least two, and
// players' text never has.
var (
	cell    = regexp.MustCompile(`[^ ]+( [^ ]+)*`)
	heading = regexp.MustCompile(`^[A-Z][A-Z ()]*  [A-Z ()]+$`)
	drawing = regexp.MustCompile(`^[\p{So}· ]+$`)
	place   = regexp.MustCompile(`^(\d+)\.$`)
)

// Unalign returns the lines of a Result's Text for someone who cannot see how
// they line up. Under a row of headings in capitals, each cell is named by its
// heading. There are no blank lines, and none that are only a drawing.
func Unalign(text string) (lines []string) {
	var headings string
	for line := range strings.SplitSeq(text, "\n") {
		switch cells := cell.FindAllString(line, -1); {
		case len(cells) == 0:
			headings = ""
		case drawing.MatchString(line):
		case heading.MatchString(line):
			headings = line
		case len(cells) == 1:
			lines = append(lines, cells[0])
		case headings == "":
			lines = append(lines, place.ReplaceAllString(cells[0], "$1")+": "+strings.Join(cells[1:], ", "))
		default:
			for i, at := range cell.FindAllStringIndex(line, -1) {
				cells[i] = headingAt(headings, ansi.StringWidthWc(line[:at[0]])) + ": " + cells[i]
			}
			lines = append(lines, strings.Join(cells, "; "))
		}
	}
	return lines
}

// headingAt returns the heading that stands over a column, in lower case.
func headingAt(headings string, column int) (name string) {
	for _, at := range cell.FindAllStringIndex(headings, -1) {
		if at[0] <= column {
			name = headings[at[0]:at[1]]
		}
	}
	return strings.ToLower(name)
}
