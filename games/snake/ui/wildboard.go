package ui

import (
	"image"

	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// The shared layer of the wilds is the whole board, inside a wall one cell thick.

// wildOrigin returns where the first cell inside the wall is drawn.
func (v variant) wildOrigin() image.Point { return image.Pt(v.scale(), v.scale()/2) }

// wildSize returns the size of the layer.
func (v variant) wildSize(land *snake.Board) image.Point {
	return v.locate(v.wildOrigin(), land.Size()).Max
}

// A wildPainter draws cells as they are in one Board.
type wildPainter struct {
	variant
	on   screen.Surface
	land *snake.Board
	// firstName holds, for each row, the first seat whose name is in it, and
	// nextName the one after each seat. Both count from 1.
	firstName, nextName []int32
	name                *screen.Canvas
}

// nameWidth is the most columns that a name takes.
const nameWidth = 16

// nameSpace is at least the width of a name, and quicker to find.
func nameSpace(name string) int { return min(len(name), nameWidth) }

// paintWilds draws the cells that the game says have changed, and those whose look
// has: around each head, and where a name has come or gone.
func paintWilds(on screen.Surface, was, now *snake.View, v variant) {
	p, old := newWildPainter(on, now.Board, v), new(snake.Board)
	if was == nil {
		p.drawWall()
	} else {
		old = was.Board
	}
	for spot := range now.Changes(old) {
		p.draw(image.Pt(spot.XY()))
	}
	for seat := range max(len(old.Snakes), len(now.Snakes)) {
		before, after := featuresOf(old, seat), featuresOf(now.Board, seat)
		if before == after {
			continue
		}
		for _, f := range [...]*features{&before, &after} {
			if f.name == "" {
				continue
			}
			if p.draw(f.head); f.fed != f.head {
				p.draw(f.fed)
			}
			if before.name != after.name || before.nameAt != after.nameAt {
				for x := 0; x*v.scale() < nameSpace(f.name); x++ {
					p.draw(f.nameAt.Add(image.Pt(x, 0)))
				}
			}
		}
	}
}

// features are the places where a living snake looks like more than a body.
type features struct {
	name              string
	head, fed, nameAt image.Point
	heading           snake.Direction
	gulp              int
}

func featuresOf(land *snake.Board, seat int) features {
	if seat >= len(land.Snakes) || !land.Snakes[seat].Alive {
		return features{}
	}
	s := &land.Snakes[seat]
	fed := s.Body[min(max(s.Gulp, 1), len(s.Body))-1]
	return features{s.Name, image.Pt(s.Body[0].XY()), image.Pt(fed.XY()), nameAt(s), s.Heading, s.Gulp}
}

// nameAt returns the cell at which a name starts, which is off the snake's line.
func nameAt(s *snake.Snake) image.Point { return image.Pt(s.NameAt.XY()).Add(image.Pt(1, -1)) }

func newWildPainter(on screen.Surface, land *snake.Board, v variant) *wildPainter {
	p := &wildPainter{v, on, land, make([]int32, land.Size().Y), make([]int32, len(land.Snakes)), screen.NewCanvas(0, 0)}
	for seat := range land.Snakes {
		if s := &land.Snakes[seat]; s.Alive {
			if y := nameAt(s).Y; 0 <= y && y < len(p.firstName) {
				p.firstName[y], p.nextName[seat] = int32(seat+1), p.firstName[y]
			}
		}
	}
	return p
}

func (p *wildPainter) drawWall() {
	size := p.land.Size()
	for x := -1; x <= size.X; x++ {
		p.draw(image.Pt(x, -1))
		p.draw(image.Pt(x, size.Y))
	}
	for y := range size.Y {
		p.draw(image.Pt(-1, y))
		p.draw(image.Pt(size.X, y))
	}
}

var thingKinds = [...]kind{snake.Nothing: nothing, snake.Wall: wall, snake.Food: food, snake.Wreck: ashes, snake.Remains: remains}

func (p *wildPainter) look(at image.Point) look {
	spot := snake.Pt(at.X, at.Y)
	thing := p.land.At(spot)
	seat, ok := thing.Snake()
	if !ok {
		return look{kind: thingKinds[thing]}
	}
	return lookOf(&p.land.Snakes[seat], spot)
}

func (p *wildPainter) draw(at image.Point) {
	l := p.look(at)
	drawCell(p.on, image.Point{}, at.Add(image.Pt(1, 1)), p.variant, func(image.Point) look { return l })
	if l.kind == nothing {
		p.drawName(at)
	}
}

// drawName writes the part of a name that lies in an empty cell. So a name never
// hides anything. Its colour says whose it is, where another snake is nearer.
func (p *wildPainter) drawName(at image.Point) {
	n := p.scale()
	for seat := p.firstName[at.Y]; seat != 0; seat = p.nextName[seat-1] {
		s := &p.land.Snakes[seat-1]
		from := n * (at.X - nameAt(s).X)
		if from < 0 || from >= nameSpace(s.Name) {
			continue
		}
		p.name.Reset(nameWidth, 1)
		p.name.Text(0, 0, s.Name, screen.Style{Fg: skins[skinOf(s.Seat)].colour})
		to := p.locate(p.wildOrigin(), at)
		for x, c := range p.name.Row(0)[from : from+n] {
			if c.Width > 0 && x+int(c.Width) <= n {
				p.on.Put(to.Min.X+x, to.Max.Y-1, c)
			}
		}
		return
	}
}
