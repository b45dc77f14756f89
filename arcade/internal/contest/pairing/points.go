package pairing

import "slices"

// The points for a duel.
const (
	forWin  = 2
	forDraw = 1
)

// The points for the first and the last place of a heat.
const forFirst, forLast = 10, 1

// Moved reports whether the match has ended, and a seat's player came and made a move.
func (m Match) Moved(seat int) bool {
	return m.Ranks != nil && m.Ranks[seat] != Forfeit && !slices.Contains(m.Idle, seat)
}

// Contested reports whether a seat's player and at least one other made a move.
func (m Match) Contested(seat int) bool {
	for other := range m.Ranks {
		if other != seat && m.Moved(other) {
			return m.Moved(seat)
		}
	}
	return false
}

// compare is negative if seat a finished ahead of seat b, and zero if they are
// level. Of two with one rank, a player who moved is ahead of one who did not.
func (m Match) compare(a, b int) int {
	key := func(seat int) int {
		switch {
		case m.Ranks[seat] == Forfeit:
			return 2*slices.Max(m.Ranks) + 2
		case !m.Moved(seat):
			return 2*m.Ranks[seat] + 1
		}
		return 2 * m.Ranks[seat]
	}
	return key(a) - key(b)
}

// rivals counts the other seats that finished ahead of a seat, and level with it.
func (m Match) rivals(seat int) (ahead, level int) {
	for other := range m.Ranks {
		if order := m.compare(other, seat); order < 0 {
			ahead++
		} else if order == 0 && other != seat {
			level++
		}
	}
	return ahead, level
}

// Points returns what a seat earned: 2 for the best rank alone, 1 for a share
// of it, and otherwise 0. No move earns nothing.
func (m Match) Points(seat int) int {
	if !m.Moved(seat) {
		return 0
	}
	switch ahead, level := m.rivals(seat); {
	case ahead > 0:
		return 0
	case level > 0:
		return forDraw
	}
	return forWin
}

// PlacePoints returns what a seat earned where every place scores: from 10 for
// the first to 1 for the last, in even steps, so that a small heat is worth as much
// as a large one. No move earns nothing. Joint winners share their places, and
// others who are level take the lowest of theirs, so that to crash together gains nothing.
func (m Match) PlacePoints(seat int) int { return m.pointsBetween(seat, forFirst, forLast) }

func (m Match) pointsBetween(seat, first, last int) int {
	if !m.Moved(seat) {
		return 0
	}
	ahead, level := m.rivals(seat)
	others := len(m.Ranks) - 1
	if others == 0 {
		return first
	}
	halves := 2 * (others - ahead - level) // Each seat behind counts two.
	if m.Ranks[seat] == 1 {
		halves += level
	}
	return last + ((first-last)*halves+others)/(2*others)
}
