package snake

import (
	"image"
	"iter"
	"time"

	"ssharcade/games/game"
)

// A View is what one viewer knows. Nothing is hidden, so in the box all share one.
type View struct {
	*Board
	// You is the viewer's snake on a large board, and nil for a watcher.
	You *Snake `json:"-"`
}

// A Board is a match at one moment.
type Board struct {
	// Tick counts the steps taken, which are TickMillis apart.
	Tick       int  `json:"tick"`
	TickMillis int  `json:"tick_ms"`
	Mode       Mode `json:"mode"`
	Width      int  `json:"width"`
	Height     int  `json:"height"`
	// Inset is how many cells the border has closed in from each side. Closing
	// warns that it is about to take one more.
	Inset   int     `json:"inset"`
	Closing bool    `json:"closing"`
	Food    []Point `json:"food"`
	// Snakes is in seat order. The box leaves out its empty seats. A large board is
	// indexed by seat, and an empty one has no Name.
	Snakes []Snake `json:"snakes"`
	// Longest lists the best finished runs of an endless match, best first.
	Longest []Run `json:"longest"`
	Over    bool  `json:"over"`
	// Daily marks the daily challenge, which ends once there are no SecondsLeft.
	Daily       bool `json:"daily,omitempty"`
	SecondsLeft int  `json:"seconds_left,omitempty"`
	// Respawns tells whether eliminated snakes come back.
	Respawns bool `json:"-"`

	// Large marks a board larger than the box. It has Standings, and the wilds have
	// too much Food to list.
	Large     bool       `json:"-"`
	Standings *Standings `json:"-"`
	ground
	edition int
}

// Edition is higher in each later board of a match.
func (b *Board) Edition() int { return b.edition }

// Size returns the number of columns and rows of cells.
func (b *Board) Size() image.Point { return image.Pt(b.Width, b.Height) }

// Changes yields the cells that hold something else in old, a Board of the same
// size. With a zero old, it yields all that hold anything.
func (b *Board) Changes(old *Board) iter.Seq2[Point, Thing] {
	return b.differences(&old.ground, b.bounds)
}

// Snake returns the snake in a seat, or nil if there is none.
func (b *Board) Snake(seat game.Seat) *Snake {
	if 0 <= seat && int(seat) < len(b.Snakes) && b.Snakes[seat].Seat == seat && b.Snakes[seat].Body != nil {
		return &b.Snakes[seat]
	}
	for i := 0; !b.Large && i < len(b.Snakes); i++ { // The box leaves no gaps.
		if b.Snakes[i].Seat == seat {
			return &b.Snakes[i]
		}
	}
	return nil
}

// Snake is [Board.Snake], but also knows of a viewer who has joined since the tick.
func (v *View) Snake(seat game.Seat) *Snake {
	if v.You != nil && v.You.Seat == seat {
		return v.You
	}
	return v.Board.Snake(seat)
}

// A Snake is one player's part of a Board.
type Snake struct {
	Seat  game.Seat `json:"seat"`
	Name  string    `json:"name"`
	Alive bool      `json:"alive"`
	// Body is head first, and empty unless the snake is alive.
	Body    []Point   `json:"body"`
	Heading Direction `json:"heading"`
	Score   int       `json:"score"`
	Kills   int       `json:"kills"`
	// Countdown is the number of seconds, rounded up, until a new snake starts
	// to move. Until then all of it is in the way, even its tail.
	Countdown int `json:"countdown"`
	// Death is set from a snake's elimination until it respawns.
	Death *Death `json:"death"`
	// Gulp counts from 1 the cell of Body in which the snake has just eaten. Two
	// steps later it is 0.
	Gulp int `json:"-"`

	Boost bool `json:"-"`
	// Best is the greatest length since the player joined the wilds.
	Best int `json:"-"`
	// Place counts from 1 for the leader, as of the Standings.
	Place int `json:"-"`
	// Focus is the head, or where it last was.
	Focus Point `json:"-"`
	// NameAt is a cell near the head, beside which to write the name. It moves
	// only now and then.
	NameAt Point `json:"-"`
}

// AwaitsKey reports whether a key would cut the snake's Countdown short.
func (s *Snake) AwaitsKey() bool { return s.Countdown > int(countdown/time.Second) }

// A Death tells how a snake was eliminated.
type Death struct {
	Tick  int   `json:"tick"`
	Cause cause `json:"cause"`
	// By names the other snake in a crash of two.
	By string `json:"by,omitempty"`
	// Wreck is the body as it last lay. It is in nobody's way.
	Wreck []Point `json:"-"`
}

// String tells the player what happened, in words that follow "you".
func (d *Death) String() string {
	switch d.Cause {
	case hitBorder:
		return "hit the border"
	case hitSelf:
		return "ran into yourself"
	case hitSide:
		return "ran into " + d.By
	case metHeadOn:
		return "met " + d.By + " head-on"
	}
	return "left"
}

// A cause is what eliminated a snake.
type cause string

// The causes.
const (
	hitBorder cause = "border"
	hitSelf   cause = "self"
	hitSide   cause = "side"
	metHeadOn cause = "head-on"
	quit      cause = "left"
)

// A Run is the greatest length that a player has reached.
type Run struct {
	Name   string `json:"name"`
	Length int    `json:"length"`

	playerID string
}

func (m *match) View(seat game.Seat) game.View {
	if p := m.seated(seat); p != nil && m.large {
		return p.view
	}
	if m.view == nil {
		m.view = &View{Board: m.newBoard()}
		for _, p := range m.seats {
			if p != nil {
				m.view.Snakes = append(m.view.Snakes, m.describe(p))
			}
		}
	}
	return m.view
}

// newBoard returns the board as it stands, but for its snakes.
func (m *match) newBoard() *Board {
	return &Board{
		Tick: m.tick, TickMillis: int(m.interval.Milliseconds()), Mode: m.mode,
		Width: m.bounds.Dx(), Height: m.bounds.Dy(), Inset: m.inset, Closing: m.closing,
		Food: m.food, Snakes: make([]Snake, 0, len(m.seats)), Longest: m.longest, Over: m.status.Over(),
		Daily: m.sprint != nil, SecondsLeft: m.secondsLeft(), Respawns: m.respawns, Large: m.large,
		ground: m.snapshot(), edition: m.edition,
	}
}

func (m *match) describe(p *player) Snake {
	s := p.Snake
	s.Best = max(m.status.Scores[p.Seat], p.peak, startLength)
	if !m.status.Over() {
		s.Countdown = p.secondsToStart(m.now)
	}
	return s
}
