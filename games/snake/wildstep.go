package snake

import (
	"image"
	"math"
	"slices"
)

const (
	// A boost costs one cell of length for every boostTicks ticks.
	boostTicks = 4
	// A crashed snake is a Wreck for wreckTicks, and is gone after rotTicks.
	wreckTicks, rotTicks = 4, 200
	cellsPerFood         = 110

	// The board is a whole number of units wide and high, and at least leastUnits.
	unitWidth, unitHeight, leastUnits = 3 * tileSide, 2 * tileSide, 5
	// A crowd needs this many cells for each player and for each cell of snake.
	cellsPerPlayer, cellsPerLength = 200, 4
	// The board shrinks once it has been twice too large for this many ticks.
	shrinkTicks = 100
)

// A carcass is where a snake lay when it crashed.
type carcass struct {
	tick int
	body []Spot
}

// step plays one tick: a step of every snake, and a second of those that boost.
func (w *wilds) step() {
	w.tick++
	w.move(func(*wanderer) bool { return true })
	w.move(func(p *wanderer) bool { return p.boost })
	w.wrecks = w.age(w.wrecks, wreckTicks, Wreck, Remains)
	w.remains = w.age(w.remains, rotTicks, Remains, Nothing)
	w.fitCrowd()
	for _, p := range w.players {
		if !p.Alive && w.now >= p.respawnAt {
			w.spawn(p)
		} else if p.boost && w.now > p.startAt {
			w.payForBoost(p)
		}
	}
	w.stockFood()
}

// move takes one step of the chosen snakes. The others are in the way, whole.
func (w *wilds) move(chosen func(*wanderer) bool) {
	w.movers = w.movers[:0]
	for _, p := range w.players {
		if p.moves = p.Alive && w.now > p.startAt && chosen(p); p.moves {
			w.movers = append(w.movers, &p.runner)
		}
	}
	judge(w, w.movers)
	// A head may enter a cell that is left in this step, so those are cleared first.
	for _, r := range w.movers {
		if r.fate != nil {
			w.eliminate(w.seats[r.Seat], r.fate)
		} else if !r.grows {
			w.set(r.tail(), Nothing)
		}
	}
	for _, r := range w.movers {
		if r.Alive {
			w.advance(w.seats[r.Seat])
		}
	}
	clear(w.movers)
}

func (w *wilds) advance(p *wanderer) {
	if p.eats {
		p.Score++
	} else if p.grows {
		p.owed--
	}
	w.cover(p.next, p)
	p.advance()
	p.focus, p.peak = p.next, max(p.peak, len(p.Body))
	// A name that moved at every step would be hard to read, and dear to send.
	const lead = 3
	if p.nameAt.distance(p.focus) > lead+1 {
		p.nameAt = p.focus.move(p.Heading, lead)
	}
}

// cover gives a cell to a snake.
func (w *wilds) cover(s Spot, p *wanderer) {
	if w.At(s) == Food {
		w.food--
	}
	w.set(s, snakeIn(p.Seat))
}

func (w *wilds) payForBoost(p *wanderer) {
	if p.boosted++; p.boosted >= boostTicks {
		w.set(p.tail(), Nothing)
		p.boosted, p.Body = 0, slices.Clip(p.Body[:len(p.Body)-1])
	}
	p.boost = len(p.Body) > startLength
}

// The wilds are a board that finds snakes by their cells.

func (w *wilds) Inside(s Spot) bool             { return w.At(s) != Wall }
func (w *wilds) HasFood(s Spot) bool            { return w.At(s).edible() }
func (w *wilds) Stretches(p *runner[Spot]) bool { return w.seats[p.Seat].owed > 0 }

func (w *wilds) Occupant(s Spot) *runner[Spot] {
	if seat, ok := w.At(s).Snake(); ok {
		return &w.seats[seat].runner
	}
	return nil
}

func (w *wilds) Around(s Spot) []*runner[Spot] {
	w.neighbours = w.neighbours[:0]
	for _, near := range [...]Spot{s, s.move(Up, 1), s.move(Right, 1), s.move(Down, 1), s.move(Left, 1)} {
		if q := w.Occupant(near); q != nil {
			w.neighbours = append(w.neighbours, q)
		}
	}
	return w.neighbours
}

