package snake

import (
	"cmp"
	"encoding/json"
	"image"
	"slices"

	"ssharcade/games/game"
)

const (
	// SightWidth is the most columns of a large board that anyone sees.
	SightWidth = 100
	// SightHeight is the most rows.
	SightHeight = 50
	// CameraLag is the most cells by which the middle of a screen trails its snake.
	CameraLag = 6

	// The standings are taken every so many ticks, and name this many leaders.
	standingsTicks, leadersKept = 20, 10
)

// Standings rank the crowd: by length in the wilds, where they are taken every two
// seconds, and elsewhere as the result would.
type Standings struct {
	Players int
	// Leaders are the first ten.
	Leaders []Leader
}

// A Leader is one of the best placed snakes.
type Leader struct {
	Seat   game.Seat `json:"seat"`
	Name   string    `json:"name"`
	Length int       `json:"length"`
	Head   Point     `json:"head"`
	Score  int       `json:"-"`
}

// Leader returns the snake that led at the last standings, or the best of those
// that are still there. It returns nil if there is none.
func (b *Board) Leader() *Snake {
	for _, leader := range b.Standings.Leaders {
		if int(leader.Seat) < len(b.Snakes) && b.Snakes[leader.Seat].Name == leader.Name {
			return &b.Snakes[leader.Seat]
		}
	}
	return nil
}

// sight returns all that may be on the screen of someone at s. A camera stops at
// the edge of the board, and so sees farther the other way.
func (b *Board) sight(s Point) image.Rectangle {
	const lag = CameraLag + 2 // The wall is on show too.
	x, y := s.XY()
	x = max(SightWidth/2, min(x, b.bounds.Max.X-SightWidth/2))
	y = max(SightHeight/2, min(y, b.bounds.Max.Y-SightHeight/2))
	return Pt(x, y).around(SightWidth/2+lag, SightHeight/2+lag).Intersect(b.bounds)
}

// MarshalJSON writes the whole board, but of the wilds only the surroundings of the
// viewer, or of the leader for a watcher.
func (v *View) MarshalJSON() ([]byte, error) {
	if v.Mode != Wilds {
		return json.Marshal(v.Board)
	}
	type seen struct {
		*Snake
		Boost bool `json:"boost"`
		Best  int  `json:"best"`
		Place int  `json:"place"`
	}
	out := struct {
		*Board
		Sight   [2]Point `json:"sight"`
		Food    []Point  `json:"food"`
		Snakes  []seen   `json:"snakes"`
		Players int      `json:"players"`
		Longest []Leader `json:"longest"`
		Over    bool     `json:"over"`
	}{Board: v.Board, Food: []Point{}, Snakes: []seen{}, Players: v.Standings.Players, Longest: v.Standings.Leaders, Over: v.Over}
	see := func(s *Snake) { out.Snakes = append(out.Snakes, seen{s, s.Boost, s.Best, s.Place}) }
	var focus Point
	if s := cmp.Or(v.You, v.Leader()); s != nil {
		focus = s.Focus
		see(s)
	}
	sight := v.sight(focus)
	out.Sight = [2]Point{Pt(sight.Min.X, sight.Min.Y), Pt(sight.Max.X-1, sight.Max.Y-1)}
	for s, thing := range v.differences(nil, sight) {
		if seat, ok := thing.Snake(); ok {
			see(&v.Snakes[seat])
		} else {
			out.Food = append(out.Food, s)
		}
	}
	slices.SortStableFunc(out.Snakes, func(a, b seen) int { return cmp.Compare(a.Seat, b.Seat) })
	out.Snakes = slices.CompactFunc(out.Snakes, func(a, b seen) bool { return a.Seat == b.Seat })
	return json.Marshal(out)
}

// A tracker is a match on a large board. It is a game.Tracker.
type tracker struct{ *match }

// Changed returns a slice that lasts until the next event.
func (t tracker) Changed() []game.Seat {
	seats := t.changed
	t.changed = t.changed[:0]
	return seats
}

// publish makes the tick's Board, and a new view for each who can see a change.
func (m *match) publish() {
	old, b := m.view, m.newBoard()
	b.Snakes = b.Snakes[:len(m.seats)]
	// A new board is ranked at once, so that it does not open with an empty table.
	if old == nil || !m.wild || m.tick%standingsTicks == 0 || len(old.Standings.Leaders) < min(len(m.players), leadersKept)/2+1 {
		b.Standings = m.rank()
	} else {
		b.Standings = old.Standings
	}
	everyone := old == nil || old.Standings != b.Standings || old.bounds != b.bounds || b.Over
	for _, p := range m.players {
		you := &b.Snakes[p.Seat]
		*you = m.describe(p)
		if everyone || p.news || you.differs(p.view.You) || b.stirred(old.Board, p.Focus) {
			m.show(p, b, you)
		}
		p.news = false
	}
	m.view, m.changed = &View{Board: b}, append(m.changed, game.Watcher)
}

// differs reports whether s has changed in a way that its own screen shows.
func (s *Snake) differs(was *Snake) bool {
	return s.Focus != was.Focus || s.Countdown != was.Countdown || s.Boost != was.Boost
}

// stirred reports whether anything has changed in sight of s.
func (b *Board) stirred(old *Board, s Point) bool {
	for range b.differences(&old.ground, b.sight(s)) {
		return true
	}
	return false
}

func (m *match) show(p *player, b *Board, you *Snake) {
	p.view, m.changed = &View{b, you}, append(m.changed, p.Seat)
}

// rank gives every player a place. Of two that are level, the one that was ahead
// stays ahead.
func (m *match) rank() *Standings {
	type entry struct{ length, place, index int }
	order := make([]entry, len(m.players))
	for i, p := range m.players {
		order[i] = entry{len(p.Body), p.Place, i}
	}
	slices.SortFunc(order, func(a, b entry) int {
		lead := b.length - a.length
		if !m.wild {
			lead = m.compare(m.players[a.index], m.players[b.index])
		}
		return cmp.Or(lead, a.place-b.place, a.index-b.index)
	})
	s := &Standings{Players: len(order), Leaders: []Leader{}}
	for i, e := range order {
		p := m.players[e.index]
		if p.Place = i + 1; (p.Alive || !m.wild) && i < leadersKept {
			s.Leaders = append(s.Leaders, Leader{p.Seat, p.Name, len(p.Body), p.Focus, p.Score})
		}
	}
	return s
}
