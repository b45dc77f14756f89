package snake

import (
	"cmp"
	"encoding/json"
	"image"
	"iter"
	"slices"

	"ssharcade/games/game"
)

const (
	// SightWidth is the most columns of the wilds' cells that anyone sees.
	SightWidth = 100
	// SightHeight is the most rows.
	SightHeight = 50
	// CameraLag is the most cells by which the middle of a screen trails its snake.
	CameraLag = 6

	// The standings are taken every so many ticks, and name this many leaders.
	standingsTicks, leadersKept = 20, 10
)

// A WildView is what one viewer knows of the wilds. Its JSON is like that of a
// View, and holds only the surroundings of the viewer, or of the leader for a
// watcher.
type WildView struct {
	*Land
	// You is the viewer's snake, and nil for a watcher.
	You *WildSnake
}

// A Land is the wilds at one tick. All views of that tick share it.
type Land struct {
	ground
	Tick, TickMillis int
	// Snakes is indexed by seat. An empty seat has no Name.
	Snakes    []WildSnake
	Standings *Standings
}

// A WildSnake is one player's part of a Land. Its first fields are those of a Snake.
type WildSnake struct {
	Seat      game.Seat `json:"seat"`
	Name      string    `json:"name"`
	Alive     bool      `json:"alive"`
	Body      []Spot    `json:"body"`
	Heading   Direction `json:"heading"`
	Score     int       `json:"score"`
	Kills     int       `json:"kills"`
	Countdown int       `json:"countdown"`
	Death     *Death    `json:"death"`
	Gulp      int       `json:"-"`

	Boost bool `json:"boost"`
	// Best is the greatest length since the player joined.
	Best int `json:"best"`
	// Place counts from 1 for the longest, as of the Standings.
	Place int `json:"place"`
	// Focus is the head, or where it last was.
	Focus Spot `json:"-"`
	// NameAt is a cell near the head, beside which to write the name. It moves
	// only now and then.
	NameAt Spot `json:"-"`
}

// Standings rank the crowd. They are taken every two seconds at normal speed.
type Standings struct {
	Players int
	// Leaders are the ten longest snakes, the longest first.
	Leaders []Leader
}

// A Leader is one of the longest snakes.
type Leader struct {
	Seat   game.Seat `json:"seat"`
	Name   string    `json:"name"`
	Length int       `json:"length"`
	Head   Spot      `json:"head"`
}

// Edition is higher in each later Land of a match.
func (l *Land) Edition() int { return l.Tick }

// Size returns the number of columns and rows of cells.
func (l *Land) Size() image.Point { return l.bounds.Max }

// Changes yields the cells that hold something else in old, a Land of the same
// size. With a nil old, it yields all that hold anything.
func (l *Land) Changes(old *Land) iter.Seq2[Spot, Thing] {
	if old == nil {
		return l.differences(nil, l.bounds)
	}
	return l.differences(&old.ground, l.bounds)
}

// Leader returns the snake that led at the last standings, or the best of those
// that are still there. It returns nil if there is none.
func (l *Land) Leader() *WildSnake {
	for _, leader := range l.Standings.Leaders {
		if int(leader.Seat) < len(l.Snakes) && l.Snakes[leader.Seat].Name == leader.Name {
			return &l.Snakes[leader.Seat]
		}
	}
	return nil
}

// sight returns all that may be on the screen of someone at s. A camera stops at
// the edge of the board, and so sees farther the other way.
func (l *Land) sight(s Spot) image.Rectangle {
	const lag = CameraLag + 2 // The wall is on show too.
	x, y := s.XY()
	x = max(SightWidth/2, min(x, l.bounds.Max.X-SightWidth/2))
	y = max(SightHeight/2, min(y, l.bounds.Max.Y-SightHeight/2))
	return SpotAt(x, y).around(SightWidth/2+lag, SightHeight/2+lag).Intersect(l.bounds)
}

