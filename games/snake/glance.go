package snake

import (
	"image"
	"math"
	"slices"
)

// A glance is what a bot weighs up on a large board: only what is near. It sees a
// small trap but not a large one, so that a player can outwit it.
type glance struct {
	board *Board
	me    *Snake
	goal  Point
}

func (g glance) rate(next Point) (rating int, open bool) {
	const roomWanted = 12
	field, cell := g.board.bounds.Inset(g.board.Inset), image.Pt(next.XY())
	if g.board.At(next).solid() || !cell.In(field) {
		return 0, false
	}
	rating = -foodStepCost * next.distance(g.goal)
	if room := roomAt(g.board, next, roomWanted); room < roomWanted {
		rating += room*deadEndRelief - deadEndCost
	}
	if g.board.Closing && !cell.In(field.Inset(1)) {
		rating -= marginCost
	}
	if g.contested(next) {
		rating -= headOnCost
	}
	return rating, true
}

// chooseGoal returns the nearest food or, for a long snake, a cell just ahead of
// a rival if that is nearer. With neither in sight it is the middle of the board.
func chooseGoal(b *Board, me *Snake) Point {
	const sight, cutOff = 12, 3
	head := me.Body[0]
	goal, nearest := Pt(b.Width/2, b.Height/2), math.MaxInt
	for s, thing := range b.differences(nil, head.around(sight, sight)) {
		if seat, ok := thing.Snake(); ok {
			rival := &b.Snakes[seat]
			if seat == me.Seat || s != rival.Body[0] || rival.Countdown > 0 || len(me.Body) < 2*huntingLength {
				continue
			}
			s = s.move(rival.Heading, cutOff)
		}
		if d := s.distance(head); d < nearest {
			goal, nearest = s, d
		}
	}
	return goal
}

// roomAt counts the cells that can be reached from s, up to about limit.
func roomAt(b *Board, s Point, limit int) int {
	reached := append(make([]Point, 0, 16), s)
	for i := 0; i < len(reached) && len(reached) < limit; i++ {
		for d := range Left + 1 {
			if next := reached[i].move(d, 1); !b.At(next).solid() && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached)
}

// contested reports whether another head is next to s.
func (g glance) contested(s Point) bool {
	for d := range Left + 1 {
		near := s.move(d, 1)
		if seat, ok := g.board.At(near).Snake(); ok && seat != g.me.Seat && g.board.Snakes[seat].Body[0] == near {
			return true
		}
	}
	return false
}
