package parts

import (
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// Ways returns an invitation's ssh line and any link, each of which a click copies.
func Ways(i command.Invitation, style screen.Style, w int) (lines []widget.Line) {
	for _, way := range i.Ways() {
		lines = append(lines, widget.Copyable(way, style, w)...)
	}
	return lines
}
