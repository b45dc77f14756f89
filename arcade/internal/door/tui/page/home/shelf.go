package home

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A shelf is the lobby's row of cabinets. If they do not all fit, it slides to
// keep the chosen one in sight, and names what lies beyond each end.
type shelf struct {
	widget.Bar
	// The cabinets from first up to end were last in sight.
	first, end int
}

// choose returns what a click on a game does. The first only chooses it, as the
// buttons act on the chosen game, and the second plays it.
func (s *shelf) choose(ui *page.Context) widget.Action {
	return func(i int) {
		if i == s.At {
			ui.Run(command.Play(ui.Cabinets[i].Game, nil))
		}
		s.At = i
	}
}

// drawCards draws as many cards as fit.
func (s *shelf) drawCards(ui *page.Context, c *screen.Canvas, daily *toDo) {
	const widestGap = 4
	w, _ := c.Size()
	n := len(ui.Cabinets)
	shown := max(1, min(n, (w-1)/(widget.CardWidth+1)))
	gap := min(widestGap, (w-2-shown*widget.CardWidth)/max(1, shown-1))
	s.first = max(min(s.first, s.At, n-shown), s.At-shown+1)
	s.end = s.first + shown
	widget.Scrolling(c, func(by int) { s.At = max(0, min(s.At+by, n-1)) })
	choose := s.choose(ui)
	x := max(0, (w-shown*(widget.CardWidth+gap)+gap)/2)
	for i, cab := range ui.Cabinets[s.first:s.end] {
		card := c.Sub(x+i*(widget.CardWidth+gap), 0, widget.CardWidth, widget.CardHeight)
		cab.Card.Draw(card, 0, 0, s.first+i == s.At, daily.caption(ui, cab))
		card.MarkAs(screen.Region{Owner: choose, ID: s.first + i})
	}
	widget.More(c, widget.CardHeight/2, s.first > 0, s.end < n)
}

// drawTabs stands in for the cards where there is only a row.
func (s *shelf) drawTabs(ui *page.Context, row *screen.Canvas) {
	s.first, s.end = 0, len(ui.Cabinets)
	parts.DrawTabs(row, &s.Bar, ui.Cabinets, s.choose(ui))
}

// drawBlurb describes the chosen game, between the names of those out of sight.
func (s *shelf) drawBlurb(ui *page.Context, row *screen.Canvas) {
	cab := ui.Cabinets[s.At]
	w, _ := row.Size()
	blurb := widget.Styled(cab.Game.Title+": ", widget.Tint(cab.Accent)).Add(cab.Game.Blurb, screen.Plain)
	if blurb.Width() > w {
		blurb = blurb[1:]
	}
	blurb.Centre(row, 0)

	margin := (w - blurb.Width()) / 2
	if s.first > 0 {
		if l := append(widget.Styled("‹ ", screen.Accent), beyond(ui.Cabinets[s.first-1], s.first-1)...); l.Width() < margin {
			l.Pressing("←").Draw(row, 0, 0)
		}
	}
	if rest := ui.Cabinets[s.end:]; len(rest) > 0 {
		if l := beyond(rest[0], len(rest)-1).Add(" ›", screen.Accent); l.Width() < margin {
			l.Pressing("→").Right(row, 0)
		}
	}
}

// beyond names the next cabinet, and counts those after it.
func beyond(next *page.Cabinet, more int) widget.Line {
	l := widget.Styled(next.Game.Title, screen.Style{Fg: next.Accent})
	if more > 0 {
		l = l.Add(fmt.Sprint(" +", more), screen.Faint)
	}
	return l
}

// caption says on a game's card how many play it, and whether its daily is still to do.
func (t *toDo) caption(ui *page.Context, cab *page.Cabinet) widget.Line {
	n, daily := ui.Now.Lobby.Playing[cab.Game.ID], slices.Contains(t.games, cab.Game.ID)
	switch crowd := widget.Styled(fmt.Sprintf("● %d playing", n), screen.Good); {
	case n > 0 && daily:
		return crowd.Add(" ★", screen.Warning)
	case n > 0:
		return crowd
	case daily:
		return widget.Styled("★ new daily", screen.Warning)
	}
	return widget.Styled("0 playing", screen.Faint)
}
