package records

import (
	"fmt"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// NewHistory lists finished matches, each a key away from its replay.
func NewHistory(ui *page.Context, h command.History) page.Page {
	p := parts.Panel{Title: "Recent matches", Rows: len(h.Matches)}
	if h.Name != "" {
		p.Title += " of " + h.Name
	}
	if p.Rows == 0 {
		p.Empty = h.Answer().String()
	} else {
		p.Verb, p.Open = "replay", func(i int) { ui.Run(command.ShowReplay(h.Matches[i].ID)) }
	}
	if p.Rows > 0 && h.Name != "" {
		p.Keys = []widget.Item{{Label: "export all", Key: "e", Do: ui.Runs(command.ShowExports(h.Name))}}
	}
	p.Row = func(row *screen.Canvas, i int) {
		m := h.Matches[i]
		var column *screen.Canvas
		if w, _ := row.Size(); w >= page.RoomyWidth-4 {
			row = widget.Styled(" "+text.Ago(time.Since(m.Ended))+" ", screen.Faint).Trail(row)
			column, row = widget.CutLeft(row, len(fmt.Sprint(h.Matches[0].ID))+4)
			column.Text(1, 0, fmt.Sprint("#", m.ID), screen.Faint)
		}
		column, row = widget.CutLeft(row, 11)
		parts.GameName(ui, m.Game).Draw(column, 0, 0)
		column, row = widget.CutLeft(row, 11)
		parts.Outcome(m, h.Name).Draw(column, 0, 0)
		widget.Styled(parts.Ranking(m), screen.Plain).Draw(row, 0, 0)
	}
	return parts.NewListPage(widget.Heading("History", screen.Blue), func(*page.Context, *widget.List) parts.Panel { return p })
}
