package page

import (
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// Sizes of pages, in columns and rows.
const (
	// MaxColumn and TallestPage keep a page from sprawling across a very large window.
	MaxColumn   = 132
	TallestPage = 50
	// Below RoomyWidth by RoomyHeight, pages drop their pictures and show one
	// panel at a time.
	RoomyWidth  = 72
	RoomyHeight = 20
	// SmallHeight is that of the smallest window in which every game can be played.
	SmallHeight = screen.SmallHeight + ChromeRows
)

// Roomy reports whether c is large enough for pictures and for panels side by side.
func Roomy(c *screen.Canvas) bool {
	w, h := c.Size()
	return w >= RoomyWidth && h >= RoomyHeight
}

// AboveFooter returns the part of the window that is a page's own.
func AboveFooter(c *screen.Canvas) *screen.Canvas {
	_, h := c.Size()
	body, _ := widget.CutTop(c, h-FooterRows)
	return body
}

// Middle returns at most rows rows from the middle of the window, and brings the
// footer up to the last of them.
func (ui *Context) Middle(c *screen.Canvas, rows int) *screen.Canvas {
	w, h := c.Size()
	rows = min(rows, h)
	ui.Foot.Min.Y = (h - rows) / 2
	ui.Foot.Max.Y = ui.Foot.Min.Y + rows
	return c.Sub(0, ui.Foot.Min.Y, w, rows)
}

// Frame draws a page's first row, and returns the space between that and the
// footer, at most width columns wide.
func (ui *Context) Frame(c *screen.Canvas, width int, head widget.Line) *screen.Canvas {
	if _, h := c.Size(); h > TallestPage {
		c = ui.Middle(c, TallestPage)
	}
	body := widget.Column(AboveFooter(c), width)
	w, _ := body.Size()
	me := widget.NameLine(ui.Now.Me.Name, ui.Now.Me.Guest).Add(" ", screen.Plain)
	if head.Shorten(w).Draw(body, 0, 0)+me.Width() < w {
		me.Right(body, 0)
	}
	rows := 1
	if Roomy(c) {
		rows = 2
	}
	_, body = widget.CutTop(body, rows)
	return body
}

// FooterRows is a row for messages and a row for key hints.
const FooterRows = 2

// RoomWidth by RoomHeight is the largest that a room's page or a game's is drawn, footer included.
const (
	RoomWidth  = 110
	RoomHeight = 32
)

// ChromeRows is what a window needs besides the table.
const ChromeRows = 1 + FooterRows

// ReadingWidth is the widest that running text is set.
const ReadingWidth = 100
