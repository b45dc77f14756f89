package contests

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// heatLines draws a knockout in heats, with a column for each round. It returns
// nil if there are no heats, or w columns are too few.
func heatLines(t *tournament.Snapshot, me string, w int) (lines []widget.Line) {
	const narrowest, widestColumn, margins = 14, 28, 6
	if len(t.Heats) == 0 || w/len(t.Heats) < narrowest {
		return nil
	}
	width := min(widestColumn, w/len(t.Heats))
	for round, heats := range t.Heats {
		column := []widget.Line{widget.Styled(command.HeatsName(round, heats), screen.Accent)}
		for _, h := range heats {
			for i, player := range h.Players {
				name := entrantLine(t, player, me, width-margins)
				if slices.Contains(h.Through, player) {
					name = name.Add(" ★", screen.Warning)
				} else if h.Decided {
					name[0].Style = screen.Faint
				}
				column = append(column, append(widget.Styled(braceAt(i, len(h.Players)), screen.Faint), name...))
			}
		}
		for y, l := range column {
			if y == len(lines) {
				lines = append(lines, nil)
			}
			lines[y] = append(padded(lines[y], round*width), l...)
		}
	}
	return lines
}

// braceAt returns row i of the brace that joins the n players of a heat.
func braceAt(i, n int) string {
	switch i {
	case 0:
		return "╭ "
	case n - 1:
		return "╰ "
	}
	return "│ "
}
