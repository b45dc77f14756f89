package tui

import (
	"fmt"
	"image"

	"ssharcade/arcade/internal/tui/widget"
	"ssharcade/arcade/internal/tui/wire"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A stage is where the parts of a match or a replay go in a window.
type stage struct {
	// fits is false in a window too small for the table.
	fits  bool
	table image.Rectangle
	// header is the row above the table, and chatRows are spare below the footer.
	header, chatRows int
}

// chromeRows is what a window needs besides the table.
const chromeRows = 1 + footerRows

// sceneOf returns a view as this player's window and settings would have it shown.
func (a *app) sceneOf(view game.View, seat game.Seat) screen.Scene {
	look := a.look()
	s := screen.Scene{View: view, Seat: seat, Ignored: a.now.Me.Ignored, Settings: screen.Settings{
		NoColour: look.Depth == wire.Mono,
		ASCII:    look.ASCII,
	}}
	if a.window != (image.Point{}) {
		s.Space = image.Pt(a.window.X, max(1, a.window.Y-chromeRows))
	}
	return s
}

func newStage(window image.Point, layout screen.Layout, wantChat int) stage {
	spare := window.Sub(image.Pt(layout.Width, layout.Height+chromeRows))
	if fits := spare.X >= 0 && spare.Y >= 0; !fits || layout.Stretch {
		return stage{fits: fits, table: image.Rect(0, 1, window.X, window.Y-footerRows)}
	}
	s := stage{fits: true, chatRows: min(spare.Y, wantChat)}
	s.header = (spare.Y - s.chatRows) / 2
	s.table = image.Rect(0, 0, layout.Width, layout.Height).Add(image.Pt(spare.X/2, s.header+1))
	return s
}

func (s stage) canvas(c *screen.Canvas) *screen.Canvas {
	return c.Sub(s.table.Min.X, s.table.Min.Y, s.table.Dx(), s.table.Dy())
}

// foot returns the part of a window that ends with a footer just under the table.
func (s stage) foot(window image.Point) image.Rectangle {
	margin := max(0, min(s.table.Min.X, (window.X-screen.TableWidth)/2))
	return image.Rect(margin, s.header, window.X-margin, s.table.Max.Y+footerRows)
}

func drawTooSmall(c *screen.Canvas, def *game.Def, layout screen.Layout) {
	w, h := c.Size()
	widget.Message(aboveFooter(c), fmt.Sprintf("%s needs a window of %dx%d, and this one is %dx%d. Make it larger to carry on.",
		def.Title, layout.Width, layout.Height+chromeRows, w, h), screen.Warning)
}
