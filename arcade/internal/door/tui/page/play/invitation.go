package play

import (
	"image"

	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

var wayStyle = screen.Style{Fg: screen.Cyan}

// invites reports whether a room has a place for a friend, if only in its party.
func invites(r *update.Room) bool {
	return r.Open && r.Seated < r.Seats || tournament.PartyOf(r) != ""
}

// invitation returns the ways to paste, each after a label if there is room for one.
// They are broken only in a window too narrow to hold them.
func invitation(ui *page.Context, w int, ways ...string) (lines []widget.Line) {
	if !invites(ui.Now.Room) {
		return nil
	}
	lead := "Invite a friend: "
	for _, way := range ways {
		if screen.Width(lead+way) <= w {
			lines = append(lines, widget.Styled(lead, screen.Faint).Add(way, wayStyle).Copying(way))
		} else {
			lines = append(lines, widget.Copyable(way, wayStyle, w)...)
		}
		lead = "or in a browser: "
	}
	return lines
}

// besideQR draws the room's code at the right of c, if there is space, and returns the rest.
func (p *Room) besideQR(ui *page.Context, c *screen.Canvas) *screen.Canvas {
	if p.qr == nil || !invites(p.Room) {
		return c
	}
	w, h := c.Size()
	size := p.qr.Size(image.Pt(w-page.RoomyWidth-1, h), ui.Look().ASCII)
	if size.X == 0 {
		return c
	}
	p.qr.Draw(c.Sub(w-size.X, (h-size.Y)/2, size.X, size.Y), ui.Look().ASCII)
	return c.Sub(0, 0, w-size.X-1, h)
}

// An invitationPage gives a waiting room's code the whole window.
type invitationPage struct{ room *Room }

func (invitationPage) Input(*page.Context, widget.Input) bool { return false }
func (invitationPage) Hints(*page.Context) []screen.Hint      { return []screen.Hint{page.HintBack} }

func (p invitationPage) Draw(ui *page.Context, c *screen.Canvas) {
	body := page.AboveFooter(c)
	w, h := body.Size()
	lines := parts.Ways(ui.Env.Address.InvitationTo(p.room.Room), wayStyle, w)
	size := p.room.qr.Size(image.Pt(w, h-len(lines)), ui.Look().ASCII)
	if size.X == 0 {
		lines = append(lines, widget.Wrap("A larger window shows a QR code.", screen.Faint, w)...)
	}
	top := max(0, h-size.Y-len(lines)) / 2
	p.room.qr.Draw(body.Sub((w-size.X)/2, top, size.X, size.Y), ui.Look().ASCII)
	for y, l := range lines {
		l.Centre(body, top+size.Y+y)
	}
}
