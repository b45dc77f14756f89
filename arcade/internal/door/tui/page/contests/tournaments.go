// Package contests is the pages of tournaments and daily challenges.
package contests

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A tournamentsPage lists the tournaments, under a row that makes a new one.
type tournamentsPage struct {
	all  command.Tournaments
	list widget.List
}

// NewTournaments returns the page for the answer of tournaments.
func NewTournaments(all command.Tournaments) page.Page { return &tournamentsPage{all: all} }

func (p *tournamentsPage) Input(ui *page.Context, in widget.Input) bool {
	return p.list.Press(in.Key, 1+len(p.all), func(i int) {
		if i == 0 {
			chooseTournamentGame(ui)
		} else {
			ui.Run(command.ShowTournament(p.all[i-1].Name))
		}
	})
}

func (p *tournamentsPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "open"}, page.HintMove, page.HintCommand, page.HintBack}
}

func (p *tournamentsPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.Follow(ui)
	ui.RedrawIn(2 * time.Second)
	inside := widget.Panel(ui.Frame(c, page.ReadingWidth, widget.Heading("Tournaments", screen.Yellow)), "", false)
	p.list.Draw(inside, 1+len(p.all), true, func(row *screen.Canvas, i int) {
		if i == 0 {
			widget.Styled(" + New tournament", screen.Good).Draw(row, 0, 0)
			return
		}
		t := p.all[i-1]
		cab, progress := ui.Cabinet(t.Game), screen.Warning
		if t.Phase == update.Over {
			progress = screen.Faint
		}
		row = widget.Styled(" "+command.Progress(t)+" ", progress).Trail(row)
		widget.Styled(" "+t.Name+"  ", screen.Strong).Add(cab.Game.Title, widget.Tint(cab.Accent)).
			Add(fmt.Sprintf(" %s, %s", t.Format, text.Count(t.Players, "player")), screen.Faint).Draw(row, 0, 0)
	})
}

// Follow takes the newest list, and keeps the cursor on its tournament.
func (p *tournamentsPage) Follow(ui *page.Context) {
	was := p.all
	if p.all = ui.Env.Tournaments(); p.list.At > 0 {
		chosen := was[p.list.At-1].Name
		p.list.At = 1 + slices.IndexFunc(p.all, func(t tournament.Listing) bool { return t.Name == chosen })
	}
}

func chooseTournamentGame(ui *page.Context) {
	d := ui.OpenDialog("New tournament", screen.Yellow, "Which game?")
	var items []widget.Item
	for _, cab := range ui.Cabinets {
		if def := cab.Game; tournament.Suits(def, option.Plan(def, nil)) {
			items = append(items, widget.Item{Label: def.Title, Do: d.Then(func() { openNewTournament(ui, cab) })})
		}
	}
	d.Menu.Set(items...)
}

var tournamentOptions = []game.Option{
	{Name: "format", Help: "an arena lasts 30 minutes, and players come and go", Default: "knockout", Choices: []string{"knockout", "league", "arena"}},
	{Name: "in", Help: "when it starts by itself; off waits for you", Default: "off", Choices: []string{"off", "5m", "15m", "1h", "1d"}},
	{Name: "private", Help: "on no list: only the invited come", Default: "no", Choices: []string{"no", "yes"}},
}

func openNewTournament(ui *page.Context, cab *page.Cabinet) {
	d := ui.OpenDialog("New "+cab.Game.Title+" tournament", cab.Accent, "")
	form := parts.NewOptionForm(slices.Concat(tournamentOptions, tournament.Options(cab.Game)))
	// The suggestion is not the organiser's name, which the tournament would outlast.
	parts.AskName(d, "Name", cab.Game.ID+"-cup", form.Items(nil), func(name string) command.Runner {
		return command.CreateTournament(name, cab.Game, form.Changed())
	})
}