// eliminate turns a live snake into food and ends its run.
func (w *wilds) eliminate(p *wanderer, d *Death) {
	d.Tick = w.tick
	c := carcass{w.tick, p.Body}
	w.wrecks, w.remains = append(w.wrecks, c), append(w.remains, c)
	if p.peak > max(w.status.Scores[p.Seat], startLength) {
		w.setScore(p.Seat, p.peak)
	}
	w.lift(p, Wreck)
	p.Death, p.respawnAt, p.owed, p.peak = d, w.now+respawnDelay, 0, 0
}

// lift takes a snake off the board, and leaves something else in its cells.
func (w *wilds) lift(p *wanderer, left Thing) {
	for _, s := range p.Body {
		w.set(s, left)
	}
	p.Alive, p.Body, p.boost, p.news = false, []Spot{}, false, true
}

// age turns one thing into another in the carcasses that have lain for so many
// ticks, and returns the rest.
func (w *wilds) age(carcasses []carcass, ticks int, from, to Thing) []carcass {
	for len(carcasses) > 0 && w.tick-carcasses[0].tick >= ticks {
		for _, s := range carcasses[0].body {
			if w.At(s) == from {
				w.set(s, to)
			}
		}
		carcasses = carcasses[1:]
	}
	return carcasses
}

func (w *wilds) randomSpot() Spot {
	return SpotAt(w.rng.IntN(w.bounds.Dx()), w.rng.IntN(w.bounds.Dy()))
}

// spawn puts p's snake in a random place with no snake or wall nearby. If it finds
// none it leaves p as it is, to be tried again.
func (w *wilds) spawn(p *wanderer) {
	for range spawnTries {
		head, heading := w.randomSpot(), Direction(w.rng.IntN(4))
		if !w.isClear(head.around(spacing, spacing).Union(head.move(heading, wallRoom).around(spacing, spacing))) {
			continue
		}
		score, moved := p.Score, p.Death == nil
		if p.hatch(head, heading, w.now); moved { // Its run goes on.
			p.Score = score
		}
		for _, s := range p.Body {
			w.cover(s, p)
		}
		p.focus, p.nameAt, p.boosted, p.news = head, head, 0, true
		return
	}
}

func (w *wilds) isClear(area image.Rectangle) bool {
	for _, thing := range w.differences(nil, area) {
		if thing.solid() {
			return false
		}
	}
	return area.In(w.bounds)
}

// stockFood tries once for each piece of food that is missing.
func (w *wilds) stockFood() {
	for range w.bounds.Dx()*w.bounds.Dy()/cellsPerFood - w.food {
		if s := w.randomSpot(); w.At(s) == Nothing {
			w.set(s, Food)
			w.food++
		}
	}
}

// fitCrowd makes the board larger as soon as the crowd needs it, and smaller once
// it has long been far too large.
func (w *wilds) fitCrowd() {
	const toSpare = 1.2
	need := 0
	for _, p := range w.players {
		need += cellsPerPlayer + cellsPerLength*(len(p.Body)+p.owed)
	}
	area := w.bounds.Dx() * w.bounds.Dy()
	if 2*need >= area {
		w.roomySince = w.tick
	}
	units := max(leastUnits, int(math.Ceil(math.Sqrt(toSpare*float64(need)/(unitWidth*unitHeight)))))
	switch fit := image.Rect(0, 0, units*unitWidth, units*unitHeight); {
	case fit == w.bounds:
	case need >= area:
		w.resize(fit)
	case w.tick-w.roomySince >= shrinkTicks:
		w.shrink(fit)
	}
}

// shrink eliminates nobody. A snake that would be outside, or close to the new
// wall, respawns at once and grows back to its length.
func (w *wilds) shrink(to image.Rectangle) {
	outside := func(s Spot) bool { return int(s[0]) >= to.Max.X-wallRoom || int(s[1]) >= to.Max.Y-wallRoom }
	for _, p := range w.players {
		if slices.ContainsFunc(p.Body, outside) {
			p.owed += len(p.Body) - startLength
			w.lift(p, Nothing)
		}
	}
	w.resize(to)
	w.food = 0
	for _, thing := range w.differences(nil, to) {
		if thing == Food {
			w.food++
		}
	}
}
