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

// step plays one tick. Every crash is judged on the board as it stood before
// anything moved, so no snake goes first.
func (m *match) step() {
	m.tick++
	m.closeIn()
	for _, p := range m.players {
		if p.moves = p.Alive && m.now > p.startAt; p.moves {
			p.aim()
		}
	}
	for _, p := range m.players {
		eats := p.moves && slices.Contains(m.food, p.next) && m.headOn(p) == nil
		p.grows = eats || m.mode == Trails
	}

	var deaths [MaxPlayers]*Death
	for _, p := range m.players {
		if p.moves {
			deaths[p.Seat] = m.crash(p)
		}
	}
	for _, p := range m.players {
		if d := deaths[p.Seat]; d != nil {
			m.eliminate(p, d)
		} else if p.moves {
			p.advance()
			m.score(p)
		}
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

// headOn returns a snake that enters the same cell as p, or swaps cells with it.
func (m *match) headOn(p *player) *player {
	for _, q := range m.players {
		if q != p && q.moves && (q.next == p.next || q.next == p.Body[0] && p.next == q.Body[0]) {
			return q
		}
	}
	return nil
}

// crash returns what eliminates p in this tick, if anything, and credits the kill.
func (m *match) crash(p *player) *Death {
	if !p.next.Inside(m.inset) {
		return &Death{Cause: Border}
	}
	if q := m.headOn(p); q != nil {
		return &Death{Cause: HeadOn, By: q.Name}
	}
	for _, q := range m.players {
		if !slices.Contains(q.staying(), p.next) {
			continue
		}
		if q == p {
			return &Death{Cause: Self}
		}
		q.Kills++
		return &Death{Cause: Side, By: q.Name}
	}
	return nil
}

// score rewards a snake that has just moved.
func (m *match) score(p *player) {
	switch {
	case m.mode == Trails:
		p.Score = (len(p.Body) - startLength) / cellsPerPoint
	case p.grows:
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
