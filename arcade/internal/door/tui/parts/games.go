package parts

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// Ranking is the match's own, except that someone alone has no rank.
func Ranking(m command.Match) string {
	if len(m.Players) == 1 {
		return m.Players[0].Name + ", solo"
	}
	return m.Ranking()
}

// Outcome says how a match went for one of its players.
func Outcome(m command.Match, name string) widget.Line {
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
		case len(m.Players) > 2 && slices.ContainsFunc(m.Players, func(p command.MatchPlayer) bool { return p.Rank == 1 }):
			l = widget.Styled(fmt.Sprintf("%-5s", humanize.Ordinal(p.Rank)), screen.Plain)
		}
		if p.Rating != 0 {
			l = append(l, widget.RatingChange(p.Change))
		}
		return l
	}
	return nil
}

// GameName returns a game's title in its colour, or the ID of one that is not on offer.
func GameName(ui *page.Context, id string) widget.Line {
	if cab := ui.Cabinet(id); cab != nil {
		return widget.Styled(cab.Game.Title, widget.Tint(cab.Accent))
	}
	return widget.Styled(id, screen.Faint)
}

// OpenHelp opens the rules in a room, and elsewhere the help.
func OpenHelp(ui *page.Context) {
	if r := ui.Now.Room; r != nil {
		ui.Run(command.ShowRules(ui.Cabinet(r.Game).Game))
	} else {
		ui.Run(command.ShowHelp())
	}
}

// KeepsScores is false for a lasting world whose plan has neither ratings nor
// scores. Any other game may have them under some choice of options.
func KeepsScores(def *game.Def) bool {
	plan := def.Plan(def.RoomOptions(nil))
	return !def.Lasting || plan.Rated || plan.Scores != ""
}

// DrawTabs draws a tab for each game, with the chosen one in its colour. A click calls choose.
func DrawTabs(row *screen.Canvas, bar *widget.Bar, cabinets []*page.Cabinet, choose widget.Action) {
	tabs := make([]widget.Item, len(cabinets))
	for i, c := range cabinets {
		tabs[i].Label = c.Game.Title
	}
	bar.DrawTabs(row, tabs, widget.Chip(cabinets[bar.At].Accent), choose)
}

// TurnsText says that n games wait for the player.
func TurnsText(n int) string {
	if n == 1 {
		return "1 game waits for your move"
	}
	return fmt.Sprint(n, " games wait for your move")
}
