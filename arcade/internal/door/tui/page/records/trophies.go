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

// A trophiesPage is the ladder of all that can be won.
type trophiesPage struct {
	all    command.Trophies
	scroll widget.Scroll
}

// NewTrophies returns the page for the answer of trophies.
func NewTrophies(all command.Trophies) page.Page { return &trophiesPage{all: all} }

func (p *trophiesPage) Input(_ *page.Context, in widget.Input) bool { return p.scroll.Move(in.Key) }

func (p *trophiesPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{page.HintScroll, page.HintBack}
}

func (p *trophiesPage) Draw(ui *page.Context, c *screen.Canvas) {
	var lines []widget.Line
	won := 0
	for i, t := range p.all {
		if i == 0 || t.Game != p.all[i-1].Game {
			lines = append(lines, parts.GameName(ui, t.Game))
		}
		l := widget.Styled("○ "+t.Deed, screen.Faint)
		if t.Won {
			l, won = widget.Styled("★ ", screen.Warning).Add(t.Deed, screen.Strong).Add("  "+text.Ago(time.Since(t.At)), screen.Faint), won+1
		}
		lines = append(lines, l)
	}
	body := ui.Frame(c, page.ReadingWidth, widget.Heading("Trophies", screen.Yellow))
	p.scroll.Draw(widget.Pad(widget.Panel(body, fmt.Sprintf("%d of %d won", won, len(p.all)), false), 1), lines)
}
