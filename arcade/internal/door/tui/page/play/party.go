package play

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A partyPanel keeps a party's table and invitation on a projector during a round.
type partyPanel struct {
	shown *tournament.Snapshot // Nil if the party has gone.
	way   string
	qr    widget.QR
}

// partyWidth returns the columns that the panel takes, which only a watcher's wide window has.
func partyWidth(ui *page.Context) int {
	const narrowest, widest = 30, 42
	spare := ui.Window.X - screen.TableWidth
	if spare < narrowest || ui.Now.Role != update.RoleWatcher || tournament.PartyOf(ui.Now.Room) == "" {
		return 0
	}
	return min(spare, widest)
}

func (p *Match) drawParty(ui *page.Context, c *screen.Canvas) {
	if w, _ := c.Size(); w == 0 {
		return
	}
	service, code := ui.Env.Session.Tournaments(), tournament.PartyOf(ui.Now.Room)
	if p.party == nil {
		way := ui.Env.Address.InvitationTo(ui.Now.Room).Easiest()
		p.party = &partyPanel{way: way, qr: widget.NewQR(way)}
		p.party.shown, _ = service.Find(code)
	} else if p.party.shown != nil {
		p.party.shown = service.Latest(p.party.shown)
	}
	if p.party.shown != nil {
		p.party.draw(ui, widget.Panel(c, "Party "+code, false))
	}
}

// wayLines breaks an invitation that is too long between the arcade's address and the party's.
func (p *partyPanel) wayLines(w int) (lines []widget.Line) {
	at := strings.LastIndex(p.way, "join")
	if screen.Width(p.way) <= w || at < 0 {
		return widget.Copyable(p.way, wayStyle, w)
	}
	for _, l := range slices.Concat(widget.Wrap(p.way[:at], wayStyle, w), widget.Wrap(p.way[at:], wayStyle, w)) {
		lines = append(lines, l.Copying(p.way))
	}
	return lines
}

// draw puts the invitation at the foot, and above it as many of the leaders as fit.
func (p *partyPanel) draw(ui *page.Context, c *screen.Canvas) {
	const fewestLeaders, pointsWidth = 5, 6
	w, h := c.Size()
	way := p.wayLines(w)
	size := p.qr.Size(image.Pt(w, h-len(way)-fewestLeaders-3), ui.Look().ASCII)
	table, foot := widget.CutTop(c, h-len(way)-size.Y)
	p.qr.Draw(foot.Sub((w-size.X)/2, 0, size.X, size.Y), ui.Look().ASCII)
	for y, l := range way {
		l.Centre(foot, size.Y+y)
	}
	party := p.shown.Party
	table.Centre(0, fmt.Sprintf("Round %d of %d", party.Round, len(party.Games)), screen.Warning)
	_, table = widget.CutTop(table, 2)
	_, rows := table.Size()
	for y, s := range p.shown.Standings[:max(0, min(len(p.shown.Standings), rows-1))] {
		if p.shown.Standings[0].Points == 0 { // There is no order yet.
			table.Centre(y, screen.Fit(s.Name, w), screen.Plain)
			continue
		}
		widget.Styled(fmt.Sprintf("%3d. ", s.Place), widget.Medal(s.Place)).Add(s.Name, screen.Plain).Shorten(w-pointsWidth).Draw(table, 0, y)
		table.Right(y, fmt.Sprint(s.Points, " "), screen.Strong)
	}
}
