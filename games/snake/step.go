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
)

// step plays one tick.
func (m *match) step() {
	m.tick++
	m.closeIn()
	for _, p := range m.players {
		p.moves = p.Alive && m.now > p.startAt
	}
	judge(m, m.players)
	for _, p := range m.players {
		if p.fate != nil {
			m.eliminate(p, p.fate)
		} else if p.moves {
			p.advance()
			m.score(p)
		}
	}

	if m.sprint != nil {
		m.stepSprint()
		return
	}
	if m.mode == Endless {
		for _, p := range m.players {
			if !p.Alive && m.now >= p.respawnAt {
				m.spawn(p)
			}
		}
	}
	m.stockFood()
	m.settle()
}

// A match is a board. It has so few snakes that it looks through them all.

func (m *match) Inside(p Point) bool    { return p.Inside(m.inset) }
func (m *match) HasFood(p Point) bool   { return slices.Contains(m.food, p) }
func (m *match) Around(Point) []*player { return m.players }
func (m *match) Stretches(*player) bool { return m.mode == Trails }

func (m *match) Occupant(p Point) *player {
	for _, q := range m.players {
		if slices.Contains(q.Body, p) {
			return q
		}
	}
	return nil
}

// score rewards a snake that has just moved.
func (m *match) score(p *player) {
	switch {
	case m.mode == Trails:
		p.Score = (len(p.Body) - startLength) / cellsPerPoint
	case p.eats:
		p.Score++
		m.removeFood(func(f Point) bool { return f == p.next })
	}
}

// closeIn moves the border of a long classic contest. Only a head can hit it:
// a body that it passes over slides out unharmed.
func (m *match) closeIn() {
	if m.mode != Classic || m.practice() {
		return
	}
	played := m.now - countdown
	inset := insetAfter(played)
	m.closing = insetAfter(played+closeWarning) > inset
	if inset > m.inset {
		m.inset = inset
		m.removeFood(func(f Point) bool { return !f.Inside(inset) })
	}
}

// insetAfter returns how far the border has closed in after a time of play. It
// stops at a single row, in which no snake can turn.
func insetAfter(played time.Duration) int {
	if played < closeAfter {
		return 0
	}
	return min(1+int((played-closeAfter)/closeEvery), Height/2)
}
