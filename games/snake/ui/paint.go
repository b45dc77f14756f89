package ui

import (
	"image"
	"slices"

	"ssharcade/games/game"
	"ssharcade/games/screen"
	"ssharcade/games/snake"
)

// wreckMillis is how long an eliminated snake stays in sight.
const wreckMillis = 700

// A painter draws cells as they are on one board.
type painter struct {
	variant
	on screen.Surface
	// old is what the layer shows, and is zero if that is blank.
	old, board *snake.Board
	// wrecked are the snakes whose wrecks are on show.
	wrecked []*snake.Snake
	// own, unless it is nil, is drawn in ownSkin.
	own *snake.Snake
}

func newPainter(on screen.Surface, old, b *snake.Board, v variant) painter {
	p := painter{variant: v, on: on, old: old, board: b}
	for i := range b.Snakes {
		if s := &b.Snakes[i]; showsWreck(b, s) {
			p.wrecked = append(p.wrecked, s)
		}
	}
	return p
}

// blankBoard is what a blank layer shows.
var blankBoard snake.Board

// paint draws what differs, of all that every viewer sees alike: the cells that the
// game says have changed, those whose look has, and what surrounds them.
func paint(on screen.Surface, was, now game.View, v int) {
	old, b := &blankBoard, now.(*snake.View).Board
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
	whole := was == nil && !b.Large || old.Inset != b.Inset || old.Closing != b.Closing
	if whole {
		for i := range b.Width * b.Height {
			p.draw(image.Pt(i%b.Width, i/b.Width))
		}
	}
	for at := range b.Changes(old) {
		p.draw(image.Pt(at.XY()))
	}
	for i := range max(len(old.Snakes), len(b.Snakes)) {
		if before, after := featuresOf(old, i), featuresOf(b, i); before != after {
			p.drawFeatures(&before)
			p.drawFeatures(&after)
		}
	}
	if b.Large {
		p.paintLabels(whole)
	}
}

// features are the places where a snake looks like more than a body.
type features struct {
	alive     bool
	head, fed image.Point
	heading   snake.Direction
	gulp      int
	wreck     *snake.Death
}

func featuresOf(b *snake.Board, i int) features {
	if i >= len(b.Snakes) {
		return features{}
	}
	switch s := &b.Snakes[i]; {
	case s.Alive:
		fed := s.Body[min(max(s.Gulp, 1), len(s.Body))-1]
		return features{true, image.Pt(s.Body[0].XY()), image.Pt(fed.XY()), s.Heading, s.Gulp, nil}
	case showsWreck(b, s):
		return features{wreck: s.Death}
	}
	return features{}
}

// showsWreck is false in the wilds, where a wreck is food and so part of the board.
func showsWreck(b *snake.Board, s *snake.Snake) bool {
	return s.Death != nil && (b.Tick-s.Death.Tick)*b.TickMillis < wreckMillis && b.Mode != snake.Wilds
}

func (p *painter) drawFeatures(f *features) {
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
		l := look{kind: body, skin: skinOf(seat), fed: s.Gulp > 0 && s.Gulp <= len(s.Body) && s.Body[s.Gulp-1] == cell, plain: b.Large}
		if p.own != nil && p.own.Seat == seat {
			l.skin = ownSkin
		}
		if s.Body[0] == cell {
			l.kind, l.heading = head, p.turnHeading(s.Heading)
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
	if p.board.Large {
		drawCell(p.on, image.Point{}, at.Add(inWall), p.variant, func(c image.Point) look { return p.look(c.Sub(inWall)) })
		return
	}
	drawCell(p.on, boxOrigin, p.turn(at), p.variant, func(c image.Point) look { return p.look(p.turn(c)) })
}
