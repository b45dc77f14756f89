package snake

import (
	"math"
	"slices"
)

func (b *bot) dueInWilds(v *WildView) bool {
	return v.You != nil && v.You.Alive && v.You.Countdown == 0 && v.Tick != b.answered
}

// roam steers in the wilds, from what is near. It sees a small trap but not a
// large one, so that a player can outwit it.
func (b *bot) roam(v *WildView) string {
	const roomWanted = 12
	if !b.dueInWilds(v) {
		return ""
	}
	b.answered = v.Tick
	me, goal := v.You, chooseGoal(v)
	best, bestRating := me.Heading, math.MinInt
	for _, d := range me.Heading.choices() {
		next := me.Body[0].move(d, 1)
		if v.At(next).solid() {
			continue
		}
		rating := -foodStepCost * next.distance(goal)
		if room := roomAt(v.Land, next, roomWanted); room < roomWanted {
			rating += room*deadEndRelief - deadEndCost
		}
		if contested(v, next) {
			rating -= headOnCost
		}
		if d != me.Heading {
			rating -= b.turnCost()
		}
		if rating > bestRating {
			best, bestRating = d, rating
		}
	}
	if best == me.Heading {
		return ""
	}
	return best.String()
}

// chooseGoal returns the nearest food or, for a long snake, a cell just ahead of
// a rival if that is nearer. With neither in sight it is the middle of the board.
func chooseGoal(v *WildView) Spot {
	const sight, cutOff = 12, 3
	head := v.You.Body[0]
	goal, nearest := SpotAt(v.Size().X/2, v.Size().Y/2), math.MaxInt
	for s, thing := range v.differences(nil, head.around(sight, sight)) {
		if seat, ok := thing.Snake(); ok {
			rival := &v.Snakes[seat]
			if seat == v.You.Seat || s != rival.Body[0] || rival.Countdown > 0 || len(v.You.Body) < 2*huntingLength {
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
func roomAt(l *Land, s Spot, limit int) int {
	reached := append(make([]Spot, 0, 16), s)
	for i := 0; i < len(reached) && len(reached) < limit; i++ {
		for d := range Left + 1 {
			if next := reached[i].move(d, 1); !l.At(next).solid() && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached)
}

// contested reports whether another head is next to s.
func contested(v *WildView, s Spot) bool {
	for d := range Left + 1 {
		near := s.move(d, 1)
		if seat, ok := v.At(near).Snake(); ok && seat != v.You.Seat && v.Snakes[seat].Body[0] == near {
			return true
		}
	}
	return false
}
