package tui

import (
	"image"

	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A stage is where the parts of a match or a replay go in a window.
type stage struct {
	// fits is false in a window too small for the table.
	fits  bool
	table image.Rectangle
	// chat is beside the table in a wide window, and otherwise empty.
	chat image.Rectangle
	// foot runs from the header above the table to the footer under it.
	foot image.Rectangle
	// chatRows are spare below the footer.
	chatRows int
}

// chromeRows is what a window needs besides the table.
const chromeRows = 1 + footerRows

// sceneOf returns a view as this player's window and settings would have it shown.
func (a *app) sceneOf(view game.View, seat game.Seat) screen.Scene {
	look := a.look()
	s := screen.Scene{View: view, Seat: seat, Ignored: a.now.Me.Ignored, Settings: screen.Settings{
		NoColour: look.Depth == wire.Mono,
		ASCII:    look.ASCII,
		Patterns: look.Depth == wire.Mono || a.now.Me.Settings.Patterns,
	}}
	if a.window != (image.Point{}) {
		s.Space = image.Pt(a.window.X, max(1, a.window.Y-chromeRows))
	}
	return s
}

// newStage centres a table in a window, with room for chat if that is wanted
// and there is some to spare.
func newStage(window image.Point, layout screen.Layout, wantChat bool) stage {
	const (
		wideWindow             = 110
		gap, narrowest, widest = 2, 28, 48
		fewestRows, mostRows   = 3, 8
	)
	spare := window.Sub(image.Pt(layout.Width, layout.Height+chromeRows))
	if fits := spare.X >= 0 && spare.Y >= 0; !fits || layout.Stretch {
		return stage{fits: fits, table: image.Rect(0, 1, window.X, window.Y-footerRows), foot: image.Rectangle{Max: window}}
	}
	s, beside := stage{fits: true}, 0
	if wantChat && window.X >= wideWindow && spare.X >= gap+narrowest {
		beside = min(spare.X, gap+widest)
	} else if wantChat && spare.Y >= fewestRows {
		s.chatRows = min(spare.Y, mostRows)
	}
	at := image.Pt((spare.X-beside)/2, (spare.Y-s.chatRows+1)/2+1)
	s.table = image.Rect(0, 0, layout.Width, layout.Height).Add(at)
	if beside > 0 {
		s.chat = image.Rect(s.table.Max.X+gap, at.Y, s.table.Max.X+beside, s.table.Max.Y)
	}
	margin := max(0, min(at.X, (window.X-screen.TableWidth)/2))
	s.foot = image.Rect(margin, at.Y-1, window.X-margin, s.table.Max.Y+footerRows)
	if spare.Y == 1 { // A single spare row looks better under the header than over it.
		s.foot.Min.Y = 0
	}
	return s
}

func (s stage) canvas(c *screen.Canvas) *screen.Canvas {
	return c.Sub(s.table.Min.X, s.table.Min.Y, s.table.Dx(), s.table.Dy())
}

// resultArea returns the part of the window that the result card may cover.
func (s stage) resultArea(layout screen.Layout) image.Rectangle {
	switch {
	case !layout.ResultArea.Empty():
		return layout.ResultArea.Add(s.table.Min)
	case s.table.Dx() < screen.ResultWidth:
		return image.Rect(s.foot.Min.X, s.table.Min.Y, s.foot.Max.X, s.table.Max.Y)
	}
	return s.table
}
