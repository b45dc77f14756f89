package play

import (
	"image"
	"slices"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A chrome is the text around a match, and all that it was made from.
type chrome struct {
	room   *update.Room
	me     *update.Me
	stage  parts.Stage
	expiry time.Time // When a countdown in it changes, if it has one.

	header, status widget.Strip
	chat           []widget.Line  // Under the footer.
	beside         []widget.Strip // The rows of the chat beside the table.
}

func (p *Match) drawChrome(ui *page.Context, c *screen.Canvas) {
	ch := &p.chrome
	if p.trip.update(ui) || ch.room != ui.Now.Room || ch.me != ui.Now.Me || ch.stage != p.Stage || !ch.expiry.IsZero() && !time.Now().Before(ch.expiry) {
		p.chrome = p.newChrome(ui)
	}
	if !ch.expiry.IsZero() {
		ui.RedrawIn(max(time.Until(ch.expiry), time.Millisecond))
	}
	foot := p.Stage.Foot
	ch.header.Draw(c, foot.Min.X, foot.Min.Y)
	for i, row := range ch.chat {
		row.Draw(c, foot.Min.X+1, foot.Max.Y+i)
	}
	for i, row := range ch.beside {
		row.Draw(c, p.Stage.Chat.Min.X, p.Stage.Chat.Min.Y+i)
	}
	ch.status.Draw(c, foot.Min.X+1, foot.Max.Y-page.FooterRows)
}

// chatBeside draws the room's chat as a column of a size, the latest at the foot.
func chatBeside(ui *page.Context, size image.Point) []widget.Strip {
	const indent = 2
	if size.Y < 2 {
		return nil
	}
	rows := parts.ChatRows(ui, ui.Now.Room.Chat, size.X-indent, size.Y-1)
	if len(rows) == 0 {
		rows = widget.Wrap(parts.NoChat, screen.Faint, size.X-indent)
	}
	strips := make([]widget.Strip, size.Y)
	for y := range strips {
		strips[y] = widget.NewStrip(size.X, func(row *screen.Canvas) {
			row.Text(0, 0, "│", screen.Faint)
			if i := y - (size.Y - len(rows)); y == 0 {
				row.Text(indent, 0, "Chat", screen.Accent)
			} else if i >= 0 {
				rows[i].Draw(row, indent, 0)
			}
		})
	}
	return strips
}

func (p *Match) newChrome(ui *page.Context) chrome {
	r, w := ui.Now.Room, p.Stage.Foot.Dx()-1
	ch := chrome{room: r, me: ui.Now.Me, stage: p.Stage, chat: parts.ChatRows(ui, r.Chat, w, p.Stage.ChatRows)}
	ch.beside = chatBeside(ui, p.Stage.Chat.Size())
	header := p.trip.after(roomHeading(ui, p.cab))
	var aside, status widget.Line
	var alert string
	if alert, ch.expiry = p.alert(ui); alert != "" {
		aside = widget.Styled(" "+alert+" ", widget.Chip(screen.Yellow))
	}

	// One row serves the latest chat, else the invitation.
	if p.Stage.ChatRows == 0 && p.Stage.Chat.Empty() {
		status = p.latest(ui)
	}
	if r.Result != nil && !p.Stage.Fits && status == nil { // The table cannot show how it ended.
		status = widget.Styled("» ", screen.Accent).Add(r.Result.Summary, screen.Plain)
	}
	way := ui.Env.Address.InvitationTo(r).Easiest()
	short := "  Invite: " + way
	switch invitation := invitation(ui, w, way); {
	case invitation == nil, partyWidth(ui) > 0, ui.Window.X < page.RoomyWidth, ui.Window.Y < page.RoomyHeight:
	case status == nil && len(invitation) == 1:
		status = invitation[0]
	case alert == "" && header.Width()+screen.Width(short) < w:
		aside = widget.Styled(short+" ", screen.Faint).Copying(way)
	}

	ch.header = widget.NewStrip(w+1, func(row *screen.Canvas) {
		header.Shorten(w+1-aside.Width()).Draw(row, 0, 0)
		aside.Right(row, 0)
	})
	ch.status = widget.NewStrip(w, func(row *screen.Canvas) { status.Draw(row, 0, 0) })
	return ch
}

// latest returns the last line of the room's chat, or nil. What the arcade said
// before the match got going, such as why it was held up, no longer holds.
func (p *Match) latest(ui *page.Context) widget.Line {
	r := ui.Now.Room
	if !p.going && !r.Clock.Stopped {
		if p.going = true; len(r.Chat) > 0 {
			p.oldNews = r.Chat[len(r.Chat)-1].Seq
		}
	}
	for _, l := range slices.Backward(r.Chat) {
		if ui.Now.Me.Hears(l) && (l.Kind != update.News || l.Seq > p.oldNews) {
			return parts.Spoken(l)
		}
	}
	return nil
}

// alert says what the room is held up by, if anything, and until when that wording holds.
func (p *Match) alert(ui *page.Context) (text string, expiry time.Time) {
	r, w := ui.Now.Room, ui.Now.WaitOf(ui.Now.Me.Name)
	seconds, changes := widget.Countdown(w.Until)
	switch {
	case w.For == update.ForReturn:
		text = w.Who + " is away: seat held " + widget.TimeLeft(seconds)
		if r.Clock.Stopped {
			text = widget.FirstFit(p.Stage.Foot.Dx()-2, "Clock stopped. "+text, text)
		}
	case w.For == update.ForCountdown:
		text = "Get ready: " + widget.TimeLeft(seconds)
	case w.For == update.ForFirstKey && ui.InPlay():
		text = "Press an arrow key to start"
	case w.For == update.ForClock, w.For == update.ForFirstKey:
		text = "Clock stopped"
	case !r.Deadline.IsZero():
		return turnAlert(ui)
	case w.For == update.ForAcceptance:
		text = "Waiting for " + w.Who + " to accept you"
	case w.For == update.ForDecision:
		text = w.Who + " asks to join: esc to answer"
	}
	if text != "" && changes > 0 {
		expiry = time.Now().Add(changes)
	}
	return text, expiry
}
