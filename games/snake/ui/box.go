package ui

import (
	"fmt"
	"image"
	"strings"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// inside returns the columns and rows that the box's cells take.
func (v variant) inside() image.Point {
	return v.locate(image.Point{}, image.Pt(snake.Width-1, snake.Height-1)).Max
}

// boardSize returns the box's size on screen, border included.
func (v variant) boardSize() image.Point {
	size := v.inside().Add(image.Pt(2, 2))
	if v.has(squeezed) && v.scale() == int(usual) {
		size.Y--
	}
	return size
}

// boxOrigin is where the box's first cell is drawn.
var boxOrigin = image.Pt(1, 1)

// paintSurround draws what differs of the box's border and panel. A zero old stands
// for a blank layer.
func paintSurround(on screen.Surface, old, now *snake.Board, v variant) {
	if old.Mode == "" || title(old) != title(now) {
		drawBorder(on, now, v)
	}
	if v.has(turned) {
		drawScoresOnBorder(on, now, v)
	} else {
		paintPanel(on, old, now, v)
	}
}

func shrinking(v *snake.Board) bool { return v.Inset > 0 || v.Closing }

func drawBorder(on screen.Surface, view *snake.Board, v variant) {
	size, style := v.boardSize(), screen.Faint
	if shrinking(view) {
		style = screen.Style{Fg: screen.Red}
	}
	across := func(y int, left, middle, right string) {
		screen.Write(on, 0, y, left+strings.Repeat(middle, size.X-2)+right, style)
	}
	left, right, rows := '│', '│', v.inside().Y
	if v.scale()%2 == 1 { // Its last row of pixels is the floor, so the walls are pixels too.
		left, right = '▐', '▌'
		across(0, "▗", "▄", "▖")
	} else if across(0, "╭", "─", "╮"); rows+1 < size.Y {
		across(rows+1, "╰", "─", "╯")
	}
	for y := 1; y <= rows; y++ {
		on.Put(0, y, char(left, style))
		on.Put(size.X-1, y, char(right, style))
	}
	screen.Write(on, 2, 0, " "+title(view)+" ", style.With(screen.Bold))
}

func title(v *snake.Board) string {
	switch alone := len(v.Snakes) == 1; {
	case v.Daily:
		return fmt.Sprintf("Eat all you can: %2ds left", v.SecondsLeft)
	case v.Mode == snake.Rush:
		return fmt.Sprintf("Rush: %2ds left", v.SecondsLeft)
	case shrinking(v):
		return "The border is closing in!"
	case v.Mode == snake.Endless:
		return "Endless"
	case v.Mode == snake.Trails && alone:
		return "Trails practice"
	case v.Mode == snake.Trails:
		return "Trails"
	case alone:
		return "Practice"
	}
	return "Classic"
}
