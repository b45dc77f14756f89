package tui

import (
	"fmt"
	"slices"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/games/screen"
)

// A chrome is the text around a match, and all that it was made from.
type chrome struct {
	room   *arcade.Room
	me     *arcade.Me
	stage  stage
	expiry time.Time // When a countdown in it changes, if it has one.

	header, aside, status widget.Line
	chat                  []widget.Line
}

func (p *matchPage) drawChrome(a *app, c *screen.Canvas) {
	ch := &p.chrome
	if ch.room != a.now.Room || ch.me != a.now.Me || ch.stage != p.stage || !ch.expiry.IsZero() && !time.Now().Before(ch.expiry) {
		p.chrome = p.newChrome(a)
	}
	if !ch.expiry.IsZero() {
		a.redrawIn(max(time.Until(ch.expiry), time.Millisecond))
	}
	_, h := c.Size()
	table := p.stage.table
	column := c.Sub(table.Min.X, 0, table.Dx(), h)
	ch.header.Draw(column, 0, p.stage.header)
	ch.aside.Right(column, p.stage.header)
	for i, row := range ch.chat {
		row.Draw(column, 1, table.Max.Y+i)
	}
	ch.status.Draw(column, 1, h-footerRows)
}

func (p *matchPage) newChrome(a *app) chrome {
	r, w := a.now.Room, p.stage.table.Dx()-1
	ch := chrome{room: r, me: a.now.Me, stage: p.stage, header: roomHeading(a, p.cab), chat: a.chatRows(r.Chat, w, p.stage.chatRows)}
	var alert string
	if alert, ch.expiry = p.alert(a); alert != "" {
		ch.aside = widget.Styled(" "+alert+" ", widget.Chip(screen.Yellow))
	}

	// One row serves the latest chat, else the outcome, else the invitation.
	if p.stage.chatRows == 0 {
		ch.status = a.lastHeard(r.Chat)
	}
	if r.Result != nil && (ch.status == nil || r.Chat[len(r.Chat)-1].At.Before(p.result.shown)) {
		ch.status = widget.Styled("» ", screen.Accent).Add(r.Result.Summary, screen.Plain)
	}
	bare := a.env.Address.Invitation(r.Name)
	if invitation := a.invitation(w); ch.status == nil && len(invitation) == 1 {
		ch.status = invitation[0]
	} else if alert == "" && ch.header.Width()+screen.Width(bare) < w {
		ch.aside = widget.Styled(bare+" ", screen.Faint)
	}
	return ch
}

// alert says what the room is held up by, if anything, and until when that wording holds.
func (p *matchPage) alert(a *app) (text string, expiry time.Time) {
	r := a.now.Room
	held := slices.IndexFunc(r.Players, func(o arcade.Occupant) bool { return !o.HeldUntil.IsZero() })
	switch {
	case r.Phase == arcade.Playing && held >= 0 && p.cab.Game.Archive == nil: // In a world, nobody waits.
		seconds, changes := countdown(r.Players[held].HeldUntil)
		text = fmt.Sprintf("%s is away: seat held %d s", r.Players[held].Name, seconds)
		if r.Clock.Stopped {
			text = "Clock stopped. " + text
		}
		if changes > 0 {
			expiry = time.Now().Add(changes)
		}
	case r.Phase == arcade.Playing && r.Clock.Stopped:
		text = "Clock stopped"
	case a.now.Role == arcade.RoleAsking:
		text = "Waiting for " + r.Owner + " to accept you"
	case a.owns() && len(r.Asking) > 0:
		text = r.Asking[0].Name + " asks to join: esc to answer"
	}
	return text, expiry
}
