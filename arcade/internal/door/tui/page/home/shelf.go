package home

import (
	"fmt"
	"slices"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A shelf is the cursor over the lobby's cards: one for each game, and then the party's.
type shelf struct{ widget.List }

// party has the looks of a game, for the last card.
var party = func() *page.Cabinet {
	cab := screen.Cabinet{Accent: screen.Magenta, Art: drawPartyArt, Game: &game.Def{
		Title: "Party", Blurb: "Friends, many games, one winner",
		Rules: []string{
			"Open a party, and up to 40 friends join with its code, from a terminal or a phone.",
			"Everyone plays every round, each of another game. Points add up to one winner in about 20 minutes.",
		},
	}}
	return &page.Cabinet{Cabinet: cab, Card: widget.NewCard(cab)}
}()

func drawPartyArt(c *screen.Canvas) {
	for i, colour := range []screen.Color{screen.Orange, screen.Cyan, screen.Magenta, screen.Green} {
		x, style := 4*i, screen.Style{Fg: colour}
		c.Text(x+i%2*2, 0, []string{"✦ ·", "·", "★ ·", "✦"}[i], screen.Style{Fg: screen.Yellow})
		c.Text(x, 1, []string{`\●/`, ` ●/`, `\●/`, `\● `}[i], style.With(screen.Bold))
		c.Text(x, 2, []string{` █ `, `/█ `, ` █ `, ` █\`}[i], style)
		c.Text(x, 3, `/ \`, style)
	}
}

func cardCount(ui *page.Context) int {
	if slices.ContainsFunc(ui.Cabinets, func(cab *page.Cabinet) bool { return cab.Game.Party != nil }) {
		return len(ui.Cabinets) + 1
	}
	return len(ui.Cabinets)
}

func cardAt(ui *page.Context, i int) *page.Cabinet {
	if i < len(ui.Cabinets) {
		return ui.Cabinets[i]
	}
	return party
}

// chosen returns the game at the cursor, or nil at the party.
func (s *shelf) chosen(ui *page.Context) *page.Cabinet {
	if cab := cardAt(ui, s.At); cab != party {
		return cab
	}
	return nil
}

// move moves the cursor among n cards in so many columns, and reports whether the key did.
func (s *shelf) move(key string, n, columns int) bool {
	switch columns = max(columns, 1); {
	case key == "left":
		s.At = (s.At + n - 1) % n
	case key == "right":
		s.At = (s.At + 1) % n
	case key == "up" && s.At >= columns:
		s.At -= columns
	case key == "down" && s.At/columns < (n-1)/columns:
		s.At = min(s.At+columns, n-1)
	default:
		return false
	}
	return true
}

// blurb says what the chosen card is.
func (s *shelf) blurb(ui *page.Context) widget.Line {
	cab := cardAt(ui, s.At)
	return widget.Styled(cab.Game.Title+": ", widget.Tint(cab.Accent)).Add(cab.Game.Blurb, screen.Plain)
}

// drawShelf draws every card. A click on one opens it.
func (p *Lobby) drawShelf(ui *page.Context, c *screen.Canvas, l layout) {
	if l.columns == 0 {
		p.drawNames(ui, c)
		return
	}
	w, _ := c.Size()
	gap := min(cardGap, (w-l.columns*widget.CardWidth)/max(1, l.columns-1))
	left := max(0, (w-l.columns*(widget.CardWidth+gap)+gap)/2)
	for i := range cardCount(ui) {
		cab := cardAt(ui, i)
		card := c.Sub(left+i%l.columns*(widget.CardWidth+gap), i/l.columns*l.cardRows, widget.CardWidth, l.cardRows)
		cab.Card.Fill(card, i == p.games.At && p.zone == onGames, p.today.caption(ui, cab))
		card.MarkAs(screen.Region{Owner: &p.games, ID: i, Key: "enter"})
	}
}

// drawNames is the shelf of a small window: a list, beside the chosen one's card.
func (p *Lobby) drawNames(ui *page.Context, c *screen.Canvas) {
	const widest = 20
	c = widget.Column(c, 2*widest)
	names, side := widget.CutLeft(c, widest)
	p.games.Draw(names, cardCount(ui), p.zone == onGames, func(row *screen.Canvas, i int) {
		cab := cardAt(ui, i)
		if n := ui.Now.Lobby.Playing[cab.Game.ID]; n > 0 {
			row = widget.Styled(fmt.Sprint(" ● ", n), screen.Good).Trail(row)
		}
		widget.Styled(cab.Game.Title, widget.Tint(cab.Accent)).Draw(row, 1, 0)
	})
	cab := cardAt(ui, p.games.At)
	if w, h := side.Size(); w >= widget.CardWidth && h >= widget.CardHeight-1 {
		card, under := widget.CutTop(side, widget.CardHeight-1)
		cab.Card.Fill(widget.Column(card, widget.CardWidth), true, p.today.caption(ui, cab))
		widget.Message(under, cab.Game.Blurb, screen.Faint)
		side.MarkKey("g")
	}
}

// caption says on a game's card how many play it, and whether its daily is still to do.
func (t *today) caption(ui *page.Context, cab *page.Cabinet) widget.Line {
	n, daily := ui.Now.Lobby.Playing[cab.Game.ID], t.toPlay(cab.Game.ID)
	switch crowd := widget.Styled(fmt.Sprintf("● %d playing", n), screen.Good); {
	case n > 0 && daily:
		return crowd.Add(" ★", screen.Warning)
	case n > 0:
		return crowd
	case daily:
		return widget.Styled("★ daily", screen.Style{Fg: screen.Yellow})
	case cab == party:
		return widget.Styled("for friends", screen.Faint)
	}
	return nil
}
