package ui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// The shared layer of a large board is all of it, inside a wall one cell thick.

// inWall is added to a cell to count it from the wall's corner.
var inWall = image.Pt(1, 1)

// onLayer returns the columns and rows that show a cell.
func (v variant) onLayer(cell image.Point) image.Rectangle {
	return v.locate(image.Point{}, cell.Add(inWall))
}

// largeSize returns the size of the layer.
func (v variant) largeSize(b *snake.Board) image.Point { return v.onLayer(b.Size()).Max }

// A camera is one viewer's part of a large board.
type camera struct {
	// centre is the cell in the middle of the window, unless a wall is near.
	centre image.Point
	// chosen is the snake that a watcher has stepped to. With no name it is the leader.
	chosen struct {
		seat game.Seat
		name string
	}
	// standings and place are those on show, as taken at the tick rankedAt.
	standings       *snake.Standings
	place, rankedAt int
	highlight       highlight
}

// A highlight is the viewer's snake in ownSkin, since others share its colour.
type highlight struct {
	view *snake.View
	variant
}

func (h *highlight) Draw(on screen.Surface) {
	p := painter{variant: h.variant, on: on, board: h.view.Board, own: h.view.You}
	for _, at := range p.own.Body {
		p.draw(image.Pt(at.XY()))
	}
}

// subject returns the snake that the camera follows, or nil if there is none.
func (t *camera) subject(v *snake.View) *snake.Snake {
	switch c := t.chosen; {
	case v.You != nil:
		return v.You
	case c.name != "" && int(c.seat) < len(v.Snakes) && v.Snakes[c.seat].Name == c.name:
		return &v.Snakes[c.seat]
	}
	return v.Leader()
}

// stripRows returns how many rows the standings take, beneath the board.
func stripRows(space image.Point) int {
	switch {
	case space.X < 70 || space.Y < 19:
		return 1
	case space.Y < 34:
		return 3
	}
	return 5
}

// largeScale returns the scale at which to show a board in a space. A small window
// gets small cells, or its player would see too little to steer by.
func largeScale(b *snake.Board, space image.Point) variant {
	const leastColumns, leastRows = 60, 14
	switch whole := twice.largeSize(b); {
	case space.X < leastColumns || space.Y < leastRows:
		return halves
	case space.X > 2*snake.SightWidth && space.Y > snake.SightHeight, whole.X <= space.X && whole.Y <= space.Y:
		return twice
	}
	return usual
}

// layout fills the window, as far as the board goes and anyone may see.
func (t *camera) layout(s screen.Scene, view *snake.View) screen.Layout {
	space := s.Size(screen.Layout{Width: screen.SmallWidth, Height: screen.SmallHeight, Stretch: true})
	strip := stripRows(space)
	space.Y -= strip
	v := largeScale(view.Board, space).withSettings(s.Settings)
	board, most := v.largeSize(view.Board), v.locate(image.Point{}, image.Pt(snake.SightWidth, snake.SightHeight)).Min
	size := image.Pt(min(space.X, most.X, board.X), min(space.Y, most.Y, board.Y))
	cells := image.Pt(size.X, 2*size.Y).Div(v.scale())
	if subject := t.subject(view); subject != nil {
		t.follow(image.Pt(subject.Focus.XY()), cells)
	}

	from := v.onLayer(t.centre.Sub(cells.Div(2))).Min
	from = image.Pt(max(0, min(from.X, board.X-size.X)), max(0, min(from.Y, board.Y-size.Y)))
	l := screen.Layout{
		Width: size.X, Height: size.Y + strip, Variant: int(v), Result: size.Div(2),
		Camera: screen.Camera{Board: board, Part: image.Rectangle{Min: from, Max: from.Add(size)}},
	}
	if t.highlight = (highlight{view, v}); view.You != nil {
		l.Camera.Highlight = &t.highlight
	}
	return l
}

// follow moves the camera of a window that shows so many cells. It stands still
// while the head is near the middle, which rests the eye and sends nothing, and
// otherwise glides with it. After a leap, as on respawning, it starts afresh.
func (t *camera) follow(head, cells image.Point) {
	const leap = 8
	slack := image.Pt(min(cells.X/8, snake.CameraLag), min(cells.Y/8, snake.CameraLag))
	next := image.Pt(
		max(head.X-slack.X, min(t.centre.X, head.X+slack.X)),
		max(head.Y-slack.Y, min(t.centre.Y, head.Y+slack.Y)),
	)
	if !next.Sub(t.centre).In(image.Rect(-leap, -leap, leap, leap)) {
		next = head
	}
	t.centre = next
}

var stepping = []screen.Hint{{Key: "←→", Does: "other snakes"}, {Key: "↑", Does: "leader"}}

func (*table) WatchHints(s screen.Scene) []screen.Hint {
	if s.View.(*snake.View).Large {
		return stepping
	}
	return nil
}

// Watch steps from snake to snake. It leaves letters to the arcade.
func (t *table) Watch(key tea.KeyPressMsg, s screen.Scene) bool {
	v := s.View.(*snake.View)
	if !v.Large {
		return false
	}
	switch key.Code {
	case tea.KeyRight:
		t.camera.step(v, 1)
	case tea.KeyLeft:
		t.camera.step(v, len(v.Snakes)-1)
	case tea.KeyUp:
		t.camera.chosen.name = ""
	default:
		return false
	}
	return true
}

// step chooses the next living snake, going round the seats so many at a time.
func (t *camera) step(v *snake.View, by int) {
	seat := 0
	if s := t.subject(v); s != nil {
		seat = int(s.Seat)
	}
	for range v.Snakes {
		if seat = (seat + by) % len(v.Snakes); v.Snakes[seat].Alive {
			t.chosen.seat, t.chosen.name = game.Seat(seat), v.Snakes[seat].Name
			return
		}
	}
}
