package tui

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A room's page, or a game's, is drawn at most this large, footer included.
const roomWidth, roomHeight = 110, 32

// A roomPage is a room that is waiting for its match.
type roomPage struct {
	cab   *cabinet
	room  *update.Room
	menu  widget.Menu
	level string // Of the next bot.
}

func newRoomPage(a *app) *roomPage {
	p := &roomPage{cab: a.cabinet(a.now.Room.Game), level: string(game.Medium)}
	p.update(a)
	return p
}

func (p *roomPage) input(a *app, in widget.Input) bool {
	if in.Key == "esc" {
		a.confirm("Leave "+roomTitle(p.room)+"?", "You will be back in the lobby.", "Stay", "Leave", "leave")
		return true
	}
	return p.menu.Input(in)
}

func (p *roomPage) hints(*app) []screen.Hint {
	return append(p.menu.Hints("choose"), hintChat, hintCommand, hintRules, hintLeave)
}

// status says what the room is waiting for, and what will happen next.
func (p *roomPage) status(a *app) (now, next string) {
	r, w := p.room, a.now.WaitOf(a.now.Me.Name)
	switch {
	case w.For == update.ForAcceptance:
		now = "Waiting for " + w.Who + " to accept you"
	case r.Invited != "":
		now = "Waiting for " + r.Invited + " to answer your challenge"
	case w.For == update.ForDecision:
		now = w.Who + " asks to join"
	case r.Plan.Queue && a.now.Role == update.RolePlayer:
		place := 1 + slices.IndexFunc(r.Players, func(o update.Occupant) bool { return o.Name == a.now.Me.Name })
		now = fmt.Sprintf("Waiting: you are number %d in the queue", place)
	case w.For == update.ForPlayers:
		now = "Waiting for players"
	case a.owns():
		now = "Ready when you are"
	default:
		now = "Waiting for " + w.Who + " to start"
	}

	switch seconds, changes := countdown(w.Until); {
	case !w.Until.IsZero():
		a.redrawIn(changes)
		next = "Starting in " + timeLeft(seconds)
		if w.Bots {
			next = widget.FirstFit(a.window.X, next+", with bots if nobody comes", next+", maybe with bots")
		}
	case r.Invited != "":
		next = "The match starts when they accept"
	case w.Missing > 0:
		next = "It takes " + text.Count(w.Missing, "more player") + " to start"
	case r.Seated < r.Seats:
		next = "There is room for " + text.Count(r.Seats-r.Seated, "more player")
	default:
		next = "Every seat is taken"
	}
	return now, next
}

const unnamedRoom = "this room"

// roomTitle returns what to call a room. The ending that keeps a private room's
// name secret is only for its invitation.
func roomTitle(r *update.Room) string {
	end := strings.LastIndexByte(r.Name, '-')
	switch {
	case !r.Private && !r.Unlisted || end < 0:
		return r.Name
	case r.Name[:end] == r.Game: // Nobody named it, as with a challenge.
		return unnamedRoom
	}
	return r.Name[:end]
}

// roomHeading returns the first row of a room, waiting or playing.
func roomHeading(a *app, cab *cabinet) widget.Line {
	r := a.now.Room
	l := heading(cab.Game.Title, cab.Accent)
	switch title := roomTitle(r); {
	case r.Options[game.TaskOption] != "":
		return l.Add("Daily", screen.Warning).Add(" · "+r.Options[game.TaskOption], screen.Warning)
	case r.Unlisted:
		l = l.Add("challenge", screen.Strong)
	case title == unnamedRoom:
		l = l.Add("private match", screen.Strong)
	case r.Private:
		l = l.Add(title, screen.Strong).Add(" · private", screen.Faint)
	case title != r.Game:
		l = l.Add(title, screen.Strong)
	}
	l = append(l, seriesRemarks(r)...)
	if a.now.Role == update.RoleWatcher {
		l = l.Add(" · you are watching", screen.Style{Fg: screen.Cyan})
	}
	if r.Watchers > 0 {
		l = l.Add(" · "+text.Count(r.Watchers, "watcher"), screen.Faint)
	}
	return append(l, a.stakes()...)
}

// invitation returns the line to paste, after a label if there is room for one.
// It is broken only in a window too narrow to hold it. A room for one has none.
func (a *app) invitation(w int) []widget.Line {
	const lead = "Invite a friend: "
	if a.now.Room.Plan.MaxSeats == 1 {
		return nil
	}
	line := a.env.Address.InvitationTo(a.now.Room)
	if screen.Width(lead+line) <= w {
		return []widget.Line{widget.Styled(lead, screen.Faint).Add(line, screen.Style{Fg: screen.Cyan})}
	}
	return widget.Wrap(line, screen.Style{Fg: screen.Cyan}, w)
}

