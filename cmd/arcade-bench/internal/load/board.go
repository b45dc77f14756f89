package load

import (
	"image"
	"math"
	"slices"
	"unicode"

	"ssharcade/cmd/arcade-bench/internal/term"
	"ssharcade/games/snake"
)

// BoardTitle is on the screen of whoever plays or watches endless Snake.
const BoardTitle = "╭─ Endless"

// WildStatus is on the screen of whoever has a snake under way in the wilds.
const WildStatus = " Length "

// How games/snake/ui draws. A cell of the board is two columns wide, and living
// snakes are in reverse video.
const (
	food, remains, wall, border, ownMark = '●', '•', '▓', '─', '▸'
	panelLeft                            = 2*snake.Width + 1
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
	wilds  bool
	// origin is where the first cell on show is drawn, and cells are those on show.
	origin image.Point
	cells  image.Rectangle
	// status is where the wilds show the length of the viewer's snake.
	status image.Point

	own          term.Pen
	food, rivals []image.Point
}

// at returns a character, counting from the board's origin.
func (b *board) at(x, y int) term.Cell { return b.screen.At(b.origin.X+x, b.origin.Y+y) }

// cell returns both columns of a cell.
func (b *board) cell(p image.Point) (term.Cell, term.Cell) {
	return b.at(2*p.X, p.Y), b.at(2*p.X+1, p.Y)
}

// find looks for the board on the screen.
func (b *board) find() {
	if x, y, found := b.screen.Find(BoardTitle); found {
		b.origin, b.cells = image.Pt(x+1, y+1), image.Rect(0, 0, snake.Width, snake.Height)
	} else if x, y, found := b.screen.Find(WildStatus); found && b.wilds {
		b.origin, b.cells, b.status = image.Pt(0, 1), image.Rect(0, 0, b.screen.Size().X/2, y-1), image.Pt(x, y)
	}
}

// ownPen returns that of the likeness of the viewer's snake.
func (b *board) ownPen() term.Pen {
	if b.wilds {
		return b.screen.At(b.status.X-1, b.status.Y).Pen
	}
	for y := 0; y < 2*snake.MaxPlayers; y += 2 {
		if b.at(panelLeft, y).Rune == ownMark {
			return b.at(panelLeft+1, y+1).Pen
		}
	}
	return term.Pen{}
}

// read finds the food and the heads, and returns the viewer's own. In the wilds others
// have its colour too, so it is the one nearest to where it is expected.
func (b *board) read(expected image.Point) (head image.Point, visible bool) {
	if b.cells.Empty() || b.wilds && b.waiting() { // The status may have moved.
		b.find()
	}
	b.own, b.food, b.rivals = b.ownPen(), b.food[:0], b.rivals[:0]
	for y := range b.cells.Max.Y {
		for x := range b.cells.Max.X {
			p := image.Pt(x, y)
			switch l, r := b.cell(p); {
			case l.Rune == food || l.Rune == remains:
				b.food = append(b.food, p)
			case !isHead(l, r):
			case l.Pen != b.own || visible && steps(p, expected) > steps(head, expected):
				b.rivals = append(b.rivals, p)
			case visible:
				head, b.rivals = p, append(b.rivals, head)
			default:
				head, visible = p, true
			}
		}
	}
	return head, visible
}

// waiting reports whether a banner tells of a crash or a countdown.
func (b *board) waiting() bool {
	if b.wilds {
		return b.screen.At(b.status.X+1, b.status.Y).Rune != rune(WildStatus[1])
	}
	return b.at(snake.Width, snake.Height).Rune != border
}

// length returns that of the viewer's snake in the wilds, and otherwise zero.
func (b *board) length() (n int) {
	for x := b.status.X + len(WildStatus); b.wilds && unicode.IsDigit(b.screen.At(x, b.status.Y).Rune); x++ {
		n = 10*n + int(b.screen.At(x, b.status.Y).Rune-'0')
	}
	return n
}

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

// awayFromNeck returns the heading of a snake that eats while the camera follows it, so
// that its head neither faces any way nor moves on the screen. last is the one before.
func (b *board) awayFromNeck(head image.Point, last direction) direction {
	for _, d := range [...]direction{last, (last + 1) % 4, (last + 3) % 4} {
		if neck, _ := b.cell(head.Sub(d.step())); neck.Pen == b.own {
			return d
		}
	}
	return last
}

// room returns how many safe cells lie in line from p, up to a few. One that a
// rival's head may enter first is not safe.
func (b *board) room(p image.Point, d direction) int {
	const enough = 4
	for n := range enough {
		p = p.Add(d.step())
		l, _ := b.cell(p)
		if l.Reverse || l.Rune == wall || !p.In(b.cells) || n < 2 && nearest(p, b.rivals) <= 1 {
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
		least = min(least, steps(p, q))
	}
	return least
}

func steps(p, q image.Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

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
