package tui

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/name"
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

func (p *tournamentsPage) input(a *app, in widget.Input) bool {
	switch {
	case in.Key != "enter":
		return p.list.Move(in.Key, 1+len(p.all))
	case p.list.At == 0:
		a.chooseTournamentGame()
	default:
		a.run("tournament show " + p.all[p.list.At-1].Name)
	}
	return true
}

func (p *tournamentsPage) hints(*app) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "open"}, hintMove, hintCommand, hintBack}
}

func (p *tournamentsPage) draw(a *app, c *screen.Canvas) {
	p.follow(a)
	a.redrawIn(2 * time.Second)
	inside := widget.Panel(a.frame(c, readingWidth, heading("Tournaments", screen.Yellow)), "", false)
	p.list.Draw(inside, 1+len(p.all), true, func(row *screen.Canvas, i int) {
		if i == 0 {
			widget.Styled(" + New tournament", screen.Good).Draw(row, 0, 0)
			return
		}
		t := p.all[i-1]
		cab, progress := a.cabinet(t.Game), screen.Warning
		if t.Phase == update.Over {
			progress = screen.Faint
		}
		row = widget.Styled(" "+command.Progress(t)+" ", progress).Trail(row)
		widget.Styled(" "+t.Name+"  ", screen.Strong).Add(cab.Game.Title, widget.Tint(cab.Accent)).
			Add(fmt.Sprintf(" %s, %s", t.Format, text.Count(t.Players, "player")), screen.Faint).Draw(row, 0, 0)
	})
}

// follow takes the newest list, and keeps the cursor on its tournament.
func (p *tournamentsPage) follow(a *app) {
	was := p.all
	if p.all = a.env.Tournaments(); p.list.At > 0 {
		chosen := was[p.list.At-1].Name
		p.list.At = 1 + slices.IndexFunc(p.all, func(t tournament.Listing) bool { return t.Name == chosen })
	}
}

func (a *app) chooseTournamentGame() {
	d := a.openDialog("New tournament", screen.Yellow, "Which game?")
	var items []widget.Item
	for _, cab := range a.cabinets {
		if def := cab.Game; tournament.Suits(def, option.Plan(def, nil)) {
			items = append(items, widget.Item{Label: def.Title, Do: d.then(a, func() { a.openNewTournament(cab) })})
		}
	}
	d.menu.Set(items...)
}

var tournamentOptions = []game.Option{
	{Name: "format", Help: "an arena lasts 30 minutes, and players come and go", Default: "knockout", Choices: []string{"knockout", "league", "arena"}},
	{Name: "in", Help: "when it starts by itself; off waits for you", Default: "off", Choices: []string{"off", "5m", "15m", "1h", "1d"}},
	{Name: "private", Help: "on no list: only the invited come", Default: "no", Choices: []string{"no", "yes"}},
}

func (a *app) openNewTournament(cab *cabinet) {
	d := a.openDialog("New "+cab.Game.Title+" tournament", cab.Accent, "")
	field := widget.NewField(cab.Game.ID + "-cup") // Not the organiser's name, which it would outlast.
	form := newOptionForm(slices.Concat(tournamentOptions, tournament.Options(cab.Game)))
	submit := func() {
		typed, err := name.Room(field.Value())
		if err != nil {
			d.finish(a, err)
			return
		}
		d.run(a, fmt.Sprintf("tournament create %s %s%s", typed, cab.Game.ID, form.changes()))
	}
	d.verb = "create"
	d.menu.Set(append([]widget.Item{{Label: "Name", Help: "what friends will join", Field: field, Do: submit}}, form.items(submit)...)...)
}
