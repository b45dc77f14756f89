package contests

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

const (
	tallestTitle = 5
	// tallEnoughForLights is the rows from which the podium has the champion's name over it.
	tallEnoughForLights = 28
)

// An invitationPage is a party's invitation alone, with the QR code as large as it can be.
type invitationPage struct{ party *partyPage }

func (*invitationPage) Input(*page.Context, widget.Input) bool { return false }
func (*invitationPage) Hints(*page.Context) []screen.Hint      { return []screen.Hint{page.HintBack} }

func (p *invitationPage) Draw(ui *page.Context, c *screen.Canvas) {
	p.party.drawInvitation(ui, p.party.frame(ui, c))
}

// drawQR draws the code at the right of c, if it fits in the space, and returns the rest.
func (p *partyPage) drawQR(ui *page.Context, c *screen.Canvas, space image.Point) *screen.Canvas {
	w, h := c.Size()
	size := p.qr.Size(space, ui.Look().ASCII)
	if size.X == 0 {
		return c
	}
	p.qr.Draw(c.Sub(w-size.X-1, (h-size.Y)/2, size.X, size.Y), ui.Look().ASCII)
	return c.Sub(0, 0, w-size.X-2, h)
}

// besideQR keeps the invitation in sight for latecomers, where there is room, and returns the rest of c.
func (p *partyPage) besideQR(ui *page.Context, c *screen.Canvas) *screen.Canvas {
	w, h := c.Size()
	if invite := widget.Styled("Join in: ", screen.Faint).Add(p.shown.Easiest(), screen.KeyName).Copying(p.shown.Easiest()); invite.Width() <= w && h > page.SmallHeight {
		h--
		invite.Centre(c, h)
	}
	return p.drawQR(ui, c.Sub(0, 0, w, h), image.Pt(min(w-screen.TableWidth, w/4), h))
}

// drawInvitation draws the party's name, the ways to join it and who has.
func (p *partyPage) drawInvitation(ui *page.Context, c *screen.Canvas) {
	t := p.shown
	w, h := c.Size()
	c = p.drawQR(ui, c, image.Pt(min(w-screen.SmallWidth, w/2), h))
	w, _ = c.Size()
	lines := parts.Ways(t.Invitation, screen.KeyName, w)
	if onPhone(ui) { // An ssh line is of no use to pass on from there.
		lines = widget.Copyable(t.Easiest(), screen.KeyName, w)
	}
	start, style := "It starts when "+t.Organiser+" says.", screen.Plain
	if t.Organising {
		start = "Start when all are in."
	} else if t.Joined && !ui.Env.Session.Tournaments().Watches(t.Snapshot) {
		start, style = "You are in! "+start, screen.Good
	}
	lines = append(lines, nil)
	if t.Phase == update.Waiting {
		lines = append(lines, widget.Wrap(start, style, w)...)
	}
	lines = append(lines, widget.Styled(text.Count(t.Players, "player")+" so far", screen.Faint))
	var names, titles []widget.Line
	for _, s := range t.Standings {
		names = append(names, partyName(t.Snapshot, s, ui.Now.Me.Name, w))
	}
	lines = append(lines, flow(names, "  ", w)...)
	for round := range t.Party.Games {
		if cab := p.cabinet(ui, round+1); cab != nil {
			titles = append(titles, widget.Styled(cab.Game.Title, widget.Tint(cab.Accent)))
		}
	}
	lines = slices.Concat(lines, []widget.Line{nil}, flow(titles, ", ", w))
	if t.Organising {
		lines = append(lines, widget.Wrap("On a projector: watch "+t.Name, screen.Faint, w)...)
	}
	p.drawBelow(ui, c, p.code, centred(lines, w))
}

// drawBelow draws a title and lines beneath it, in the middle of c. The title gives way to the lines.
func (p *partyPage) drawBelow(ui *page.Context, c *screen.Canvas, title widget.Title, lines []widget.Line) {
	w, h := c.Size()
	sign := screen.NewCanvas(w, max(1, min(tallestTitle, h-len(lines)-1)))
	rows := title.Draw(sign, ui.Look().ASCII)
	if h > rows+len(lines) {
		rows++
	}
	top := max(0, h-rows-len(lines)) / 2
	c.Paste(0, top, sign)
	_, c = widget.CutTop(c, top+rows)
	p.scroll.Draw(c, lines)
}

// drawCard draws the rules and controls of the round that is about to start.
func (p *partyPage) drawCard(ui *page.Context, c *screen.Canvas) {
	cab := p.cabinet(ui, p.shown.Party.Round)
	w, h := c.Size()
	var lines []widget.Line
	for _, rule := range cab.Game.Party.Card {
		if len(lines) > 1 && h > page.SmallHeight { // Rules that wrap would run together.
			lines = append(lines, nil)
		}
		lines = append(lines, widget.Wrap(rule, screen.Strong, w)...)
	}
	seconds, changes := widget.Countdown(p.shown.Party.Until)
	ui.RedrawIn(changes)
	lines = slices.Concat(lines, []widget.Line{nil}, controls(ui, cab.Game.Party, w), []widget.Line{nil, widget.Styled(fmt.Sprint("Starts in ", max(1, seconds)), screen.Warning)})
	p.drawBelow(ui, c, p.inLights(cab.Game.Title), centred(lines, w))
}

// controls says how to play on the viewer's device. A wide browser may have keys or a finger.
func controls(ui *page.Context, round *game.Party, w int) []widget.Line {
	keys := widget.Wrap(round.Controls, screen.KeyName, w)
	switch {
	case !ui.Env.Address.InBrowser || round.Touch == "":
		return keys
	case onPhone(ui):
		return widget.Wrap(round.Touch, screen.KeyName, w)
	}
	return append(keys, widget.Wrap("By touch: "+round.Touch, screen.KeyName, w)...)
}