func (p *roomPage) draw(a *app, c *screen.Canvas) {
	c = a.middle(c, roomHeight)
	body := a.frame(c, roomWidth, roomHeading(a, p.cab))
	w, h := body.Size()
	invitation := a.invitation(w)
	body, foot := widget.CutTop(body, h-len(invitation))
	for y, l := range invitation {
		l.Centre(foot, y)
	}
	now, next := p.status(a)
	p.drawAside(a, c)
	if !roomy(c) {
		body.Centre(0, now, widget.Tint(p.cab.Accent))
		body.Centre(1, next, screen.Plain)
		p.roster().Centre(body, 2)
		a.ratedLine().Centre(body, 3)
		_, body = widget.CutTop(body, 4)
		p.menu.Draw(body, true)
		return
	}

	top, body := widget.CutTop(body, widget.CardHeight)
	p.cab.card.Draw(top, 1, 0, true, widget.Styled(fmt.Sprintf("%d of %d seated", p.room.Seated, p.room.Seats), screen.Plain))
	_, top = widget.CutLeft(top, widget.CardWidth+4)
	widget.Styled(now, widget.Tint(p.cab.Accent)).Draw(top, 0, 1)
	widget.Styled(next, screen.Plain).Draw(top, 0, 2)
	a.ratedLine().Draw(top, 0, 3)
	p.options().Draw(top, 0, 4)
	widget.Styled(p.cab.Game.Blurb, screen.Faint).Draw(top, 0, 5)

	menu, body := widget.CutLeft(body, max(30, w*3/10))
	players, chat := widget.CutLeft(body, w*13/40)
	p.menu.Draw(widget.Panel(menu, "What next", true), true)
	p.drawPlayers(widget.Pad(widget.Panel(players, "Players", false), 1))
	a.drawLines(widget.Panel(chat, "Chat", false), p.room.Chat, noChat)
}

// drawAside warns of a window that has become too small for the match while there
// is still time to enlarge it, or else shows the chat of one that has no panel for it.
func (p *roomPage) drawAside(a *app, c *screen.Canvas) {
	_, h := c.Size()
	if !p.cab.fits(a.window) {
		c.Centre(h-footerRows, enlarge(p.cab.smallest()), screen.Warning)
	} else if heard := a.lastHeard(p.room.Chat); heard != nil && !roomy(c) {
		heard.Draw(c, 0, h-footerRows)
	}
}

func (p *roomPage) options() (l widget.Line) {
	for _, o := range option.Of(p.cab.Game) {
		if value, ok := p.room.Options[o.Name]; ok {
			l = l.Add(o.Name+"=", screen.Faint).Add(value+"   ", screen.Strong)
		}
	}
	return l
}

// roster lists on one row those who are seated or ask to be.
func (p *roomPage) roster() (l widget.Line) {
	for i, o := range slices.Concat(p.room.Players, p.room.Asking) {
		if i > 0 {
			l = l.Add(", ", screen.Faint)
		}
		l = append(l, occupantLine(o)...)
	}
	return l
}

func (p *roomPage) drawPlayers(c *screen.Canvas) {
	r := p.room
	_, h := c.Size()
	var rows []widget.Line
	for _, o := range r.Players {
		row := widget.Styled("● ", screen.Style{Fg: p.cab.Accent})
		if o.Name == r.Owner && !r.Plan.Queue {
			row = widget.Styled("★ ", screen.Warning)
		}
		var chosen []string
		for _, personal := range p.cab.Game.Options {
			if value, ok := o.Options[personal.Name]; ok {
				chosen = append(chosen, value)
			}
		}
		rows = append(rows, append(row, occupantLine(o, chosen...)...))
	}
	for _, o := range r.Asking {
		rows = append(rows, append(widget.Styled("? ", screen.Warning), occupantLine(o)...).Add(" asks", screen.Plain))
	}
	free := r.Seats - r.Seated
	if r.Invited != "" {
		rows, free = append(rows, widget.Styled("? ", screen.Warning).Add(r.Invited+" is invited", screen.Plain)), free-1
	}
	for range min(free, h) {
		rows = append(rows, widget.Styled("○ free seat", screen.Faint))
	}
	for y, row := range rows {
		row.Draw(c, 0, y)
	}
}
