package tui

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/arcade/internal/option"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

const (
	// maxColumn and tallestPage keep a page from sprawling across a very large window.
	maxColumn, tallestPage = 132, 50
	// Below roomyWidth by roomyHeight, pages drop their pictures and show one
	// panel at a time.
	roomyWidth, roomyHeight = 72, 20
	// smallHeight is that of the smallest window in which every game can be played.
	smallHeight = screen.SmallHeight + chromeRows
)

func roomy(c *screen.Canvas) bool {
	w, h := c.Size()
	return w >= roomyWidth && h >= roomyHeight
}

// aboveFooter returns the part of the window that is a page's own.
func aboveFooter(c *screen.Canvas) *screen.Canvas {
	_, h := c.Size()
	body, _ := widget.CutTop(c, h-footerRows)
	return body
}

// middle returns at most rows rows from the middle of the window, and brings the
// footer up to the last of them.
func (a *app) middle(c *screen.Canvas, rows int) *screen.Canvas {
	w, h := c.Size()
	rows = min(rows, h)
	a.foot.Min.Y = (h - rows) / 2
	a.foot.Max.Y = a.foot.Min.Y + rows
	return c.Sub(0, a.foot.Min.Y, w, rows)
}

// heading returns the start of a page's first row.
func heading(title string, colour screen.Color) widget.Line {
	return widget.Styled(" "+strings.ToUpper(title)+" ", widget.Chip(colour)).Add(" ", screen.Plain)
}

// frame draws a page's first row, and returns the space between that and the
// footer, at most width columns wide.
func (a *app) frame(c *screen.Canvas, width int, head widget.Line) *screen.Canvas {
	if _, h := c.Size(); h > tallestPage {
		c = a.middle(c, tallestPage)
	}
	body := widget.Column(aboveFooter(c), width)
	w, _ := body.Size()
	me := nameLine(a.now.Me.Name, a.now.Me.Guest).Add(" ", screen.Plain)
	if head.Shorten(w).Draw(body, 0, 0)+me.Width() < w {
		me.Right(body, 0)
	}
	rows := 1
	if roomy(c) {
		rows = 2
	}
	_, body = widget.CutTop(body, rows)
	return body
}

// nameLine returns a name in the colour that it has everywhere, marked if a guest's.
func nameLine(name string, guest bool) widget.Line {
	hues := [...]screen.Color{screen.Cyan, screen.Green, screen.Orange, screen.Violet, screen.Blue, screen.Magenta, screen.Yellow}
	var hash uint
	for _, r := range name {
		hash = hash*31 + uint(r)
	}
	l := widget.Styled(name, widget.Tint(hues[hash%uint(len(hues))]))
	if guest {
		l = l.Add(" (guest)", screen.Faint)
	}
	return l
}

// gameName returns a game's title in its colour, or the ID of one that is not on offer.
func (a *app) gameName(id string) widget.Line {
	if cab := a.cabinet(id); cab != nil {
		return widget.Styled(cab.Game.Title, widget.Tint(cab.Accent))
	}
	return widget.Styled(id, screen.Faint)
}

// countdown returns the whole seconds until t, and how soon that number changes.
func countdown(t time.Time) (seconds int, changes time.Duration) {
	left := time.Until(t)
	if left <= 0 {
		return 0, 0
	}
	return int((left + time.Second - 1) / time.Second), (left-1)%time.Second + 1
}

// timeLeft words the seconds of a countdown.
func timeLeft(seconds int) string {
	if seconds <= 60 {
		return fmt.Sprintf("%d s", seconds)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// unusual words the options that differ from a game's defaults.
func unusual(def *game.Def, options game.Options) string {
	var words []string
	for _, o := range option.Of(def) {
		if value, ok := options[o.Name]; ok && value != o.Default && (o.Name != "clock" || option.MoveTime(def, options) == 0) {
			words = append(words, o.Name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

// label returns an option's name as a menu shows it.
func label(o game.Option) string { return strings.ToUpper(o.Name[:1]) + o.Name[1:] }
