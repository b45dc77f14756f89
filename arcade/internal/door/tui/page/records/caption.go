package records

import (
	"strings"

	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// drawCaption writes a line under the table. If it is too long, each span takes
// as many rows as it needs, and they cover the foot of the table.
func drawCaption(c *screen.Canvas, s parts.Stage, caption widget.Line) {
	w, rows := s.Foot.Dx(), []widget.Line{caption}
	if caption.Width() > w {
		rows = nil
		for _, span := range caption {
			if text := strings.TrimSpace(span.Text); text != "" {
				rows = append(rows, widget.Wrap(text, span.Style, w)...)
			}
		}
	}
	for i, l := range rows {
		row := c.Sub(s.Foot.Min.X, s.Table.Max.Y+1-len(rows)+i, w, 1)
		row.Fill(' ', screen.Plain)
		l.Centre(row, 0)
	}
}
