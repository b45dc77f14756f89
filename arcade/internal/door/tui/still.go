package tui

import (
	"time"

	"ssharcade/arcade/internal/door/tui/wire"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/screen"
)

// A still is what a match's screen was last drawn from, apart from the view. While
// all of it stays the same, a tick only moves the shared layer on.
type still struct {
	table   screen.Steady // Nil if the screen must be drawn whole.
	update  update.Update // Without its View.
	picture wire.Picture  // Without its layer.
	until   time.Time     // When something on it changes by itself, if it does.
	// quiet is set if there was no message on show that a key would clear.
	quiet bool
	// events counts the keys and answers since, other than those that only steered.
	events int
}

// keepStill notes what has just been drawn.
func (a *app) keepStill() {
	if a.still = (still{}); a.match == nil || a.picture.Shared == nil || len(a.stack) > 1 || a.prompt != nil {
		return
	}
	s := &a.still
	s.table, _ = a.match.table.(screen.Steady)
	s.update, s.picture = a.now, wire.Picture{At: a.picture.At, Look: a.picture.Look}
	s.update.View, s.quiet = nil, a.footer.reply.Text == "" && len(a.footer.notices) == 0
	if a.picture.Again > 0 {
		s.until = time.Now().Add(a.picture.Again)
	}
}

// steered takes back the event of a key that made a move and did nothing else.
func (s *still) steered() {
	if s.quiet {
		s.events--
	}
}

func (s *still) holds(now update.Update) bool {
	was := &s.update
	now.View = nil
	return s.events == 0 && now.Me == was.Me && now.Frame == was.Frame &&
		len(now.Notices) == len(was.Notices) && (len(now.Notices) == 0 || &now.Notices[0] == &was.Notices[0]) &&
		(s.until.IsZero() || time.Now().Before(s.until))
}

// Reframe is part of [wire.App].
func (a *app) Reframe() (wire.Picture, bool) {
	p, picture := a.match, a.still.picture
	if p == nil || a.still.table == nil {
		return picture, false
	}
	scene, drawn := a.scene(), p.layout
	layout := p.table.Layout(scene)
	// Even if Draw is needed, any wait for the layer is better spent before it has a canvas.
	picture.Shared, picture.Part = p.board.layer(p.cab, scene.View, layout), layout.Camera.Part
	drawn.Camera = layout.Camera
	return picture, a.still.holds(a.now) && drawn == layout && !a.picture.Bell && !p.trip.isDue() && a.still.table.Unchanged(scene)
}
