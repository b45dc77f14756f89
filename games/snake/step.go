package snake

import (
	"slices"
	"time"
)

const (
	// In a classic contest the border first closes in after closeAfter of play,
	// and then by one more cell every closeEvery.
	closeAfter = 3 * time.Minute
	closeEvery = 4 * time.Second
	// closeWarning is how long each move of the border is announced for.
	closeWarning = 2 * time.Second

	// cellsPerPoint is how much trail scores a point.
	cellsPerPoint = 10

	// A boost costs one cell of length for every boostTicks ticks.
	boostTicks = 4
	// A crashed snake is a Wreck for wreckTicks, and is gone after rotTicks.
	wreckTicks, rotTicks = 4, 200
)

// step plays one tick: a step of every snake, and a second of those that boost.
func (m *match) step() {
	m.tick++
	m.closeIn()
	m.move(func(*player) bool { return true })
	if m.wild {
		m.move(func(p *player) bool { return p.Boost })
		m.wrecks = m.age(m.wrecks, wreckTicks, Wreck, Remains)
		m.remains = m.age(m.remains, rotTicks, Remains, Nothing)
		m.fitCrowd()
	}
	for _, p := range m.players {
		if !p.Alive && m.respawns && !p.left && m.now >= p.respawnAt {
			m.spawn(p)
		} else if p.Boost && m.now > p.startAt {
			m.payForBoost(p)
		}
	}
	m.stockFood()
	if !m.dropIn {
		m.settle()
	}
}

// move takes one step of the chosen snakes. The others are in the way, whole.
func (m *match) move(chosen func(*player) bool) {
	m.movers = m.movers[:0]
	for _, p := range m.players {
		if p.moves = p.Alive && m.now > p.startAt && chosen(p); p.moves {
			m.movers = append(m.movers, p)
		}
	}
	m.judge(m.movers)
	// A head may enter a cell that is left in this step, so those are cleared first.
	for _, p := range m.movers {
		if p.fate != nil {
			m.eliminate(p, p.fate)
		} else if !p.grows {
			m.set(p.tail(), Nothing)
		}
	}
	for _, p := range m.movers {
		if p.Alive {
			m.cover(p.next, p)
			p.advance()
			m.score(p)
		}
	}
	clear(m.movers)
}

// cover gives a cell to a snake.
func (m *match) cover(at Point, p *player) {
	if m.At(at) == Food {
		m.removeFood(at)
	}
	m.set(at, snakeIn(p.Seat))
}

// score rewards a snake that has just moved.
func (m *match) score(p *player) {
	switch {
	case m.trails:
		p.Score = (len(p.Body) - startLength) / cellsPerPoint
	case p.eats:
		p.Score++
	}
}

func (m *match) payForBoost(p *player) {
	if p.boosted++; p.boosted >= boostTicks {
		m.set(p.tail(), Nothing)
		p.boosted, p.Body = 0, slices.Clip(p.Body[:len(p.Body)-1])
	}
	p.Boost = len(p.Body) > startLength
}

// eliminate takes a live snake off the board and ends its run.
func (m *match) eliminate(p *player, d *Death) {
	d.Tick, d.Wreck = m.tick, p.Body
	m.endRun(p)
	left := Nothing
	if m.wild {
		c := carcass{m.tick, p.Body}
		m.wrecks, m.remains, left = append(m.wrecks, c), append(m.remains, c), Wreck
	}
	m.lift(p, left)
	p.Death, p.respawnAt, p.owed, p.peak = d, m.now+respawnDelay, 0, 0
}

// lift takes a snake off the board, and leaves something else in its cells.
func (m *match) lift(p *player, left Thing) {
	for _, at := range p.Body {
		m.set(at, left)
	}
	p.Alive, p.Body, p.Boost, p.news = false, []Point{}, false, true
}

// A carcass is where a snake lay when it crashed.
type carcass struct {
	tick int
	body []Point
}

// age turns one thing into another in the carcasses that have lain for so many
// ticks, and returns the rest.
func (m *match) age(carcasses []carcass, ticks int, from, to Thing) []carcass {
	for len(carcasses) > 0 && m.tick-carcasses[0].tick >= ticks {
		for _, s := range carcasses[0].body {
			if m.At(s) == from {
				m.set(s, to)
			}
		}
		carcasses = carcasses[1:]
	}
	return carcasses
}

// closeIn moves the border of a long classic contest. Only a head can hit it:
// a body that it passes over slides out unharmed.
func (m *match) closeIn() {
	if !m.closes || m.practice() {
		return
	}
	played := m.now - countdown
	inset := m.insetAfter(played)
	m.closing = m.insetAfter(played+closeWarning) > inset
	if inset > m.inset {
		m.inset = inset
		for at, thing := range m.differences(nil, m.bounds) {
			if thing == Food && !m.inside(at) {
				m.removeFood(at)
			}
		}
	}
}

// insetAfter returns how far the border has closed in after a time of play. It
// stops at a single row, in which no snake can turn.
func (m *match) insetAfter(played time.Duration) int {
	if played < closeAfter {
		return 0
	}
	return min(1+int((played-closeAfter)/closeEvery), m.bounds.Dy()/2)
}
