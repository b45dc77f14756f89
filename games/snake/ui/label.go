package ui

import (
	"image"
	"strings"
	"sync"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// nameWidth is the most columns that a name takes.
const nameWidth = 16

// A label is a snake's name on a large board. It is shown whole or not at all, and
// never hides anything. Its colour says whose it is, where another snake is nearer.
type label struct {
	name string
	area image.Rectangle // Of the layer.
}

// A labelling is the labels of one board.
type labelling struct {
	board *snake.Board
	variant
	// labels has each seat's, or zero for one that has no room.
	labels []label
	// last holds for each row the latest seat with a label in it, and earlier holds for
	// each seat the one before. Both count from 1.
	last, earlier []int32
}

// labellings holds pairs, for the old board and the new. The new of one tick is
// mostly still there to be the old of the next.
var labellings = sync.Pool{New: func() any { return new([2]labelling) }}

func zeroed[T any](s []T, n int) []T { return append(s[:0], make([]T, n)...) }

// label works out the labels of p's board, unless into has them already.
func (p *painter) label(into *labelling) []label {
	if into.board == p.board && into.variant == p.variant {
		return into.labels
	}
	n := len(p.board.Snakes)
	all, last, earlier := zeroed(into.labels, n), zeroed(into.last, p.largeSize(p.board).Y), zeroed(into.earlier, n)
	*into = labelling{p.board, p.variant, all, last, earlier}
	for i := range p.board.Snakes {
		s := &p.board.Snakes[i]
		if !s.Alive {
			continue
		}
		l := p.labelOf(s)
		if !p.isEmpty(l.area) {
			continue
		}
		row := p.onLayer(p.cellsUnder(l.area).Min).Min.Y // At twice the size, two rows share cells.
		other := last[row]
		for other != 0 && !p.cellsUnder(all[other-1].area).Inset(-1).Overlaps(p.cellsUnder(l.area)) {
			other = earlier[other-1]
		}
		if other == 0 {
			all[i], earlier[i], last[row] = l, last[row], int32(i+1)
		}
	}
	return all
}

// labelOf puts a name in the row above NameAt and to its right, off the snake's line.
// A tag such as "[bot]" is left to the standings.
func (p *painter) labelOf(s *snake.Snake) label {
	name, _, _ := strings.Cut(s.Name, "[")
	name = screen.Fit(name, nameWidth)
	cell := p.onLayer(image.Pt(s.NameAt.XY()))
	return label{name, image.Rect(cell.Max.X, cell.Min.Y-1, cell.Max.X+screen.Width(name), cell.Min.Y)}
}

// cellsUnder returns the cells that an area of the layer shows.
func (v variant) cellsUnder(area image.Rectangle) image.Rectangle {
	n := v.scale()
	return image.Rect(area.Min.X/n, 2*area.Min.Y/n, (area.Max.X+n-1)/n, (2*area.Max.Y+n-1)/n).Sub(inWall)
}

func (p *painter) isEmpty(area image.Rectangle) bool {
	cells := p.cellsUnder(area)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if p.look(image.Pt(x, y)).kind != nothing {
				return false
			}
		}
	}
	return area.Min.Y >= 0 && !cells.Empty()
}

// paintLabels erases the labels that have gone, and writes the new ones or else all.
func (p *painter) paintLabels(all bool) {
	before := newPainter(nil, nil, p.old, p.variant)
	pair := labellings.Get().(*[2]labelling)
	defer labellings.Put(pair)
	pair[0], pair[1] = pair[1], pair[0]
	was, now := before.label(&pair[0]), p.label(&pair[1])
	for i, l := range was {
		if l.name == "" || i < len(now) && now[i] == l {
			continue
		}
		cells := p.cellsUnder(l.area)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				p.draw(image.Pt(x, y))
			}
		}
	}
	for i, l := range now {
		if l.name != "" && (all || i >= len(was) || was[i] != l) {
			screen.Write(p.on, l.area.Min.X, l.area.Min.Y, l.name, ink(skinOf(p.board.Snakes[i].Seat)).With(screen.Whole))
		}
	}
}
