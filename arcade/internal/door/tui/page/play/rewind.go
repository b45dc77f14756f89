package play

import (
	"fmt"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// A rewind is one viewer's look at an earlier position of a match.
type rewind struct {
	// back is how many moves ago that was, as of when played had been made.
	back, played int
}

// follow keeps a watcher's position as moves are made. A player is brought back
// to the present, where their clock may be running.
func (r *rewind) follow(ui *page.Context) (v game.Rewinder, ok bool) {
	if v, ok = ui.Now.View.(game.Rewinder); !ok {
		return nil, false
	}
	if made := v.Played() - r.played; made != 0 && r.back > 0 {
		if r.back = max(r.back+made, 0); ui.Now.Seat != game.Watcher {
			r.back = 0
		}
	}
	r.played = v.Played()
	return v, true
}

// step goes forward by some moves, or back, and reports whether the game allows that.
func (r *rewind) step(ui *page.Context, by int) bool {
	_, ok := r.follow(ui)
	r.back = max(0, min(r.back-by, r.played))
	return ok
}

// input reports whether it had a use for a key. Any other returns a player to the
// present, and does no more unless it only types: they have yet to see the position.
func (r *rewind) input(ui *page.Context, key string, types bool) bool {
	watching := ui.Now.Seat == game.Watcher
	switch {
	case key == "<", key == "[", key == "left" && watching && ui.Now.Room.Result == nil:
		return r.step(ui, -1)
	case key == ">", key == "]", key == "right" && watching && ui.Now.Room.Result == nil:
		return r.step(ui, 1)
	case watching && key != "esc":
		return false
	}
	r.follow(ui)
	was := r.back
	r.back = 0
	return was > 0 && (len(key) != 1 || !types)
}

// apply makes a scene show the position that is being looked at.
func (r *rewind) apply(ui *page.Context, s *screen.Scene) {
	if v, ok := r.follow(ui); ok && r.back > 0 {
		s.View, s.Earlier = v.After(r.played-r.back), true
	}
}

// hint names the keys, once there is a move to step back over.
func (r *rewind) hint(ui *page.Context) (h screen.Hint, ok bool) {
	if _, ok := r.follow(ui); !ok || r.played == 0 {
		return h, false
	}
	if r.back == 0 {
		return screen.Hint{Key: "<", Does: "look back"}, true
	}
	return screen.Hint{Key: "< >", Does: fmt.Sprintf("move %d of %d", r.played-r.back, r.played)}, true
}
