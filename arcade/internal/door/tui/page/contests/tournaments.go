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

// NewTournaments keeps a list of the tournaments up to date, under a row that makes a new one.
func NewTournaments(all command.Tournaments) page.Page {
	return parts.NewListPage(widget.Heading("Tournaments", screen.Yellow), func(ui *page.Context, cursor *widget.List) parts.Panel {
		ui.RedrawIn(2 * time.Second)
		was := all
		if all = ui.Env.Tournaments(); cursor.At > 0 { // It stays on its tournament.
			cursor.At = 1 + slices.IndexFunc(all, func(t tournament.Listing) bool { return t.Name == was[cursor.At-1].Name })
		}
		return tournamentsPanel(ui, all)
	})
}

func tournamentsPanel(ui *page.Context, all command.Tournaments) parts.Panel {
	p := parts.Panel{Rows: 1 + len(all), Verb: "open"}
	p.Open = func(i int) {
		if i == 0 {
			chooseTournamentGame(ui)
		} else {
			ui.Run(command.ShowTournament(all[i-1].Name))
		}
	}
	p.Row = func(row *screen.Canvas, i int) {
		if i == 0 {
			widget.Styled(" + New tournament", screen.Good).Draw(row, 0, 0)
			return
		}
		t := all[i-1]
		progress := screen.Warning
		if t.Phase == update.Over {
			progress = screen.Faint
		}
		row = widget.Styled(" "+command.Progress(t)+" ", progress).Trail(row)
		l := widget.Styled(" "+t.Name+"  ", screen.Strong)
		if cab := ui.Cabinet(t.Game); cab != nil { // A party has none of its own.
			l = l.Add(cab.Game.Title, widget.Tint(cab.Accent))
		}
		l.Add(fmt.Sprintf(" %s, %s", t.Format, text.Count(t.Players, "player")), screen.Faint).Draw(row, 0, 0)
	}
	return p
}

func chooseTournamentGame(ui *page.Context) {
	d := ui.OpenDialog("New tournament", screen.Yellow, "Which game?")
	for _, cab := range ui.Cabinets {
		if def := cab.Game; tournament.Suits(def, option.Plan(def, nil)) {
			d.Offer(def.Title, "", func() { openNewTournament(ui, cab) })
		}
	}
	d.Offer("A party, of several", "", func() { parts.OpenNewParty(ui) })
}

var tournamentOptions = []game.Option{
	{Name: "format", Help: "in an arena, players come and go until time is up", Default: "knockout", Choices: []string{"knockout", "league", "arena"}},
	{Name: "minutes", Help: "how long the arena lasts", Default: "30", Choices: []string{"10", "15", "20", "30", "45", "60", "90", "120"}},
	{Name: "in", Title: "Starts in", Help: "when it starts by itself; off waits for you", Default: "off", Choices: []string{"off", "5m", "15m", "1h", "1d"}},
	{Name: "private", Help: "on no list: only the invited come", Default: "no", Choices: []string{"no", "yes"}},
}

func openNewTournament(ui *page.Context, cab *page.Cabinet) {
	d := ui.OpenDialog("New "+cab.Game.Title+" tournament", cab.Accent, "")
	form := parts.NewOptionForm(slices.Concat(tournamentOptions, option.InOrder(cab.Game)), func(chosen game.Options) error {
		return ui.Env.CheckTournament(cab.Game, chosen)
	})
	name := widget.NewField(cab.Game.ID + "-cup") // Not the organiser's name, which the tournament would outlast.
	d.SetLiveForm("create", func() { d.Run(command.CreateTournament(name.Value(), cab.Game, form.Chosen())) }, func() []widget.Item {
		return slices.Insert(form.Items(), 0, widget.Item{Label: "Name", Help: "what friends will join", Field: name})
	})
}
