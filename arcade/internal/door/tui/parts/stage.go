package parts

import (
	"fmt"
	"image"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A Stage is where the parts of a match or a replay go in a window.
type Stage struct {
	// Fits is false in a window too small for the table.
	Fits  bool
	Table image.Rectangle
	// Chat is beside the table in a wide window, and otherwise empty.
	Chat image.Rectangle
	// Foot runs from the header above the table to the footer under it.
	Foot image.Rectangle
	// ChatRows are spare below the footer.
	ChatRows int
}

// SceneOf returns a view as this player's window and settings would have it shown.
func SceneOf(ui *page.Context, view game.View, seat game.Seat) screen.Scene {
	look := ui.Look()
	s := screen.Scene{View: view, Seat: seat, Ignored: ui.Now.Me.Ignored, Settings: screen.Settings{
		NoColour: look.Depth == wire.Mono,
		ASCII:    look.ASCII,
		Patterns: look.Depth == wire.Mono || ui.Now.Me.Settings.Patterns,
	}}
	if ui.Window != (image.Point{}) {
		s.Space = image.Pt(ui.Window.X, max(1, ui.Window.Y-page.ChromeRows))
	}
	return s
}

// NewStage centres a table in a window, with room for chat if that is wanted
// and there is some to spare.
func NewStage(window image.Point, layout screen.Layout, wantChat bool) Stage {
	const (
		wideWindow             = 110
		gap, narrowest, widest = 2, 28, 48
		fewestRows, mostRows   = 3, 8
	)
	spare := window.Sub(image.Pt(layout.Width, layout.Height+page.ChromeRows))
	if fits := spare.X >= 0 && spare.Y >= 0; !fits || layout.Stretch {
		return Stage{Fits: fits, Table: image.Rect(0, 1, window.X, window.Y-page.FooterRows), Foot: image.Rectangle{Max: window}}
	}
	s, beside := Stage{Fits: true}, 0
	if wantChat && window.X >= wideWindow && spare.X >= gap+narrowest {
		beside = min(spare.X, gap+widest)
	} else if wantChat && spare.Y >= fewestRows {
		s.ChatRows = min(spare.Y, mostRows)
	}
	at := image.Pt((spare.X-beside)/2, (spare.Y-s.ChatRows+1)/2+1)
	s.Table = image.Rect(0, 0, layout.Width, layout.Height).Add(at)
	if beside > 0 {
		s.Chat = image.Rect(s.Table.Max.X+gap, at.Y, s.Table.Max.X+beside, s.Table.Max.Y)
	}
	margin := max(0, min(at.X, (window.X-screen.TableWidth)/2))
	s.Foot = image.Rect(margin, at.Y-1, window.X-margin, s.Table.Max.Y+page.FooterRows)
	if spare.Y == 1 { // A single spare row looks better under the header than over it.
		s.Foot.Min.Y = 0
	}
	return s
}

// Canvas returns the table's part of a window.
func (s Stage) Canvas(c *screen.Canvas) *screen.Canvas {
	return c.Sub(s.Table.Min.X, s.Table.Min.Y, s.Table.Dx(), s.Table.Dy())
}

// ResultArea returns the part of the window that the result card may cover.
func (s Stage) ResultArea(layout screen.Layout) image.Rectangle {
	switch {
	case !layout.ResultArea.Empty():
		return layout.ResultArea.Add(s.Table.Min)
	case s.Table.Dx() < screen.ResultWidth:
		return image.Rect(s.Foot.Min.X, s.Table.Min.Y, s.Foot.Max.X, s.Table.Max.Y)
	}
	return s.Table
}

// TooSmall says that a window cannot hold a game's layout.
func TooSmall(def *game.Def, l screen.Layout, window image.Point) string {
	return fmt.Sprintf("%s needs a window of %dx%d, and this one is %dx%d. Make it larger, or the font smaller.",
		def.Title, l.Width, l.Height+page.ChromeRows, window.X, window.Y)
}
