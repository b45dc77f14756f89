package play

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/text"
)

// A Room is a room that is waiting for its match.
type Room struct {
	cab   *page.Cabinet
	Room  *update.Room
	menu  widget.Menu
	level string // Of the next bot.
	// qr holds the invitation's link, if the room has one.
	qr *widget.QR
}

// NewRoom returns the page of the room that the player waits in.
func NewRoom(ui *page.Context) *Room {
	p := &Room{cab: ui.Cabinet(ui.Now.Room.Game), level: string(game.Medium)}
	if link := ui.Env.Address.InvitationTo(ui.Now.Room).Link; link != "" && ui.Now.Room.Plan.MaxSeats > 1 {
		p.qr = new(widget.NewQR(link))
	}
	p.Update(ui)
	return p
}

// Input is part of [page.Page].
func (p *Room) Input(ui *page.Context, in widget.Input) bool {
	if in.Key == "esc" {
		ui.Confirm("Leave "+parts.RoomTitle(p.Room)+"?", "You will be back in the lobby.", "Stay", "Leave", command.Leave())
		return true
	}
	return p.menu.Input(in)
}

// Hints is part of [page.Page].
func (p *Room) Hints(*page.Context) []screen.Hint {
	return append(p.menu.Hints("choose"), page.HintChat, page.HintCommand, page.HintRules, page.HintLeave)
}

