package load

import (
	"image"
	"math"
	"slices"

	"ssharcade/cmd/arcade-bench/internal/term"
	"ssharcade/games/snake"
)

// BoardTitle is on the screen of whoever plays or watches endless Snake.
const BoardTitle = "╭─ Endless"

// How games/snake/ui draws. A cell of the board is two columns wide, and living
// snakes are in reverse video.
const (
	food, border, ownMark = '●', '─', '▸'
	panelLeft             = 2*snake.Width + 2
)

type direction int

const (
	up direction = iota
	right
	down
	left
)

func (d direction) key() string { return [...]string{"\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"}[d] }

func (d direction) step() image.Point {
	return [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[d]
}

// A board reads a Snake match off a screen.
type board struct {
	screen *term.Screen
	corner image.Point
	found  bool

	own          term.Pen
	food, rivals []image.Point
}

// at returns a character, counting from the board's corner.
func (b *board) at(x, y int) term.Cell { return b.screen.At(b.corner.X+x, b.corner.Y+y) }

// cell returns both columns of a cell.
func (b *board) cell(p image.Point) (term.Cell, term.Cell) {
	return b.at(1+2*p.X, 1+p.Y), b.at(2+2*p.X, 1+p.Y)
}

// read finds the food and the heads, and returns the viewer's own.
func (b *board) read() (head image.Point, visible bool) {
	if !b.found {
		if b.corner.X, b.corner.Y, b.found = b.screen.Find(BoardTitle); !b.found {
			return head, false
		}
	}
	b.own, b.food, b.rivals = term.Pen{}, b.food[:0], b.rivals[:0]
	for y := 1; y < 2*snake.MaxPlayers; y += 2 {
		if b.at(panelLeft, y).Rune == ownMark {
			b.own = b.at(panelLeft+1, y+1).Pen // The likeness under the name.
		}
	}
	for y := range snake.Height {
		for x := range snake.Width {
			p := image.Pt(x, y)
			switch l, r := b.cell(p); {
			case l.Rune == food:
				b.food = append(b.food, p)
			case !isHead(l, r):
			case l.Pen == b.own:
				head, visible = p, true
			default:
				b.rivals = append(b.rivals, p)
			}
		}
	}
	return head, visible
}

// waiting reports whether a banner tells of a crash or a countdown.
func (b *board) waiting() bool { return b.at(snake.Width, snake.Height+1).Rune != border }

// faces is how a head looks, by direction. One that is eating looks like none.
var faces = [...][2]rune{{'/', '\\'}, {' ', '>'}, {'\\', '/'}, {'<', ' '}}

func isHead(l, r term.Cell) bool {
	return l.Reverse && (l.Rune == 'O' || slices.Contains(faces[:], [2]rune{l.Rune, r.Rune}))
}

// heading returns the way that the viewer's snake faces, if its head shows that.
func (b *board) heading(head image.Point) (direction, bool) {
	l, r := b.cell(head)
	d := slices.Index(faces[:], [2]rune{l.Rune, r.Rune})
	return direction(d), d >= 0
}

// room returns how many safe cells lie in line from p, up to a few. One that a
// rival's head may enter first is not safe.
func (b *board) room(p image.Point, d direction) int {
	const enough = 4
	for n := range enough {
		p = p.Add(d.step())
		l, _ := b.cell(p)
		if l.Reverse || !p.In(image.Rect(0, 0, snake.Width, snake.Height)) || n < 2 && nearest(p, b.rivals) <= 1 {
			return n
		}
	}
	return enough
}

// bestWay weighs room against the way to food, and goes straight on in a tie.
func (b *board) bestWay(head image.Point, heading direction) direction {
	cramped := [...]int{1000, 8, 1, 0, 0} // By room.
	best, least := heading, math.MaxInt
	for _, d := range [...]direction{heading, (heading + 1) % 4, (heading + 3) % 4} {
		if cost := cramped[b.room(head, d)] + nearest(head.Add(d.step()), b.food); cost < least {
			best, least = d, cost
		}
	}
	return best
}

// nearest returns the number of steps from p to the nearest of some places.
func nearest(p image.Point, places []image.Point) int {
	least := snake.Width + snake.Height
	for _, q := range places {
		d := p.Sub(q)
		least = min(least, max(d.X, -d.X)+max(d.Y, -d.Y))
	}
	return least
}

// towards returns the main direction of a move.
func towards(by image.Point) direction {
	switch {
	case by.X > max(by.Y, -by.Y):
		return right
	case -by.X > max(by.Y, -by.Y):
		return left
	case by.Y < 0:
		return up
	}
	return down
}
