package snake

import (
	"image"
	"math"
	"slices"
)

// crowdBoard returns the board for more players than the box holds. It gives each
// about as many cells as a full box does, and for MaxCrowd just fills 160×50.
func crowdBoard(players int) image.Rectangle {
	height := int(math.Round(math.Sqrt(float64(MaxCrowd * players))))
	return image.Rect(0, 0, 2*height-2, height)
}

// placeInCrowd returns a random place as far from other snakes, and from where they
// are heading, as the board allows.
func (m *match) placeInCrowd() (head Point, heading Direction, ok bool) {
	for gap := spacing; gap > 0; gap-- {
		for range spawnTries {
			head, heading = m.randomPoint(), Direction(m.rng.IntN(4))
			path := head.line(heading, 1-startLength, runway)
			around := path.Inset(-gap)
			heads := func(q *player) bool { return q.Alive && q.Body[0].line(q.Heading, 0, runway).Overlaps(around) }
			if path.In(m.bounds.Inset(1)) && m.inside(head.move(heading, wallRoom)) &&
				!slices.ContainsFunc(m.players, heads) && m.isClear(around.Intersect(m.bounds)) {
				return head, heading, true
			}
		}
	}
	return head, heading, false
}

// line returns the cells that are from so many to so many steps from p in direction d.
func (p Point) line(d Direction, from, to int) image.Rectangle {
	return p.move(d, from).around(0, 0).Union(p.move(d, to).around(0, 0))
}
