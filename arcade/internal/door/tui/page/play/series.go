package play

import (
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// seriesRemarks gives a heading the room's score and what it is played to, if
// there is either. They are apart so that a narrow window keeps the score.
func seriesRemarks(r *update.Room) (l widget.Line) {
	if score := command.Score(r); score != "" {
		l = l.Add(" · ", screen.Faint).Add(score, screen.Warning)
	}
	if target := r.Options[option.FirstTo]; target != "" {
		l = l.Add(" · ", screen.Faint).Add("first to "+target, screen.Warning)
	}
	return l
}

// mayQueue reports whether the viewer is a watcher who could get in line for a seat.
func mayQueue(ui *page.Context) bool {
	r := ui.Now.Room
	return ui.Now.Role == update.RoleWatcher && r.HasLine && !r.Open && !slices.Contains(r.Line, ui.Now.Me.Name)
}

// followSeries fits the card to what comes after the match: the rest of a series
// or a contest, or the next in line.
func (card *resultCard) followSeries(ui *page.Context) {
	r := card.room
	switch score := command.Score(r); {
	case r.SeriesWinner == ui.Now.Me.Name:
		card.verdict = verdict{"★ SERIES WON ★", score, screen.Green}
	case r.SeriesWinner != "":
		card.title, card.words = "SERIES OVER", score
	case r.MidSeries && score != "":
		card.words = score
	case option.IsPractice(r.Options) && ui.Now.Seat != game.Watcher:
		words, solved := command.PracticeVerdict(r)
		if card.verdict = (verdict{"PRACTICE", words, screen.Orange}); solved {
			card.title, card.colour = "★ WELL PLAYED ★", screen.Green
		}
		card.actions = append(card.actions, widget.Item{Label: "Next", Key: "p", Help: "next puzzle", Do: ui.Runs(command.Again())})
	case r.Options[game.TaskOption] != "" && ui.Now.Seat != game.Watcher:
		card.words = "Today's try: " + r.Result.Places[0].Detail + "."
		card.actions = append(card.actions, widget.Item{Label: "Share", Key: "s", Help: "share", Do: ui.Runs(command.Leave())}) // The daily page is behind it.
	}

	line := widget.Item{Label: "Get in line", Key: "n", Help: "get in line", Do: ui.Runs(command.Line())}
	switch seated := ui.Now.Role == update.RolePlayer && len(card.actions) > 0; {
	case mayQueue(ui):
		card.actions = append(card.actions, line)
	case seated && r.MidSeries:
		card.actions[0].Label, card.actions[0].Help = "Ready", "ready"
	case seated && len(r.Line) > 0:
		line.Label, line.Help = "Next in line", "let "+r.Line[0]+" play"
		card.actions = slices.Insert(card.actions, 0, line)
	}
}
