package ui

import (
	"image"
	"slices"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

const (
	// wreckMillis is how long an eliminated snake stays in sight.
	wreckMillis = 700
	// nameWidth is the most columns that a name takes.
	nameWidth = 16
)

// nameSpace is at least the width of a name, and quicker to find.
func nameSpace(name string) int { return min(len(name), nameWidth) }

// A painter draws cells as they are on one board.
type painter struct {
	variant
	on screen.Surface
	// old is what the layer shows, and is zero if that is blank.
	old, board *snake.Board
	// wrecked are the snakes whose wrecks are on show.
	wrecked []*snake.Snake
	// Only a large board has names. firstName holds, for each row, the first seat
	// whose name is in it, and nextName the one after each seat. Both count from 1.
	firstName, nextName []int32
	name                *screen.Canvas
}

func newPainter(on screen.Surface, old, b *snake.Board, v variant) painter {
	p := painter{variant: v, on: on, old: old, board: b}
	if b.Large {
		p.firstName, p.nextName, p.name = make([]int32, b.Height), make([]int32, len(b.Snakes)), screen.NewCanvas(0, 0)
	}
	for i := range b.Snakes {
		s := &b.Snakes[i]
		if showsWreck(b, s) {
			p.wrecked = append(p.wrecked, s)
		} else if y := nameAt(s).Y; s.Alive && 0 <= y && y < len(p.firstName) {
			p.firstName[y], p.nextName[i] = int32(i+1), p.firstName[y]
		}
	}
	return p
}

// paint draws what differs, of all that every viewer sees alike: the cells that the
// game says have changed, those whose look has, and what surrounds them.
func paint(on screen.Surface, was, now game.View, v int) {
	old, b := new(snake.Board), now.(*snake.View).Board
	if was != nil {
		old = was.(*snake.View).Board
	}
	p := newPainter(on, old, b, variant(v))
	switch {
	case b.Large && was == nil:
		p.drawWall()
	case !b.Large:
		paintSurround(on, old, b, p.variant)
	}
	// The box's bottom border can be part of its empty cells.
	if was == nil && !b.Large || old.Inset != b.Inset || old.Closing != b.Closing {
		for i := range b.Width * b.Height {
			p.draw(image.Pt(i%b.Width, i/b.Width))
		}
	}
	for at := range b.Changes(old) {
		p.draw(image.Pt(at.XY()))
	}
	for i := range max(len(old.Snakes), len(b.Snakes)) {
		if before, after := featuresOf(old, i), featuresOf(b, i); before != after {
			p.drawFeatures(&before, &after)
			p.drawFeatures(&after, &before)
		}
	}
}

// features are the places where a snake looks like more than a body.
type features struct {
	alive             bool
	name              string
	head, fed, nameAt image.Point
	heading           snake.Direction
	gulp              int
	wreck             *snake.Death
}

func featuresOf(b *snake.Board, i int) features {
	if i >= len(b.Snakes) {
		return features{}
	}
	switch s := &b.Snakes[i]; {
	case s.Alive:
		fed := s.Body[min(max(s.Gulp, 1), len(s.Body))-1]
		return features{true, s.Name, image.Pt(s.Body[0].XY()), image.Pt(fed.XY()), nameAt(s), s.Heading, s.Gulp, nil}
	case showsWreck(b, s):
		return features{wreck: s.Death}
	}
	return features{}
}

// showsWreck is false in the wilds, where a wreck is food and so part of the board.
func showsWreck(b *snake.Board, s *snake.Snake) bool {
	return s.Death != nil && (b.Tick-s.Death.Tick)*b.TickMillis < wreckMillis && b.Mode != snake.Wilds
}

// nameAt returns the cell at which a name starts, which is off the snake's line.
func nameAt(s *snake.Snake) image.Point { return image.Pt(s.NameAt.XY()).Add(image.Pt(1, -1)) }

// drawFeatures draws the cells of f, but for a name that other has in the same place.
func (p *painter) drawFeatures(f, other *features) {
	if f.wreck != nil {
		for _, at := range f.wreck.Wreck {
			p.draw(image.Pt(at.XY()))
		}
	}
	if !f.alive {
		return
	}
	if head := snake.Pt(f.head.X, f.head.Y); p.old.At(head) == p.board.At(head) { // Or else it was among the changes.
		p.draw(f.head)
	}
	if f.fed != f.head {
		p.draw(f.fed)
	}
	if p.board.Large && (f.name != other.name || f.nameAt != other.nameAt) {
		for x := 0; x*p.scale() < nameSpace(f.name); x++ {
			p.draw(f.nameAt.Add(image.Pt(x, 0)))
		}
	}
}

func (p *painter) drawWall() {
	for x := -1; x <= p.board.Width; x++ {
		p.draw(image.Pt(x, -1))
		p.draw(image.Pt(x, p.board.Height))
	}
	for y := range p.board.Height {
		p.draw(image.Pt(-1, y))
		p.draw(image.Pt(p.board.Width, y))
	}
}

var thingKinds = [...]kind{snake.Nothing: nothing, snake.Wall: wall, snake.Food: food, snake.Wreck: ashes, snake.Remains: remains}

func (p *painter) look(at image.Point) look {
	b, cell := p.board, snake.Pt(at.X, at.Y)
	thing := b.At(cell)
	if seat, ok := thing.Snake(); ok {
		s := b.Snake(seat)
		l := look{kind: body, skin: skinOf(seat), fed: s.Gulp > 0 && s.Gulp <= len(s.Body) && s.Body[s.Gulp-1] == cell}
		if s.Body[0] == cell {
			l.kind, l.heading = head, s.Heading
		}
		return l
	}
	if thing != snake.Nothing {
		return look{kind: thingKinds[thing]}
	}
	for _, s := range slices.Backward(p.wrecked) {
		if i := slices.Index(s.Death.Wreck, cell); i == 0 {
			return look{kind: crash}
		} else if i > 0 {
			return look{kind: wreck, skin: skinOf(s.Seat)}
		}
	}
	switch fromEdge := min(at.X, at.Y, b.Width-1-at.X, b.Height-1-at.Y); {
	case fromEdge < b.Inset:
		return look{kind: closed}
	case fromEdge == b.Inset && b.Closing:
		return look{kind: closing}
	}
	return look{}
}

func (p *painter) draw(at image.Point) {
	if !p.board.Large {
		drawCell(p.on, boxOrigin, at, p.variant, p.look)
		return
	}
	// Its scales are even, so no cell shares a character. The wall is row and column 0.
	l := p.look(at)
	drawCell(p.on, image.Point{}, at.Add(image.Pt(1, 1)), p.variant, func(image.Point) look { return l })
	if l.kind == nothing {
		p.drawName(at)
	}
}

// drawName writes the part of a name that lies in an empty cell. So a name never
// hides anything. Its colour says whose it is, where another snake is nearer.
func (p *painter) drawName(at image.Point) {
	n := p.scale()
	for seat := p.firstName[at.Y]; seat != 0; seat = p.nextName[seat-1] {
		s := &p.board.Snakes[seat-1]
		from := n * (at.X - nameAt(s).X)
		if from < 0 || from >= nameSpace(s.Name) {
			continue
		}
		p.name.Reset(nameWidth, 1)
		p.name.Text(0, 0, s.Name, screen.Style{Fg: skins[skinOf(s.Seat)].colour})
		to := p.locate(p.largeOrigin(), at)
		for x, c := range p.name.Row(0)[from : from+n] {
			if c.Width > 0 && x+int(c.Width) <= n {
				p.on.Put(to.Min.X+x, to.Max.Y-1, c)
			}
		}
		return
	}
}
