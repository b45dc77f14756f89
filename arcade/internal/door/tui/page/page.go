// Package page is the contract between the screen and its pages: what a [Page] is,
// and the [Context] that it gets. The pages are in the folders beneath. None
// imports another: to go elsewhere, a page runs a command whose answer opens
// the page there.
package page

import (
	"ssharcade/arcade/internal/door/tui/widget"
	"ssharcade/games/screen"
)

// A Page is one screen.
type Page interface {
	// Draw is given the whole window, whose last FooterRows the footer draws over.
	Draw(ui *Context, c *screen.Canvas)
	// Input reports whether the page had a use for a key or a paste. If it had
	// none, the keys that work everywhere apply.
	Input(ui *Context, in widget.Input) bool
	// Hints lists the keys to name in the footer.
	Hints(ui *Context) []screen.Hint
}

// A Follower is a page that has to run commands to stay up to date.
type Follower interface {
	// Follow is called after each update while the page is on top and no job runs.
	Follow(ui *Context)
}

// A Captioned page writes in the footer's first row, so messages take the row of the hints, and none lasts.
type Captioned interface{ HasCaption() }

// A Clickable is a page that reads the mouse for itself, where it has used [screen.Canvas.Mark].
type Clickable interface {
	// Point is [screen.Clickable.Point] in the window's coordinates.
	Point(ui *Context, p screen.Pointer)
}
