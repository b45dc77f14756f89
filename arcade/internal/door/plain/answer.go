package plain

import (
	"strings"

	"ssharcade/arcade/internal/command"
)

// spoken words an answer for someone who cannot see how it lines up.
func spoken(answer command.Answer) (lines []string) {
	for _, part := range answer {
		switch part := part.(type) {
		case command.Prose:
			for line := range strings.Lines(string(part)) {
				lines = append(lines, strings.TrimSpace(line))
			}
		case command.Table:
			for _, row := range part.Rows {
				lines = append(lines, spokenRow(part.Headings, row))
			}
		case command.Spoken:
			lines = append(lines, part...)
		case command.Drawing:
		}
	}
	return lines
}

// spokenRow names each cell by its heading. Without headings, the first cell names the rest.
func spokenRow(headings []string, row command.Row) string {
	var cells []string
	for i, cell := range row.Cells {
		if cell == "" {
			continue
		}
		if headings != nil && headings[i] != "" {
			cell = strings.ToLower(headings[i]) + ": " + cell
		}
		cells = append(cells, cell)
	}
	if headings != nil || len(cells) < 2 {
		return row.Title + strings.Join(cells, "; ")
	}
	return cells[0] + ": " + strings.Join(cells[1:], ", ")
}