// status says what the room is waiting for, and what will happen next.
func (p *Room) status(ui *page.Context) (now, next string) {
	r, w := p.Room, ui.Now.WaitOf(ui.Now.Me.Name)
	switch {
	case w.For == update.ForAcceptance:
		now = "Waiting for " + w.Who + " to accept you"
	case r.Invited != "":
		now = "Waiting for " + r.Invited + " to answer your challenge"
	case w.For == update.ForDecision:
		now = w.Who + " asks to join"
	case r.Plan.Queue && ui.Now.Role == update.RolePlayer:
		now = fmt.Sprintf("Waiting: you are number %d in the queue", 1+p.ownIndex(ui))
	case w.For == update.ForPlayers && w.NeedsPeople():
		return "Bring " + text.Count(w.Missing, "friend") + " with the line below", "Or press q, and pick a game with bots"
	case w.For == update.ForPlayers:
		now = "Waiting for players"
	case ui.Owns():
		now = "Ready when you are"
	default:
		now = "Waiting for " + w.Who + " to start"
	}

	switch seconds, changes := widget.Countdown(w.Until); {
	case !w.Until.IsZero():
		ui.RedrawIn(changes)
		next = "Starting in " + widget.TimeLeft(seconds)
		if w.Bots {
			next = widget.FirstFit(ui.Window.X, next+", with bots if nobody comes", next+", maybe with bots")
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

// roomHeading returns the first row of a room, waiting or playing.
func roomHeading(ui *page.Context, cab *page.Cabinet) widget.Line {
	r := ui.Now.Room
	l := widget.Heading(cab.Game.Title, cab.Accent)
	switch title := parts.RoomTitle(r); {
	case option.IsPractice(r.Options):
		return l.Add("Level "+r.Options[option.Practice], screen.Warning).Add(" · "+r.Options[game.TaskOption], screen.Warning)
	case r.Options[game.TaskOption] != "":
		return l.Add("Daily", screen.Warning).Add(" · "+r.Options[game.TaskOption], screen.Warning)
	case r.Unlisted:
		l = l.Add("challenge", screen.Strong)
	case title == parts.UnnamedRoom:
		l = l.Add("private match", screen.Strong)
	case r.Private:
		l = l.Add(title, screen.Strong).Add(" · private", screen.Faint)
	case title != r.Game:
		l = l.Add(title, screen.Strong)
	}
	l = append(l, seriesRemarks(r)...)
	if ui.Now.Role == update.RoleWatcher {
		l = l.Add(" · you are watching", screen.Style{Fg: screen.Cyan})
	}
	if r.Watchers > 0 {
		l = l.Add(" · "+text.Count(r.Watchers, "watcher"), screen.Faint)
	}
	return append(l, stakes(ui)...)
}

// Draw is part of [page.Page].
func (p *Room) Draw(ui *page.Context, c *screen.Canvas) {
	c = ui.Middle(c, page.RoomHeight)
	body := ui.Frame(c, page.RoomWidth, roomHeading(ui, p.cab))
	w, h := body.Size()
	ways := ui.Env.Address.InvitationTo(p.Room).Ways()
	switch {
	case page.Roomy(c):
	case p.Room.StartsAt.IsZero(): // It waits for whoever is invited.
		ways = ways[len(ways)-1:]
	default:
		ways = nil
	}
	invitation := invitation(ui, w, ways...)
	body, foot := widget.CutTop(body, h-len(invitation))
	for y, l := range invitation {
		l.Centre(foot, y)
	}
	now, next := p.status(ui)
	p.drawAside(ui, c)
	if !page.Roomy(c) {
		body.Centre(0, now, widget.Tint(p.cab.Accent))
		body.Centre(1, next, screen.Plain)
		p.roster(ui, w).Centre(body, 2)
		ratedLine(ui).Centre(body, 3)
		_, body = widget.CutTop(body, 4)
		p.menu.Draw(body, true)
		return
	}

	body = p.besideQR(ui, body)
	w, _ = body.Size()
	top, body := widget.CutTop(body, widget.CardHeight)
	p.cab.Card.Draw(top, 1, 0, true, widget.Styled(fmt.Sprintf("%d of %d seated", p.Room.Seated, p.Room.Seats), screen.Plain))
	_, top = widget.CutLeft(top, widget.CardWidth+4)
	widget.Styled(now, widget.Tint(p.cab.Accent)).Draw(top, 0, 1)
	widget.Styled(next, screen.Plain).Draw(top, 0, 2)
	ratedLine(ui).Draw(top, 0, 3)
	p.options().Draw(top, 0, 4)
	widget.Styled(p.cab.Game.Blurb, screen.Faint).Draw(top, 0, 5)

	menu, body := widget.CutLeft(body, max(30, w*3/10))
	players, chat := widget.CutLeft(body, w*13/40)
	p.menu.Draw(widget.Panel(menu, "What next", true), true)
	p.drawPlayers(ui, widget.Pad(widget.Panel(players, "Players", false), 1))
	parts.DrawLines(ui, widget.Panel(chat, "Chat", false), p.Room.Chat, parts.NoChat)
}

// drawAside warns of a window that has become too small for the match while there
// is still time to enlarge it, or else shows the chat of one that has no panel for it.
func (p *Room) drawAside(ui *page.Context, c *screen.Canvas) {
	_, h := c.Size()
	if !p.cab.Fits(ui.Window) {
		c.Centre(h-page.FooterRows, enlarge(p.cab.Smallest()), screen.Warning)
	} else if heard := parts.LastHeard(ui, p.Room.Chat); heard != nil && !page.Roomy(c) {
		heard.Draw(c, 0, h-page.FooterRows)
	}
}

func (p *Room) options() (l widget.Line) {
	for _, o := range option.Every(p.cab.Game) {
		if value, ok := p.Room.Options[o.Name]; ok {
			l = l.Add(o.Name+"=", screen.Faint).Add(value+"   ", screen.Strong)
		}
	}
	return l
}

// ownIndex returns the viewer's place among the players, or -1.
func (p *Room) ownIndex(ui *page.Context) int {
	return slices.IndexFunc(p.Room.Players, func(o update.Occupant) bool { return o.Name == ui.Now.Me.Name })
}

// roster lists on one row as many as fit of those who are seated or ask to be.
func (p *Room) roster(ui *page.Context, w int) widget.Line {
	all := slices.Concat(p.Room.Players, p.Room.Asking)
	for n := len(all); ; n-- {
		var l widget.Line
		for _, i := range text.Shortlist(len(all), n, p.ownIndex(ui)) {
			if l != nil {
				l = l.Add(", ", screen.Faint)
			}
			l = append(l, occupantLine(all[i])...)
		}
		if n < len(all) {
			l = l.Add(fmt.Sprintf(" and %d more", len(all)-n), screen.Faint)
		}
		if n <= 1 || l.Width() <= w {
			return l
		}
	}
}

func (p *Room) drawPlayers(ui *page.Context, c *screen.Canvas) {
	r := p.Room
	_, h := c.Size()
	var rows []widget.Line
	// Those who ask, and the count of the rest, keep their rows however many are seated.
	space := max(2, h-len(r.Asking))
	if len(r.Players) > space {
		space--
	}
	shown := text.Shortlist(len(r.Players), space, p.ownIndex(ui))
	for _, i := range shown {
		o := r.Players[i]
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
	if rest := len(r.Players) - len(shown); rest > 0 {
		rows = append(rows, widget.Styled(fmt.Sprintf("  and %d more", rest), screen.Faint))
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
	widget.DrawLines(c, rows)
}
