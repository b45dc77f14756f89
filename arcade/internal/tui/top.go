package tui

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/games/screen"
)

// A topPage is the leaderboards, one game at a time.
type topPage struct {
	top   command.Top
	games widget.Bar
	list  widget.List
}

func newTopPage(a *app, top command.Top) *topPage {
	return &topPage{top: top, games: widget.Bar{At: slices.Index(a.cabinets, a.cabinet(top.Game.ID))}}
}

func (p *topPage) input(a *app, in widget.Input) bool {
	standings, games := p.top.Standings, p.games
	switch {
	case games.Move(in.Key, len(a.cabinets)):
		result, err := a.ask("top " + a.cabinets[games.At].Game.ID)
		if err != nil {
			a.refuse(err)
			break
		}
		*p = topPage{top: result.(command.Top), games: games}
	case in.Key == "enter" && len(standings) > 0:
		a.run("history " + standings[p.list.At].Name)
	default:
		return p.list.Move(in.Key, len(standings))
	}
	return true
}

func (p *topPage) hints(*app) []screen.Hint {
	games := screen.Hint{Key: "←→", Does: "game"}
	if len(p.top.Standings) == 0 {
		return []screen.Hint{games, hintBack}
	}
	return []screen.Hint{games, {Key: "↑↓", Does: "move"}, {Key: "enter", Does: "their matches"}, hintBack}
}

func (p *topPage) draw(a *app, c *screen.Canvas) {
	cab, standings := a.cabinets[p.games.At], p.top.Standings
	tabs, body := widget.CutTop(a.frame(c, screen.TableWidth, heading("Leaderboard", screen.Yellow)), 1)
	p.games.Draw(tabs, a.gameTitles(), widget.Chip(cab.Accent))
	if len(standings) == 0 {
		advice := "Nobody is listed yet. Come with an SSH key, play, and be the first."
		if cab.Game.Archive != nil {
			advice = cab.Game.Title + " keeps no scores. Press → for another game."
		}
		widget.Message(widget.Pad(widget.Panel(body, "", false), 1), advice, screen.Faint)
		return
	}

	inside := widget.Panel(body, cab.Game.Title+": "+standings[p.list.At].Table, false)
	p.list.Draw(inside, len(standings), true, func(row *screen.Canvas, i int) {
		s := standings[i]
		if w, _ := row.Size(); w >= roomyWidth-4 {
			var table *screen.Canvas
			table, row = widget.CutLeft(row, 22)
			if s.Place == 1 {
				widget.Styled(s.Table, widget.Tint(cab.Accent)).Draw(table, 1, 0)
			}
		}
		place := screen.Faint
		if s.Place <= 3 {
			place = screen.Warning
		}
		append(widget.Styled(fmt.Sprintf("%2d. ", s.Place), place), nameLine(s.Name, false)...).Draw(row, 0, 0)
		value := widget.Styled(fmt.Sprintf("%5d", s.Score), screen.Strong)
		if s.Table == command.Ratings {
			value = widget.Styled(fmt.Sprintf("%5d", s.Rating), screen.Strong)
			if s.Provisional {
				value = value.Add(" provisional", screen.Faint)
			}
			value = value.Add(fmt.Sprintf("  %d played", s.Played), screen.Faint)
		}
		value.Draw(row, 20, 0)
	})
}
