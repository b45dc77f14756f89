package home

import (
	"image"
	"math"
	"time"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A picture is a board as a watcher sees it, drawn once for all the lobbies with the same key.
type picture struct {
	key    pictureKey
	room   update.Listing
	canvas *screen.Canvas
	taken  time.Time
}

type pictureKey struct {
	cab      *page.Cabinet
	live     bool // Or else a demo.
	space    image.Point
	settings screen.Settings
}

const forEver = time.Duration(math.MaxInt64)

// picture returns one that is younger than maxAge, and draws it from frame if there
// is none. It is nil if the frame has no board, or one that does not fit.
func (s *Shared) picture(key pictureKey, maxAge time.Duration, frame func() update.Frame) *picture {
	const mostKept = 64 // Windows come in any size.
	s.drawing.Lock()
	defer s.drawing.Unlock()
	if p := s.pictures[key]; p != nil && time.Since(p.taken) < maxAge {
		return p
	}
	p := &picture{key: key, taken: time.Now()}
	// A fault in one game must not end the sessions of those who never chose it.
	_ = think.Guard(func() error {
		if f := frame(); f.View != nil {
			scene := screen.Scene{
				View: f.View, Seat: game.Watcher, Now: f.Room.Clock.Now(), Stopped: true, Preview: true, Space: key.space, Settings: key.settings,
			}
			if table := key.cab.NewTable(); scene.Fits(table.Layout(scene)) {
				p.room, p.canvas = f.Room.Listing, key.cab.Picture(table, scene)
				p.canvas.Unmark()
			}
		}
		return nil
	})
	if p.canvas == nil {
		return nil
	}
	if s.pictures == nil || len(s.pictures) >= mostKept {
		s.pictures = map[pictureKey]*picture{}
	}
	s.pictures[key] = p
	return p
}

// draw puts the picture in the middle of c.
func (p *picture) draw(c *screen.Canvas) {
	w, h := p.canvas.Size()
	c.Paste((p.key.space.X-w)/2, (p.key.space.Y-h)/2, p.canvas)
}

// fitToShow reports whether a game may be shown to people who did not ask to watch.
// One of players' own words or drawings may not, as a viewer may be ignoring them.
func fitToShow(def *game.Def, plan game.Plan) bool {
	return !def.Lasting && !plan.Together && plan.Speech == ""
}
