package snake

import (
	"image"
	"math"
	"slices"
)

const (
	cellsPerFood = 110

	// The wilds are a whole number of units wide and high, and at least leastUnits.
	unitWidth, unitHeight, leastUnits = 3 * tileSide, 2 * tileSide, 5
	// A crowd needs this many cells for each player and for each cell of snake.
	cellsPerPlayer, cellsPerLength = 200, 4
	// The board shrinks once it has been twice too large for this many ticks.
	shrinkTicks = 100
)

func (m *match) randomPoint() Point {
	return Pt(m.rng.IntN(m.bounds.Dx()), m.rng.IntN(m.bounds.Dy()))
}

// clearPlace returns a random place with no snake or wall nearby, if it finds one.
func (m *match) clearPlace() (head Point, heading Direction, ok bool) {
	for try := 0; try < spawnTries && !ok; try++ {
		head, heading = m.randomPoint(), Direction(m.rng.IntN(4))
		ok = m.isClear(head.around(spacing, spacing).Union(head.move(heading, wallRoom).around(spacing, spacing)))
	}
	return head, heading, ok
}

func (m *match) isClear(area image.Rectangle) bool {
	for _, thing := range m.differences(nil, area) {
		if thing.solid() {
			return false
		}
	}
	return area.In(m.bounds)
}

// scatterFood tries once for each piece of food that is missing.
func (m *match) scatterFood() {
	for range m.foodWanted() - m.foodCells {
		if s := m.randomPoint(); m.At(s) == Nothing && m.inside(s) {
			m.addFood(s)
		}
	}
}

// fitCrowd makes the board larger as soon as the crowd needs it, and smaller once
// it has long been far too large.
func (m *match) fitCrowd() {
	const toSpare = 1.2
	need := 0
	for _, p := range m.players {
		need += cellsPerPlayer + cellsPerLength*(len(p.Body)+p.owed)
	}
	area := m.bounds.Dx() * m.bounds.Dy()
	if 2*need >= area {
		m.roomySince = m.tick
	}
	units := max(leastUnits, int(math.Ceil(math.Sqrt(toSpare*float64(need)/(unitWidth*unitHeight)))))
	switch fit := image.Rect(0, 0, units*unitWidth, units*unitHeight); {
	case fit == m.bounds:
	case need >= area:
		m.resize(fit)
	case m.tick-m.roomySince >= shrinkTicks:
		m.shrink(fit)
	}
}

// shrink eliminates nobody. A snake that would be outside, or close to the new
// wall, respawns at once and grows back to its length.
func (m *match) shrink(to image.Rectangle) {
	outside := func(s Point) bool { return int(s[0]) >= to.Max.X-wallRoom || int(s[1]) >= to.Max.Y-wallRoom }
	for _, p := range m.players {
		if slices.ContainsFunc(p.Body, outside) {
			p.owed += len(p.Body) - startLength
			m.lift(p, Nothing)
		}
	}
	m.resize(to)
	m.foodCells = 0
	for _, thing := range m.differences(nil, to) {
		if thing == Food {
			m.foodCells++
		}
	}
}
