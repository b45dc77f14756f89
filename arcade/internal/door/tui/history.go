package tui

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A historyPage lists finished matches, each a key away from its replay.
type historyPage struct {
	history command.History
	list    widget.List
}

func (p *historyPage) input(a *app, in widget.Input) bool {
	matches := p.history.Matches
	if in.Key == "enter" && len(matches) > 0 {
		a.run(fmt.Sprint("replay ", matches[p.list.At].ID))
		return true
	}
	return p.list.Move(in.Key, len(matches))
}

func (p *historyPage) hints(*app) []screen.Hint {
	if len(p.history.Matches) == 0 {
		return []screen.Hint{hintCommand, hintBack}
	}
	return []screen.Hint{{Key: "enter", Does: "replay"}, hintMove, hintCommand, hintBack}
}

func (p *historyPage) draw(a *app, c *screen.Canvas) {
	matches, title := p.history.Matches, "Recent matches"
	if p.history.Name != "" {
		title += " of " + p.history.Name
	}
	inside := widget.Panel(a.frame(c, readingWidth, heading("History", screen.Blue)), title, false)
	if len(matches) == 0 {
		widget.Message(widget.Pad(inside, 1), p.history.Answer().String(), screen.Faint)
	}
	p.list.Draw(inside, len(matches), true, func(row *screen.Canvas, i int) {
		m := matches[i]
		var column *screen.Canvas
		if w, _ := row.Size(); w >= roomyWidth-4 {
			row = widget.Styled(" "+text.Ago(time.Since(m.Ended))+" ", screen.Faint).Trail(row)
			column, row = widget.CutLeft(row, len(fmt.Sprint(matches[0].ID))+4)
			column.Text(1, 0, fmt.Sprint("#", m.ID), screen.Faint)
		}
		column, row = widget.CutLeft(row, 11)
		a.gameName(m.Game).Draw(column, 0, 0)
		column, row = widget.CutLeft(row, 11)
		outcome(m, p.history.Name).Draw(column, 0, 0)
		widget.Styled(ranking(m), screen.Plain).Draw(row, 0, 0)
	})
}

// ranking is the match's own, except that someone alone has no rank.
func ranking(m command.Match) string {
	if len(m.Players) == 1 {
		return m.Players[0].Name + ", solo"
	}
	return m.Ranking()
}

// outcome says how a match went for one of its players.
func outcome(m command.Match, name string) widget.Line {
	firsts := 0
	for _, p := range m.Players {
		if p.Rank == 1 {
			firsts++
		}
	}
	for _, p := range m.Players {
		if p.Name != name {
			continue
		}
		l := widget.Styled("lost ", screen.Style{Fg: screen.Red})
		switch {
		case len(m.Players) == 1:
			l = widget.Styled(fmt.Sprint("score ", p.Score), screen.Plain)
		case p.Rank == m.DrawnRank():
			l = widget.Styled("drew ", screen.Plain)
		case p.Rank == 1:
			l = widget.Styled("won  ", screen.Good)
		case firsts > 0 && len(m.Players) > 2:
			l = widget.Styled(fmt.Sprintf("%-5s", humanize.Ordinal(p.Rank)), screen.Plain)
		}
		if p.Rating != 0 {
			l = append(l, ratingChange(p.Change))
		}
		return l
	}
	return nil
}
