package snake

import (
	"image"
)

// judge works out one step of the snakes that move: where each goes, whether it
// eats, and what eliminates it. Nothing has moved yet when a crash is judged, so
// no snake goes first.
func (m *match) judge(movers []*player) {
	for _, p := range movers {
		p.aim()
	}
	for _, p := range movers {
		p.eats = m.At(p.next).edible() && m.headOn(p) == nil
		p.grows = p.eats || m.trails || p.owed > 0
	}
	for _, p := range movers {
		p.fate = m.crash(p)
	}
}

// headOn returns a snake that enters the same cell as p, or swaps cells with it.
func (m *match) headOn(p *player) *player {
	for _, q := range m.near(p.next) {
		if q != p && q.moves && (q.next == p.next || q.next == p.Body[0] && p.next == q.Body[0]) {
			return q
		}
	}
	return nil
}

// crash returns what eliminates p in this step, if anything, and credits the kill.
func (m *match) crash(p *player) *Death {
	if !m.inside(p.next) {
		return &Death{Cause: hitBorder}
	}
	if q := m.headOn(p); q != nil {
		return &Death{Cause: metHeadOn, By: q.Name}
	}
	switch q := m.occupant(p.next); {
	case q == nil || q.leaves(p.next):
		return nil
	case q == p:
		return &Death{Cause: hitSelf}
	default:
		q.Kills++
		return &Death{Cause: hitSide, By: q.Name}
	}
}

func (m *match) inside(at Point) bool { return image.Pt(at.XY()).In(m.bounds.Inset(m.inset)) }

// occupant returns the snake that covers a cell, or nil.
func (m *match) occupant(at Point) *player {
	if seat, ok := m.At(at).Snake(); ok {
		return m.seats[seat]
	}
	return nil
}

// near returns at least the snakes whose heads are in a cell or next to it. The
// result lasts until the next call.
func (m *match) near(at Point) []*player {
	if !m.large {
		return m.players // Their order decides who is named when three heads meet.
	}
	m.neighbours = m.neighbours[:0]
	for _, c := range [...]Point{at, at.move(Up, 1), at.move(Right, 1), at.move(Down, 1), at.move(Left, 1)} {
		if q := m.occupant(c); q != nil {
			m.neighbours = append(m.neighbours, q)
		}
	}
	return m.neighbours
}
