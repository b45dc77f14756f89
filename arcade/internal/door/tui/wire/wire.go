// Package wire is the one way between a screen and a player's terminal.
//
// On the way in it turns bytes into key presses and pastes, bounded in size,
// time and rate. On the way out it sends the difference between two pictures.
// A picture has two layers: a [Layer] that a whole room shares, whose change is
// worked out and encoded once, and a canvas of the viewer's own on top of it.
package wire

import (
	"context"
	"image"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/screen"
)

// ErrInterrupted is what [Run] returns when the player presses Ctrl+C.
var ErrInterrupted = tea.ErrInterrupted

// An App is a Bubble Tea model that draws on a canvas. Its Update returns the
// same pointer model, and its View is never called. The program's event loop calls
// Update, and the connection's writer Tick and Draw, but never two at once.
type App interface {
	tea.Model
	// Tick is offered a pointer to each value from the feed, which it must not keep.
	// It takes one that is only a room's next view, and leaves any other to Update.
	Tick(msg tea.Msg) bool
	// Draw draws the viewer's own layer. The canvas is empty, of the window's
	// size, and only lent for the call. Several updates may share one Draw.
	Draw(own *screen.Canvas) Picture
	// Reframe takes the place of Draw while the app's own layer is as last drawn,
	// and otherwise returns false. Only the Picture's layer, highlight and look are heeded.
	Reframe() (Picture, bool)
	// Busy reports whether the app awaits the result of a command that decides
	// what the next key means. While it does, keys and pastes are kept for it.
	Busy() bool
}

// A Picture is what goes with the canvas that an [App] has drawn.
type Picture struct {
	// Shared, if not nil, shows through the empty cells of the viewer's own
	// canvas: all of it, or the Part that a camera sees. That has its top left at
	// At, and lies wholly inside the window.
	Shared *Layer
	Part   image.Rectangle
	At     image.Point
	// Highlight, if not nil, is drawn on Shared for this viewer alone.
	Highlight screen.Highlight
	Look      Look
	// Bell rings the terminal's bell, once for each Draw that sets it.
	Bell bool
	// Call says what the player is wanted for, in case they are looking at another window.
	Call string
	// Mouse asks the terminal to report the mouse.
	Mouse bool
	// Copy, unless it is empty, is offered to the terminal's clipboard.
	Copy string
	// Title says where the player is, and Steer that a swipe stands for an arrow key.
	// Only a browser is told.
	Title string
	Steer bool
	// Again asks for another Draw after that long. Zero asks for none.
	Again time.Duration
	// NextTick, unless it is zero, is when the room on show next ticks, and says that no
	// key has an effect to show before then.
	NextTick time.Time
}

// A Terminal is the player's end of a connection.
type Terminal struct {
	In io.Reader
	// Out gets one Write for each frame. It may block, though not for ever.
	Out io.Writer
	// Size is the window's columns and rows, as the client claims them.
	Size image.Point
	// Notifier, unless it is empty, lets calls reach the window's title and the desktop.
	Notifier Notifier
	// Resizes carries later sizes. It may be nil, and it may be closed.
	Resizes <-chan image.Point
	// Browser is set for the arcade's own viewer, which is told more than a terminal.
	Browser bool
	// Work, if not nil, is called before each Update and each frame, and done
	// afterwards, so never around a command. It may wait, and fails only if ctx ends.
	Work func(ctx context.Context) (done func(), err error)
	// Drawn, if not nil, is called after each frame, even one that had nothing to write,
	// with the picture's NextTick.
	Drawn func(nextTick time.Time)
}

const (
	defaultWidth, defaultHeight = 80, 24
	maxWidth, maxHeight         = 300, 100
)

// ClampSize turns the size that a client claims into one that is safe to draw.
func ClampSize(size image.Point) image.Point {
	if size.X <= 0 {
		size.X = defaultWidth
	}
	if size.Y <= 0 {
		size.Y = defaultHeight
	}
	return image.Pt(min(size.X, maxWidth), min(size.Y, maxHeight))
}
