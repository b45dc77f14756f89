package widget

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"ssharcade/games/screen"
)

// paint turns what Lip Gloss has rendered into an opaque canvas. That is far too
// slow for every frame, so its callers keep what it returns.
func paint(rendered string) *screen.Canvas {
	w, h := lipgloss.Size(rendered)
	cells := uv.NewScreenBuffer(w, h)
	uv.NewStyledString(rendered).Draw(cells, cells.Bounds())
	c := screen.NewCanvas(w, h)
	for y := range h {
		for x := range w {
			cell := cells.CellAt(x, y)
			style := screen.Style{Fg: fromGloss(cell.Style.Fg), Bg: fromGloss(cell.Style.Bg)}
			if cell.Style.Attrs&uv.AttrBold != 0 {
				style.Attr |= screen.Bold
			}
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				style.Attr |= screen.Reverse
			}
			c.Text(x, y, cell.Content, style)
		}
	}
	return c
}

// gloss returns the Lip Gloss style that paint turns back into s.
func gloss(s screen.Style) lipgloss.Style {
	return lipgloss.NewStyle().Foreground(toGloss(s.Fg)).Background(toGloss(s.Bg)).
		Bold(s.Attr&screen.Bold != 0).Reverse(s.Attr&screen.Reverse != 0)
}

func toGloss(c screen.Color) color.Color {
	if c == 0 {
		return lipgloss.NoColor{}
	}
	return ansi.IndexedColor(c)
}

func fromGloss(c color.Color) screen.Color {
	switch c := c.(type) {
	case nil:
		return 0
	case ansi.IndexedColor:
		return screen.Color(c)
	case ansi.BasicColor:
		return screen.Color(c)
	}
	return screen.Color(ansi.Convert256(c))
}

// CardWidth by CardHeight is the size of a Card.
const (
	CardWidth  = screen.ArtWidth + 2
	CardHeight = screen.ArtHeight + 3
)

// A Card is the picture of a game's cabinet.
type Card struct{ idle, lit *screen.Canvas }

// NewCard renders a cabinet's card.
func NewCard(cab screen.Cabinet) Card {
	body := lipgloss.NewStyle().Width(CardWidth).Height(CardHeight)
	marquee := gloss(Tint(cab.Accent)).Padding(0, 1)
	render := func(body, marquee lipgloss.Style) *screen.Canvas {
		c := paint(body.Render(""))
		name := paint(marquee.Render(screen.Fit(strings.ToUpper(cab.Game.Title), screen.ArtWidth-2)))
		w, _ := name.Size()
		c.Paste((CardWidth-w)/2, 0, name)
		if cab.Art != nil {
			cab.Art(c.Sub(1, 1, screen.ArtWidth, screen.ArtHeight))
		}
		return c
	}
	return Card{
		idle: render(body.Border(lipgloss.RoundedBorder()).BorderForeground(toGloss(screen.Grey)), marquee),
		lit:  render(body.Border(lipgloss.DoubleBorder()).BorderForeground(toGloss(cab.Accent)), marquee.Reverse(true)),
	}
}

// Draw draws the card at x, y, with a caption under its picture.
func (card Card) Draw(c *screen.Canvas, x, y int, lit bool, caption Line) {
	card.Fill(c.Sub(x, y, CardWidth, CardHeight), lit, caption)
}

// Fill draws the card as tall as c. A short one has its caption on its lower
// edge, and a shorter one loses the foot of its picture.
func (card Card) Fill(c *screen.Canvas, lit bool, caption Line) {
	picture := card.idle
	if lit {
		picture = card.lit
	}
	_, h := c.Size()
	c.Paste(0, 0, picture.Sub(0, 0, CardWidth, h-1))
	c.Paste(0, h-1, picture.Sub(0, CardHeight-1, CardWidth, 1))
	if h < CardHeight && caption != nil {
		caption = append(Styled(" ", screen.Plain), caption...).Add(" ", screen.Plain)
	}
	caption.Centre(c.Sub(1, min(h-1, CardHeight-2), CardWidth-2, 1), 0)
}
