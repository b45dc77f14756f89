package snake

import "ssharcade/games/game"

// A View is the whole board. Nothing is hidden, so all viewers share one.
type View struct {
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
	// Snakes is in seat order. An endless match leaves out its empty seats.
	Snakes []Snake `json:"snakes"`
	// Longest lists the best finished runs of an endless match, best first.
	Longest []Run `json:"longest"`
	Over    bool  `json:"over"`
	// Daily marks the daily challenge, which ends once there are no SecondsLeft.
	Daily       bool `json:"daily,omitempty"`
	SecondsLeft int  `json:"seconds_left,omitempty"`

	edition int
}

// Edition is higher in each later view of a match.
func (v *View) Edition() int { return v.edition }

// Snake returns the snake in a seat, or nil if there is none.
func (v *View) Snake(seat game.Seat) *Snake {
	for i := range v.Snakes {
		if v.Snakes[i].Seat == seat {
			return &v.Snakes[i]
		}
	}
	return nil
}

// A Snake is one player's part of a View.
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
}

// A Death tells how a snake was eliminated.
type Death struct {
	Tick  int   `json:"tick"`
	Cause Cause `json:"cause"`
	// By names the other snake in a Side or HeadOn crash.
	By string `json:"by,omitempty"`
	// Wreck is the body as it last lay. It is in nobody's way.
	Wreck []Point `json:"-"`
}

// String tells the player what happened, in words that follow "you".
func (d *Death) String() string {
	switch d.Cause {
	case Border:
		return "hit the border"
	case Self:
		return "ran into yourself"
	case Side:
		return "ran into " + d.By
	case HeadOn:
		return "met " + d.By + " head-on"
	}
	return "left"
}

// A Cause is what eliminated a snake.
type Cause string

// The causes.
const (
	Border Cause = "border"
	Self   Cause = "self"
	Side   Cause = "side"
	HeadOn Cause = "head-on"
	Quit   Cause = "left"
)

// A Run is the greatest length that a player has reached.
type Run struct {
	Name   string `json:"name"`
	Length int    `json:"length"`

	playerID string
}