// onPhone takes a narrow browser for a phone's.
func onPhone(ui *page.Context) bool {
	return ui.Env.Address.InBrowser && ui.Window.X < screen.TableWidth
}

// drawTable draws the standings under a heading.
func (p *partyPage) drawTable(ui *page.Context, c *screen.Canvas, heading string) {
	w, _ := c.Size()
	p.drawStandings(ui, c, centred(widget.Wrap(heading, screen.Warning, w), w))
}

// drawStandings draws the table beneath some lines, in as many columns as it takes.
// If it still does not fit, the viewer's own line comes first.
func (p *partyPage) drawStandings(ui *page.Context, c *screen.Canvas, above []widget.Line) {
	const gap, figures, longestBar = 3, 18, 40
	t, me := p.shown, ui.Now.Me.Name
	w, h := c.Size()
	nameWidth, most := 0, 1
	for _, s := range t.Standings {
		nameWidth, most = max(nameWidth, screen.Width(s.Name)), max(most, s.Points)
	}
	width, space := nameWidth+figures, max(1, h-len(above)-1)
	columns := max(1, min((len(t.Standings)+space-1)/space, (w+gap)/(width+gap)))
	rows := (len(t.Standings) + columns - 1) / columns
	bar := max(0, min(longestBar, (w-1+gap)/columns-gap-width-1))
	line := func(s tournament.Standing) widget.Line {
		l := append(widget.Styled(fmt.Sprintf("%2d. ", s.Place), widget.Medal(s.Place)), padded(partyName(t.Snapshot, s, me, nameWidth), nameWidth)...)
		if l = l.Add(fmt.Sprintf("%5d", s.Points), screen.Strong); s.Gained > 0 {
			l = l.Add(fmt.Sprintf(" +%-3d", s.Gained), screen.Faint)
		}
		if l = padded(l, width-4); s.Rose > 0 {
			l = l.Add(fmt.Sprint(" ▲", s.Rose), screen.Good)
		}
		l = padded(l, width).Add(" "+strings.Repeat("▆", s.Points*bar/most), screen.Style{Fg: colourOf(s.Name)})
		return padded(l, width+1+bar)
	}
	table := make([]widget.Line, rows)
	for i, s := range t.Standings {
		table[i%rows] = append(padded(table[i%rows], i/rows*(width+bar+gap)), line(s)...)
	}
	if mine := slices.IndexFunc(t.Standings, func(s tournament.Standing) bool { return s.Name == me }); mine >= 0 && mine%rows >= space {
		table = slices.Insert(table, 0, line(t.Standings[mine]))
	}
	lines, margin := append(slices.Clip(above), nil), max(0, w-widest(table))/2
	for _, l := range table {
		if lines = append(lines, append(padded(nil, margin), l...)); 2*rows <= space {
			lines = append(lines, nil)
		}
	}
	_, c = widget.CutTop(c, max(0, h-len(lines))/2)
	p.scroll.Draw(c, lines)
}

// drawPodium draws the first three on their steps, over the final table.
func (p *partyPage) drawPodium(ui *page.Context, c *screen.Canvas) {
	t := p.shown
	w, h := c.Size()
	step, rise := min(20, w/3), max(1, h/16)
	if h >= tallEnoughForLights && len(t.Winners) > 0 {
		sign := screen.NewCanvas(w, tallestTitle)
		rows := p.inLights(t.Winners[0]).Draw(sign, ui.Look().ASCII)
		c.Paste(0, rise, sign)
		_, c = widget.CutTop(c, rise+rows)
	}
	lines := make([]widget.Line, 3*rise+1)
	for column, place := range []int{2, 1, 3} {
		if place > len(t.Standings) {
			continue
		}
		top, name := (place-1)*rise, t.Standings[place-1].Name
		metal := screen.Style{Fg: [...]screen.Color{screen.Yellow, screen.Grey, screen.Oak}[place-1], Attr: screen.Bold}
		label := centred([]widget.Line{entrantLine(t.Snapshot, name, ui.Now.Me.Name, step-1)}, step-1)[0]
		lines[top] = append(padded(lines[top], column*step), label...)
		for y := top + 1; y < len(lines); y++ {
			block := widget.Styled(strings.Repeat("█", step-1), metal)
			if side := (step - 4) / 2; y == top+1 && side >= 0 {
				block = widget.Styled(strings.Repeat("█", side), metal).
					Add(fmt.Sprintf(" %d ", place), metal.With(screen.Reverse)).Add(strings.Repeat("█", step-4-side), metal)
			}
			lines[y] = append(padded(lines[y], column*step), block...)
		}
	}
	for y, l := range lines {
		lines[y] = padded(l, 3*step-1)
	}
	p.drawStandings(ui, c, centred(append(widget.Wrap(t.Verdict(), screen.Warning, w), lines...), w))
}

// partyName is a player's name, dimmed while they are not there.
func partyName(t *tournament.Snapshot, s tournament.Standing, me string, w int) widget.Line {
	l := entrantLine(t, s.Name, me, w)
	if s.Away || s.Status != "" {
		l[0].Style = screen.Faint
	}
	return l
}

// flow sets items one after another, in lines of at most w columns.
func flow(items []widget.Line, between string, w int) (lines []widget.Line) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+len(between)+item.Width() <= w {
			lines[last] = append(lines[last].Add(between, screen.Faint), item...)
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

func centred(lines []widget.Line, w int) []widget.Line {
	for i, l := range lines {
		lines[i] = append(padded(nil, (w-l.Width())/2), l...)
	}
	return lines
}
