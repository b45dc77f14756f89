package ui

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// wreckMillis is how long an eliminated snake stays in sight.
const wreckMillis = 700

// boardSize returns the box's size on screen, border included.
func (v variant) boardSize() image.Point {
	size := image.Pt(v.scale()*snake.Width+2, (v.scale()*snake.Height+1)/2+2)
	if v.has(squeezed) && v.scale() == int(usual) {
		size.Y--
	}
	return size
}

// boxOrigin is where the box's first cell is drawn.
var boxOrigin = image.Pt(1, 1)

// locate returns the columns and rows that show a cell of a board.
func (v variant) locate(origin, p image.Point) image.Rectangle {
	n := v.scale()
	return image.Rect(n*p.X, n*p.Y/2, n*(p.X+1), (n*(p.Y+1)+1)/2).Add(origin)
}

// A grid is the look of each cell of the box.
type grid [snake.Height][snake.Width]look

func (g *grid) at(p image.Point) look {
	if p.Y == snake.Height { // The half-row that an odd scale leaves over.
		return look{kind: wall}
	}
	return g[p.Y][p.X]
}

func (g *grid) set(p snake.Point, l look) { g[p[1]][p[0]] = l }

func (g *grid) fill(v *snake.View) {
	for y := 0; y < snake.Height && shrinking(v); y++ {
		for x := range snake.Width {
			if p := snake.Pt(x, y); !p.Inside(v.Inset) {
				g.set(p, look{kind: closed})
			} else if v.Closing && !p.Inside(v.Inset+1) {
				g.set(p, look{kind: closing})
			}
		}
	}
	for i := range v.Snakes {
		if s := &v.Snakes[i]; s.Death != nil && (v.Tick-s.Death.Tick)*v.TickMillis < wreckMillis {
			for _, p := range s.Death.Wreck {
				g.set(p, look{kind: wreck, skin: skinOf(s.Seat)})
			}
			g.set(s.Death.Wreck[0], look{kind: crash})
		}
	}
	for _, p := range v.Food {
		g.set(p, look{kind: food})
	}
	for i := range v.Snakes {
		s := &v.Snakes[i]
		for _, p := range s.Body {
			g.set(p, lookOf(s, p))
		}
	}
}

// grids are kept off the stack, which would stay that large for every viewer who has painted.
var grids = sync.Pool{New: func() any { return new([2]grid) }}

// paintBox draws what differs, of all that every viewer sees alike.
func paintBox(on screen.Surface, was, now *snake.View, v variant) {
	pair := grids.Get().(*[2]grid)
	defer grids.Put(pair)
	clear(pair[:])
	before, after := &pair[0], &pair[1]
	if after.fill(now); was != nil {
		before.fill(was)
	}
	if was == nil || title(was) != title(now) {
		drawBorder(on, now, v)
	}
	for y := range after {
		if was != nil && before[y] == after[y] {
			continue
		}
		for x := range after[y] {
			if was == nil || before[y][x] != after[y][x] {
				drawCell(on, boxOrigin, image.Pt(x, y), v, after.at)
			}
		}
	}
	paintPanel(on, was, now, v)
}

func shrinking(v *snake.View) bool { return v.Inset > 0 || v.Closing }

func drawBorder(on screen.Surface, view *snake.View, v variant) {
	size, style := v.boardSize(), screen.Faint
	if shrinking(view) {
		style = screen.Style{Fg: screen.Red}
	}
	across := func(y int, left, middle, right string) {
		screen.Write(on, 0, y, left+strings.Repeat(middle, size.X-2)+right, style)
	}
	left, right, rows := '│', '│', (v.scale()*snake.Height+1)/2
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

func title(v *snake.View) string {
	switch alone := len(v.Snakes) == 1; {
	case v.Daily:
		return fmt.Sprintf("Eat all you can: %2ds left", v.SecondsLeft)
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