// MarshalJSON writes the viewer's surroundings.
func (v *WildView) MarshalJSON() ([]byte, error) {
	out := struct {
		Tick       int          `json:"tick"`
		TickMillis int          `json:"tick_ms"`
		Mode       Mode         `json:"mode"`
		Width      int          `json:"width"`
		Height     int          `json:"height"`
		Inset      int          `json:"inset"`
		Closing    bool         `json:"closing"`
		Sight      [2]Spot      `json:"sight"`
		Food       []Spot       `json:"food"`
		Snakes     []*WildSnake `json:"snakes"`
		Players    int          `json:"players"`
		Longest    []Leader     `json:"longest"`
		Over       bool         `json:"over"`
	}{
		Tick: v.Tick, TickMillis: v.TickMillis, Mode: Wilds, Width: v.Size().X, Height: v.Size().Y,
		Food: []Spot{}, Snakes: []*WildSnake{}, Players: v.Standings.Players, Longest: v.Standings.Leaders,
	}
	var focus Spot
	if s := cmp.Or(v.You, v.Leader()); s != nil {
		focus, out.Snakes = s.Focus, append(out.Snakes, s)
	}
	sight := v.sight(focus)
	out.Sight = [2]Spot{SpotAt(sight.Min.X, sight.Min.Y), SpotAt(sight.Max.X-1, sight.Max.Y-1)}
	for s, thing := range v.differences(nil, sight) {
		if seat, ok := thing.Snake(); ok {
			out.Snakes = append(out.Snakes, &v.Snakes[seat])
		} else {
			out.Food = append(out.Food, s)
		}
	}
	slices.SortStableFunc(out.Snakes, func(a, b *WildSnake) int { return cmp.Compare(a.Seat, b.Seat) })
	out.Snakes = slices.CompactFunc(out.Snakes, func(a, b *WildSnake) bool { return a.Seat == b.Seat })
	return json.Marshal(out)
}

// publish makes the tick's Land, and a new view for each who can see a change.
func (w *wilds) publish() {
	old := w.land
	w.land = &Land{ground: w.snapshot(), Tick: w.tick, TickMillis: int(w.interval.Milliseconds()), Snakes: make([]WildSnake, len(w.seats))}
	// A new board is ranked at once, so that it does not open with an empty table.
	if old == nil || w.tick%standingsTicks == 0 || len(old.Standings.Leaders) < min(len(w.players), leadersKept)/2+1 {
		w.land.Standings = w.rank()
	} else {
		w.land.Standings = old.Standings
	}
	everyone := old == nil || old.Standings != w.land.Standings || old.bounds != w.bounds
	for _, p := range w.players {
		you := &w.land.Snakes[p.Seat]
		*you = w.describe(p)
		was := p.view.You
		if everyone || p.news || you.Focus != was.Focus || you.Countdown != was.Countdown || you.Boost != was.Boost || w.land.stirred(old, p.focus) {
			w.show(p, you)
		}
		p.news = false
	}
	w.watchers, w.changed = &WildView{Land: w.land}, append(w.changed, game.Watcher)
}

// stirred reports whether anything has changed in sight of s.
func (l *Land) stirred(old *Land, s Spot) bool {
	for range l.differences(&old.ground, l.sight(s)) {
		return true
	}
	return false
}

func (w *wilds) show(p *wanderer, you *WildSnake) {
	p.view, w.changed = &WildView{w.land, you}, append(w.changed, p.Seat)
}

func (w *wilds) describe(p *wanderer) WildSnake {
	return WildSnake{
		Seat: p.Seat, Name: p.Name, Alive: p.Alive, Body: p.Body, Heading: p.Heading, Score: p.Score, Kills: p.Kills,
		Countdown: p.secondsToStart(w.now), Death: p.Death, Gulp: p.gulp,
		Boost: p.boost, Best: max(w.status.Scores[p.Seat], p.peak, startLength), Place: p.place, Focus: p.focus, NameAt: p.nameAt,
	}
}

// rank gives every player a place. Of two equally long, the one that was ahead
// stays ahead.
func (w *wilds) rank() *Standings {
	type entry struct{ length, place, index int }
	order := make([]entry, len(w.players))
	for i, p := range w.players {
		order[i] = entry{len(p.Body), p.place, i}
	}
	slices.SortFunc(order, func(a, b entry) int { return cmp.Or(b.length-a.length, a.place-b.place, a.index-b.index) })
	s := &Standings{Players: len(order), Leaders: []Leader{}}
	for i, e := range order {
		p := w.players[e.index]
		if p.place = i + 1; p.Alive && i < leadersKept {
			s.Leaders = append(s.Leaders, Leader{p.Seat, p.Name, len(p.Body), p.focus})
		}
	}
	return s
}
