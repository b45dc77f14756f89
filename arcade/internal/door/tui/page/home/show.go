package home

import (
	"cmp"
	"image"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A show is the lobby's picture of a live match. While there is none, it shows the chosen game.
type show struct {
	// picture is that of a live match, or nil. It is kept until due, however often the lobby is drawn.
	picture *picture
	due     time.Time
	touched time.Time // When the player last pressed something.
}

// pace returns how long a picture of a live match stays. The lobbies of a crowd
// get 50 new pictures a second between them, and one that is left alone gets a tenth as many.
func pace(realTime bool, crowd int, idle time.Duration) time.Duration {
	const perViewer, idleAfter, slower = 20 * time.Millisecond, time.Minute, 10
	every := time.Second
	if realTime && idle < idleAfter {
		every = 200 * time.Millisecond
	}
	if every = max(every, time.Duration(crowd)*perViewer); idle >= idleAfter {
		return slower * every
	}
	return every
}

// crowd counts those online who have no seat, and so may be in the lobby.
func crowd(l *update.Lobby) int {
	n := len(l.People)
	for _, seated := range l.Playing {
		n -= seated
	}
	return n
}

// featured returns the match to show: the chosen game's, or else any. It may be nil.
func (p *Lobby) featured(ui *page.Context) *update.Listing {
	live := p.shared.index(ui).live
	return cmp.Or(live[cardAt(ui, p.games.At).Game.ID], live[everyGame])
}

// watch goes to the match on show.
func (p *Lobby) watch(ui *page.Context) {
	if p.show.picture != nil {
		ui.Run(command.Watch(p.show.picture.room.Name))
	} else if r := p.shared.index(ui).live[everyGame]; r != nil {
		ui.Run(command.Watch(r.Name))
	} else {
		ui.Open(p.shared.RoomsPage())
	}
}

// follow takes a new picture if one is due. Even a match's end waits for that, or
// one player's short matches would have a whole crowd's lobbies drawn again and again.
func (p *Lobby) follow(ui *page.Context, space image.Point) {
	s, settings := &p.show, parts.SceneOf(ui, nil, game.Watcher).Settings
	if was := s.picture; was == nil || was.key.space != space || was.key.settings != settings || !time.Now().Before(s.due) {
		s.picture = nil
		if r := p.featured(ui); r != nil && space.Y > 0 {
			cab, viewers := ui.Cabinet(r.Game), crowd(ui.Now.Lobby)
			realTime := cab.Game.Plan(r.Options).RealTime
			s.picture = p.shared.picture(pictureKey{cab, true, space, settings}, pace(realTime, viewers, 0), func() update.Frame {
				return ui.Env.Session.Glimpse(r.Name)
			})
			s.due = time.Now().Add(pace(realTime, viewers, time.Since(s.touched)))
		}
	}
	if s.picture != nil {
		ui.RedrawIn(max(time.Millisecond, time.Until(s.due)))
	}
}

func (p *Lobby) drawShow(ui *page.Context, c *screen.Canvas) {
	w, h := c.Size()
	space := image.Pt(w-2, h-2)
	p.follow(ui, space)
	switch live := p.show.picture; {
	case h == 0:
	case live == nil:
		p.drawTaster(ui, c, space)
	default:
		live.draw(c.Box("", screen.Style{Fg: live.key.cab.Accent}))
		title := widget.Styled(" ● LIVE ", widget.Chip(screen.Red)).Add(" "+roomWords(ui, &live.room), screen.Strong)
		title.Add(" · "+players(&live.room), screen.Plain).Shorten(w-5).Add(" ", screen.Plain).Draw(widget.Pad(c, 2), 0, 0)
		widget.Styled(" "+watchKey, screen.KeyName).Add(" watch ", screen.Faint).Right(widget.Pad(c, 2), h-1)
		c.MarkKey(watchKey)
	}
}

// drawTaster shows the chosen game as bots play it, or else its rules.
func (p *Lobby) drawTaster(ui *page.Context, c *screen.Canvas, space image.Point) {
	cab := cardAt(ui, p.games.At)
	defer c.MarkKey("g")
	want := pictureKey{cab, false, space, parts.SceneOf(ui, nil, game.Watcher).Settings}
	if demo := p.shared.picture(want, forEver, func() update.Frame { return p.shared.demo(cab.Game) }); demo != nil {
		demo.draw(widget.Panel(c, cab.Game.Title+", as the bots play it", false))
		return
	}
	const widest = 64
	inside := widget.Column(widget.Pad(widget.Panel(c, cab.Game.Title+": how it goes", false), 1), widest)
	w, h := inside.Size()
	var lines []widget.Line
	if cab.Art != nil {
		lines = make([]widget.Line, screen.ArtHeight)
	}
	for i, paragraph := range cab.Game.Rules {
		rows := widget.Wrap(paragraph, screen.Plain, w)
		if i > 0 && len(lines)+1+len(rows) > h {
			break
		}
		lines = append(append(lines, nil), rows...)
	}
	_, inside = widget.CutTop(inside, (h-len(lines))/2)
	if widget.DrawLines(inside, lines); cab.Art != nil {
		cab.Art(inside.Sub((w-screen.ArtWidth)/2, 0, screen.ArtWidth, screen.ArtHeight))
	}
}
