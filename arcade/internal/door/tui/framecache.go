package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
)

// A frameCache is what a match's screen was last drawn from. While all of it but
// the view stays the same, a tick only moves the shared layer on.
type frameCache struct {
	steady  bool          // False if the screen must be drawn whole.
	update  update.Update // Without its View.
	picture wire.Picture  // Without its layer.
	until   time.Time     // When something on it changes by itself, if it does.
	// quiet is set if there was no message on show that a key would clear.
	quiet bool
	// events counts the keys and answers since.
	events int
}

// cacheFrame notes what has just been drawn.
func (a *app) cacheFrame() {
	if a.cache = (frameCache{}); a.match == nil || a.Picture.Shared == nil || len(a.Stack) > 1 || a.prompt != nil {
		return
	}
	c := &a.cache
	c.steady = a.match.IsSteady()
	c.update, c.picture = a.Now, wire.Picture{At: a.Picture.At, Look: a.Picture.Look, Mouse: a.Picture.Mouse, Title: a.Picture.Title, Steer: a.Picture.Steer}
	c.update.View, c.quiet = nil, a.footer.reply.Text == "" && len(a.footer.notices) == 0
	if a.Picture.Again > 0 {
		c.until = time.Now().Add(a.Picture.Again)
	}
}

// Moved keeps the cache valid after a key that only made a move, which shows in a later view.
func (a *app) Moved() {
	if c := &a.cache; c.quiet {
		c.events--
	}
}

func (c *frameCache) valid(now update.Update) bool {
	return c.events == 0 && sameButForView(c.update, now) && (c.until.IsZero() || time.Now().Before(c.until))
}

func sameButForView(x, y update.Update) bool {
	x.View, x.NextTick = y.View, y.NextTick
	return x.Me == y.Me && x.Frame == y.Frame &&
		len(x.Notices) == len(y.Notices) && (len(x.Notices) == 0 || &x.Notices[0] == &y.Notices[0])
}

// Tick takes the next view of the match on show, if nothing else has changed.
func (a *app) Tick(tea.Msg) bool {
	now := a.Env.Session.Now() // The message may be older than what a command has shown.
	if a.match == nil || len(a.Stack) > 1 || a.Now.View == nil || now.View == nil || !sameButForView(a.Now, now) {
		return false
	}
	a.Now = now
	return true
}

// Reframe is part of [wire.App].
func (a *app) Reframe() (wire.Picture, bool) {
	picture := a.cache.picture
	same := a.cache.steady && a.match.Reframe(a.Context, &picture, a.cache.valid(a.Now) && !a.Picture.Bell)
	a.noteTick(&picture)
	return picture, same
}

// noteTick gives a picture the room's next tick, if the player's keys are moves that wait for it.
func (a *app) noteTick(picture *wire.Picture) {
	if a.match != nil && len(a.Stack) == 1 && a.prompt == nil && !a.Now.NextTick.IsZero() && !a.match.Prompts() {
		picture.NextTick = a.Now.NextTick
	}
}
