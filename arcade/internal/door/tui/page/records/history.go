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

// A historyPage lists finished matches, each a key away from its replay.
type historyPage struct {
	history command.History
	list    widget.List
}

// NewHistory returns the page for the answer of history.
func NewHistory(h command.History) page.Page { return &historyPage{history: h} }

func (p *historyPage) Input(ui *page.Context, in widget.Input) bool {
	matches := p.history.Matches
	return p.list.Press(in.Key, len(matches), func(i int) { ui.Run(command.ShowReplay(matches[i].ID)) })
}

func (p *historyPage) Hints(*page.Context) []screen.Hint {
	if len(p.history.Matches) == 0 {
		return []screen.Hint{page.HintCommand, page.HintBack}
	}
	return []screen.Hint{{Key: "enter", Does: "replay"}, page.HintMove, page.HintCommand, page.HintBack}
}

func (p *historyPage) Draw(ui *page.Context, c *screen.Canvas) {
	matches, title := p.history.Matches, "Recent matches"
	if p.history.Name != "" {
		title += " of " + p.history.Name
	}
	inside := widget.Panel(ui.Frame(c, page.ReadingWidth, widget.Heading("History", screen.Blue)), title, false)
	if len(matches) == 0 {
		widget.Message(widget.Pad(inside, 1), p.history.Answer().String(), screen.Faint)
	}
	p.list.Draw(inside, len(matches), true, func(row *screen.Canvas, i int) {
		m := matches[i]
		var column *screen.Canvas
		if w, _ := row.Size(); w >= page.RoomyWidth-4 {
			row = widget.Styled(" "+text.Ago(time.Since(m.Ended))+" ", screen.Faint).Trail(row)
			column, row = widget.CutLeft(row, len(fmt.Sprint(matches[0].ID))+4)
			column.Text(1, 0, fmt.Sprint("#", m.ID), screen.Faint)
		}
		column, row = widget.CutLeft(row, 11)
		parts.GameName(ui, m.Game).Draw(column, 0, 0)
		column, row = widget.CutLeft(row, 11)
		parts.Outcome(m, p.history.Name).Draw(column, 0, 0)
		widget.Styled(parts.Ranking(m), screen.Plain).Draw(row, 0, 0)
	})
}
