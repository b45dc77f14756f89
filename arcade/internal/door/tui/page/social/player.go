package social

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A playerPage is what anyone may see of a player.
type playerPage struct {
	player command.Player
	bar    widget.Bar
	scroll widget.Pane
}

// NewPlayer returns the page for the answer of profile NAME.
func NewPlayer(p command.Player) page.Page { return &playerPage{player: p} }

// actions are the page's buttons.
func (p *playerPage) actions(ui *page.Context) []widget.Item {
	name := p.player.Name
	history := widget.Item{Label: "History", Key: "h", Do: ui.Runs(command.ShowHistory(name))}
	if name == ui.Now.Me.Name {
		return []widget.Item{history}
	}
	items := []widget.Item{
		{Label: "Challenge", Key: "c", Do: func() {
			d := ui.OpenDialog(name, screen.Magenta, "")
			parts.OfferChallenges(ui, d, name, "")
			d.Offer("Not now", "", nil)
		}},
		{Label: "Message", Key: "m", Do: func() { ui.WriteTo(name) }},
		history,
	}
	if p.player.Guest || ui.Now.Me.Guest {
		return items
	}
	label, call := parts.FriendChoice(name, p.player.Friend)
	return append(items, widget.Item{Label: label, Key: "f", Do: func() {
		ui.RunThen(call, func() {
			p.player.Friend = !p.player.Friend
			p.scroll.Expire()
		})
	}})
}

func (p *playerPage) Input(ui *page.Context, in widget.Input) bool {
	return p.bar.Press(in.Key, p.actions(ui)) || p.scroll.Move(in.Key)
}

func (p *playerPage) Hints(*page.Context) []screen.Hint {
	return []screen.Hint{{Key: "enter", Does: "choose"}, {Key: "←→", Does: "move"}, page.HintScroll, page.HintCommand, page.HintBack}
}

func (p *playerPage) Draw(ui *page.Context, c *screen.Canvas) {
	head := append(widget.Heading("Player", screen.Violet), widget.PlayerLine(p.player.Name, p.player.Guest, p.player.Program)...)
	buttons, body := widget.CutTop(ui.Frame(c, screen.TableWidth, head), 1)
	p.bar.Draw(buttons, p.actions(ui), screen.Selected)
	_, body = widget.CutLeft(widget.Panel(body, "", false), 1)
	p.scroll.Draw(body, func(w int) []widget.Line { return p.layOut(ui, w) })
}

func (p *playerPage) layOut(ui *page.Context, w int) []widget.Line {
	player := p.player
	lines := widget.Wrap(player.Status(), screen.Faint, w)
	section := func(title string, rows []widget.Line) {
		if len(rows) > 0 {
			lines = append(append(lines, nil, widget.Styled(title, screen.Accent)), rows...)
		}
	}
	var versus, standings, feats, recent []widget.Line
	for _, t := range player.Versus {
		versus = append(versus, parts.GameName(ui, t.Game).Add(" "+t.String(), screen.Plain))
	}
	for _, s := range player.Standings {
		standings = append(standings, standingLines(ui, s, w)...)
	}
	for _, f := range player.Feats {
		if l := parts.GameName(ui, f.Game).Add(" "+f.Deed, screen.Plain); l.Width() <= w {
			feats = append(feats, l.Add("  "+text.Ago(time.Since(f.At)), screen.Faint))
		} else {
			feats = append(append(feats, l[:1]), widget.Wrap(f.Deed, screen.Plain, w)...)
		}
	}
	for _, m := range player.Recent {
		recent = append(recent, slices.Concat(parts.GameName(ui, m.Game).Add(" ", screen.Plain), parts.Outcome(m, player.Name)).Add("  "+parts.Ranking(m), screen.Faint))
	}
	section("You against "+player.Name, versus)
	section("Ratings and best scores", standings)
	section("Feats and trophies", feats)
	section("Recent matches", recent)
	if len(standings)+len(feats)+len(recent) == 0 {
		section("Nothing to show yet", widget.Wrap("Ratings, best scores and matches will be here.", screen.Faint, w))
	}
	return lines
}

// standingLines returns a best score, or a rating with the plot of its course.
func standingLines(ui *page.Context, s command.GameStanding, w int) []widget.Line {
	const plotWidth, plotHeight, labelWidth = 40, 3, 5
	head := parts.GameName(ui, s.Game).Add(" "+s.Table+" ", screen.Plain).Add(s.Value(), screen.Strong)
	if trend := "  " + s.Trend(); head.Width()+len(trend) <= w {
		head = head.Add(trend, screen.Faint)
	}
	lines := []widget.Line{head}
	if len(s.Course) == 0 {
		return lines
	}
	plot := screen.NewCanvas(max(1, min(plotWidth, w-labelWidth)), plotHeight)
	colour := ui.Cabinet(s.Game).Accent
	widget.Plot(plot, s.Course, colour)
	for y, label := range [plotHeight]string{fmt.Sprint(slices.Max(s.Course)), "", fmt.Sprint(slices.Min(s.Course))} {
		var row []rune
		for _, cell := range plot.Row(y) {
			row = append(row, max(cell.Rune, ' '))
		}
		lines = append(lines, widget.Styled(fmt.Sprintf("%-*s", labelWidth, label), screen.Faint).Add(string(row), screen.Style{Fg: colour}))
	}
	return lines
}
