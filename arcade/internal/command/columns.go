package command

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// columns is rows of text to be lined up. text/tabwriter would count a wide
// character as one column.
type columns [][]string

func (rows columns) String() string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidthWc(cell))
		}
	}
	lines := make([]string, len(rows))
	for y, row := range rows {
		var b strings.Builder
		for i, cell := range row[:len(row)-1] {
			b.WriteString(cell + strings.Repeat(" ", widths[i]-ansi.StringWidthWc(cell)+2))
		}
		lines[y] = strings.TrimRight(b.String()+row[len(row)-1], " ")
	}
	return strings.Join(lines, "\n")
}
