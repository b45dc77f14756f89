// Package records is the leaderboards, the trophies, past matches and their replays.
package records

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A topPage is the leaderboards, one game at a time.
type topPage struct {
	// cabinets are the games that keep ratings or scores.
	cabinets []*page.Cabinet
	games    widget.Bar
	// tables holds the game's tables, each in order of place.
	tables [][]command.Standing
	// The cursor is on a row of the table at index table.
	table int
	list  widget.List
}

// OpenTop opens a game's leaderboard or, if it has none, the first that there is.
func OpenTop(ui *page.Context, top command.Top) {
	cabinets := slices.DeleteFunc(slices.Clone(ui.Cabinets), func(c *page.Cabinet) bool { return !parts.KeepsScores(c.Game) })
	if at := slices.Index(cabinets, ui.Cabinet(top.Game.ID)); at >= 0 {
		ui.Open(newTopPage(cabinets, at, top))
		return
	}
	if len(cabinets) > 0 {
		ui.Run(command.ShowTop(cabinets[0].Game, ""))
	}
	ui.Reply(top.Game.Title+" keeps no scores.", screen.Faint)
}

func newTopPage(cabinets []*page.Cabinet, at int, top command.Top) *topPage {
	return &topPage{cabinets: cabinets, games: widget.Bar{At: at}, tables: top.Tables()}
}

// turnTo shows the game at an index of cabinets.
func (p *topPage) turnTo(ui *page.Context, at int) {
	page.Fetch(ui, command.ShowTop(p.cabinets[at].Game, ""), func(top command.Top) { *p = *newTopPage(p.cabinets, at, top) })
}

func (p *topPage) Input(ui *page.Context, in widget.Input) bool {
	if games := p.games; games.Move(in.Key, len(p.cabinets)) {
		p.turnTo(ui, games.At)
		return true
	}
	if len(p.tables) == 0 {
		return false
	}
	switch rows := p.tables[p.table]; {
	case p.list.Move(in.Key, len(rows)):
	case in.Key == "enter":
		ui.Run(command.ShowPlayer(rows[p.list.At].Name))
	case in.Key == "tab", in.Key == "down" && p.table < len(p.tables)-1:
		p.table, p.list.At = (p.table+1)%len(p.tables), 0
	case in.Key == "up" && p.table > 0:
		p.table--
		p.list.At = len(p.tables[p.table]) - 1
	default:
		return false
	}
	return true
}

func (p *topPage) Hints(*page.Context) []screen.Hint {
	hints := []screen.Hint{{Key: "←→", Does: "game"}}
	if len(p.tables) > 1 {
		hints = append(hints, screen.Hint{Key: "tab", Does: "next table"})
	}
	if len(p.tables) > 0 {
		hints = append(hints, page.HintMove, screen.Hint{Key: "enter", Does: "profile"})
	}
	return append(hints, page.HintBack)
}

func (p *topPage) Draw(ui *page.Context, c *screen.Canvas) {
	cab := p.cabinets[p.games.At]
	tabs, body := widget.CutTop(ui.Frame(c, page.ReadingWidth, widget.Heading("Leaderboard", screen.Yellow)), 1)
	parts.DrawTabs(tabs, &p.games, p.cabinets, func(at int) { p.turnTo(ui, at) })
	if page.Roomy(c) {
		var side *screen.Canvas
		_, body = widget.CutTop(body, 1)
		side, body = widget.CutLeft(body, widget.CardWidth+3)
		cab.Card.Draw(side, 1, 0, true, widget.Styled("hall of fame", screen.Warning))
		for i, rows := range p.tables {
			l := widget.Styled("  "+rows[0].Table, screen.Faint)
			if i == p.table {
				l = widget.Styled("▸ "+rows[0].Table, widget.Tint(cab.Accent))
			}
			l.Draw(side, 1, widget.CardHeight+1+i)
			side.Sub(1, widget.CardHeight+1+i, l.Width(), 1).MarkAs(screen.Region{Owner: widget.Action(func(int) { p.table, p.list.At = i, 0 })})
		}
	}
	if len(p.tables) == 0 {
		advice := "Nobody is listed yet. Play someone who has a key, and be the first."
		if ui.Now.Me.Guest {
			advice = "Nobody is listed yet. Come with " + ui.Env.Session.Advice().Key + ", play, and be the first."
		}
		widget.Message(widget.Pad(widget.Panel(body, "", false), 1), advice, screen.Faint)
		return
	}
	rows := p.tables[p.table]
	p.list.Draw(widget.Panel(body, cab.Game.Title+": "+rows[0].Table, false), len(rows), true, func(row *screen.Canvas, i int) {
		drawStanding(row, rows[i], rows[0].Score, cab.Accent)
	})
}

// drawStanding draws a rating, or a score with a bar that compares it to the best.
func drawStanding(row *screen.Canvas, s command.Standing, best int, colour screen.Color) {
	const nameColumns, valueColumns = 20, 7
	name, row := widget.CutLeft(row, nameColumns)
	place := "    "
	if s.Place > 0 {
		place = fmt.Sprintf("%2d. ", s.Place)
	}
	append(widget.Styled(place, widget.Medal(s.Place)), widget.NameLine(s.Name, false)...).Draw(name, 0, 0)
	if s.Result != "" {
		widget.Styled(s.Result, screen.Strong).Draw(row, 0, 0)
		return
	}
	value, row := widget.CutLeft(row, valueColumns)
	if !s.IsRating() {
		value.Right(0, fmt.Sprint(s.Score, " "), screen.Strong)
		widget.Meter(widget.Pad(row, 1), float64(s.Score)/float64(max(1, best)), colour)
		return
	}
	value.Right(0, fmt.Sprint(s.Rating, " "), screen.Strong)
	played := fmt.Sprintf("%d played ", s.Played)
	w, _ := row.Size()
	if s.Provisional {
		row.Text(0, 0, widget.FirstFit(w, "provisional", "?"), screen.Faint)
	}
	if w > len("provisional "+played) {
		row.Right(0, played, screen.Faint)
	}
}
