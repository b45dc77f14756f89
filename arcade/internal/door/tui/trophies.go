package tui

import (
	"fmt"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A trophiesPage is the ladder of all that can be won.
type trophiesPage struct {
	all    command.Trophies
	scroll widget.Scroll
}

func (p *trophiesPage) input(_ *app, in widget.Input) bool { return p.scroll.Move(in.Key) }

func (p *trophiesPage) hints(*app) []screen.Hint {
	return []screen.Hint{hintScroll, hintBack}
}

func (p *trophiesPage) draw(a *app, c *screen.Canvas) {
	var lines []widget.Line
	won := 0
	for i, t := range p.all {
		if i == 0 || t.Game != p.all[i-1].Game {
			lines = append(lines, a.gameName(t.Game))
		}
		l := widget.Styled("○ "+t.Deed, screen.Faint)
		if t.Won {
			l, won = widget.Styled("★ ", screen.Warning).Add(t.Deed, screen.Strong).Add("  "+text.Ago(time.Since(t.At)), screen.Faint), won+1
		}
		lines = append(lines, l)
	}
	body := a.frame(c, readingWidth, heading("Trophies", screen.Yellow))
	p.scroll.Draw(widget.Pad(widget.Panel(body, fmt.Sprintf("%d of %d won", won, len(p.all)), false), 1), lines)
}
