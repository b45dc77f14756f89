package contests

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A dailyPage lists today's challenges, and shows the chosen one's result.
type dailyPage struct {
	all  command.Dailies
	list widget.List
}

// OpenDailies opens the page at the game last played if there is one, and
// otherwise at the first that is still to do.
func OpenDailies(ui *page.Context, all command.Dailies) {
	if len(all) == 0 {
		ui.Reply(all.Answer().String(), screen.Faint)
		return
	}
	p, latest := &dailyPage{all: all, list: widget.List{Cautious: true}}, int64(0)
	for i, c := range slices.Backward(all) {
		if c.Match > latest || !c.Played && latest == 0 {
			p.list.At, latest = i, c.Match
		}
	}
	ui.Open(p)
}

func (p *dailyPage) Input(ui *page.Context, in widget.Input) bool {
	switch c := p.all[p.list.At]; {
	case in.Key == "enter" && !c.Played:
		ui.Run(command.PlayDaily(ui.Cabinet(c.Game).Game))
	case in.Key == "enter", in.Key == "l":
		ui.Run(command.ShowTop(ui.Cabinet(c.Game).Game, command.DailyTable))
	case in.Key == "p":
		ui.Run(command.Practise(ui.Cabinet(c.Game).Game))
	case in.Key == "right":
		ui.Run(command.ShowTrophies())
	case in.Key == "v" && c.Played:
		ui.Run(command.ShowReplay(c.Match))
	default:
		return p.list.Move(in.Key, len(p.all))
	}
	return true
}

func (p *dailyPage) Hints(*page.Context) []screen.Hint {
	trophies, practice := screen.Hint{Key: "→", Does: "trophies"}, screen.Hint{Key: "p", Does: "practice"}
	if p.all[p.list.At].Played {
		return []screen.Hint{{Key: "enter", Does: "today's table"}, practice, page.HintMove, {Key: "v", Does: "replay"}, trophies, page.HintBack}
	}
	return []screen.Hint{{Key: "enter", Does: "play"}, practice, page.HintMove, {Key: "l", Does: "today's table"}, trophies, page.HintBack}
}

func (p *dailyPage) Draw(ui *page.Context, c *screen.Canvas) {
	const nameColumns, tallest = 12, 24
	chosen := p.all[p.list.At]
	head := widget.Heading("Daily", screen.Yellow).Add("new in "+command.UntilNext(chosen), screen.Faint)
	list, rest := widget.CutTop(ui.Frame(ui.Middle(c, tallest), page.ReadingWidth, head), len(p.all)+2)
	p.list.Draw(widget.Panel(list, chosen.Day, true), len(p.all), true, func(row *screen.Canvas, i int) {
		c, cab := p.all[i], ui.Cabinet(p.all[i].Game)
		title, row := widget.CutLeft(row, nameColumns)
		widget.Styled(" "+cab.Game.Title, widget.Tint(cab.Accent)).Draw(title, 0, 0)
		state := widget.Styled("★ ", screen.Warning).Add(c.Task, screen.Plain)
		if c.Played {
			state = widget.Styled("● ", screen.Good).Add(c.Result, screen.Faint)
		}
		streak := widget.Styled(fmt.Sprintf("streak %d ", c.Streak), screen.Warning)
		if w, _ := row.Size(); state.Draw(row, 0, 0)+streak.Width() < w && c.Streak > 0 {
			streak.Right(row, 0)
		}
	})

	// There is no border here, so that the lines can be selected and copied.
	rest = widget.Pad(rest, 2)
	w, h := rest.Size()
	var lines []widget.Line
	if len(chosen.Share) > 0 {
		lines = widget.Copyable(strings.Join(chosen.Share, "\n"), screen.Strong, w)
	}
	note := widget.Wrap(dailyNote(chosen), screen.Faint, w)
	switch {
	case len(lines) == 0 && len(note) < h:
		lines = append([]widget.Line{nil}, note...)
	case len(lines)+len(note)+3 <= h:
		lines = slices.Concat([]widget.Line{nil}, note, []widget.Line{nil, widget.Styled("Paste this to a friend:", screen.Faint)}, lines)
	default:
		lines = append(lines, note...)
	}
	widget.DrawLines(rest, lines[:min(h, len(lines))])
}

func dailyNote(c daily.Challenge) string {
	switch {
	case c.Unranked != "":
		return c.Unranked
	case c.Place > 0:
		return fmt.Sprintf("You are number %d of %d today.", c.Place, c.Players)
	case c.Played:
		return "Your try earns no place on today's table."
	case c.Players == 0:
		return "Everyone gets the same challenge, and one try. Nobody is on today's table yet."
	}
	return fmt.Sprintf("Everyone gets the same challenge, and one try. Today's table has %s so far.", text.Count(c.Players, "player"))
}
