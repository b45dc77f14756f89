package page

import (
	"context"
	"image"
	"time"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A Context is all that a page gets from the screen that shows it.
type Context struct {
	Shell
	Stack
	*Catalogue
	Env      command.Env
	Now      update.Update
	Terminal wire.Look
	Window   image.Point  // Its size when last drawn, or zero.
	Picture  wire.Picture // What goes with the next frame.
	// Foot is the part of the window that holds any dialog and ends with the
	// footer. A page that does not fill the window narrows it as it draws.
	Foot image.Rectangle
}

// A Shell is the screen around the pages: the footer, the prompt and the jobs.
type Shell interface {
	// Reply shows a short answer in the footer.
	Reply(text string, style screen.Style)
	// Show opens the page for the named command's answer, or replies with it.
	Show(name string, result command.Result)
	// Chat opens the prompt for chat, and WriteTo on a message to someone.
	Chat()
	WriteTo(name string)
	// Do runs work off the screen's goroutine, while keys wait, and then calls then.
	Do(work, then func())
	// Background is Do for slow work that keys do not wait for. It cancels the
	// context of the work before.
	Background(work func(context.Context), then func())
	// Guarded reports whether keys meant for the page before are being ignored.
	Guarded() bool
	// Moved says that the last key only made a move, so that nothing need be drawn for it.
	Moved()
}

// RedrawIn asks for another frame within d, unless d is zero.
func (ui *Context) RedrawIn(d time.Duration) {
	if d > 0 && (ui.Picture.Again == 0 || d < ui.Picture.Again) {
		ui.Picture.Again = d
	}
}

// Look returns the terminal's look as the player's settings amend it.
func (ui *Context) Look() wire.Look {
	look, settings := ui.Terminal, ui.Now.Me.Settings
	switch settings.Colour {
	case "256":
		look.Depth = wire.Full
	case "16":
		look.Depth = wire.Basic
	case "none":
		look.Depth = wire.Mono
	}
	if settings.ASCII != "" {
		look.ASCII = settings.ASCII == "on"
	}
	return look
}

// Refuse shows err, unless it is nil.
func (ui *Context) Refuse(err error) {
	if err != nil {
		ui.Reply(err.Error(), screen.Bad)
	}
}

// InPlay reports whether the player has a seat in a running match.
func (ui *Context) InPlay() bool {
	return ui.Now.Role == update.RolePlayer && ui.Now.Room.Phase == update.Playing
}

// Owns reports whether the player owns the room that they are in.
func (ui *Context) Owns() bool {
	return ui.Now.Role == update.RolePlayer && ui.Now.Room.Owner == ui.Now.Me.Name
}
