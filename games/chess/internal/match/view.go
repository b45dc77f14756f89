package match

import (
	"time"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/game"
	"ssharcade/games/internal/clock"
)

// A View is the whole match. Only a premove is kept from the others.
type View struct {
	FEN string `json:"fen"`
	// Moves lists the moves made, in UCI notation, and SAN the same in SAN.
	Moves []string `json:"moves"`
	SAN   []string `json:"san"`
	// Turn names the player to move, and Legal lists their moves in UCI notation.
	// Both are empty once the game is over.
	Turn  string   `json:"turn"`
	Legal []string `json:"legal"`
	Check bool     `json:"check"`
	// Players is indexed by seat.
	Players [2]Player `json:"players"`
	// Clocks is null in a game without them.
	Clocks *clock.Clock `json:"clocks"`
	// Casual games allow takebacks.
	Casual bool `json:"casual"`
	// Offer is null unless one waits for its answer.
	Offer *Offer `json:"offer"`
	// Premove is the viewer's own, in UCI notation.
	Premove string `json:"premove"`
	// End is empty while the game goes on.
	End board.End `json:"end"`
	// Winner names the player who won, if either has.
	Winner string `json:"winner"`
	// Result is "1-0", "0-1", "1/2-1/2" or, while the game goes on, "*".
	Result string `json:"result"`
	// MateIn is set in a try at a puzzle: seat 0 has that many moves in all.
	MateIn int `json:"mate_in,omitempty"`

	// Game is the position now, and Plies the way there.
	Game  board.Game `json:"-"`
	Plies []Ply      `json:"-"`
	// Planned is Premove as a move.
	Planned board.Move `json:"-"`
	// White is the seat that has the white pieces.
	White game.Seat `json:"-"`
	// forfeiter is the seat that resigned, left or ran out of time, if either did.
	forfeiter game.Seat
}

// A Player is one side of the game.
type Player struct {
	Name string `json:"name"`
	// Side is "white" or "black".
	Side string `json:"side"`
}

// A Ply is one move by one side.
type Ply struct {
	Before board.Position
	Move   board.Move
	// Event indexes the event that made the move, in the match's replay.
	Event int
	// Left is the time on the mover's clock afterwards.
	Left time.Duration
}

// An Offer is a proposal that the opponent may accept.
type Offer struct {
	Of Proposal `json:"of"`
	// By names the player who made it, and Seat is theirs.
	By   string    `json:"by"`
	Seat game.Seat `json:"-"`
	// keep is the number of plies that a takeback leaves, whatever is played meanwhile.
	keep int
}

// A Proposal is what an Offer is of.
type Proposal string

// The proposals. Each is also the move that makes or accepts it.
const (
	Draw     Proposal = "draw"
	Takeback Proposal = "takeback"
)

// DeadPosition draws a game in which there is the material to mate, but no way to.
const DeadPosition board.End = "dead position"

// The ways to finish that are not on the board.
const (
	Resigned board.End = "resignation"
	Left     board.End = "abandonment"
	TimedOut board.End = "timeout"
	Agreed   board.End = "agreement"
)

// Over reports whether the game has finished.
func (v *View) Over() bool { return v.End != "" }

// SeatOf returns the seat that plays a colour.
func (v *View) SeatOf(c board.Colour) game.Seat { return v.White ^ game.Seat(c) }

// ColourOf returns the colour that a seat plays. A watcher is given White.
func (v *View) ColourOf(seat game.Seat) board.Colour {
	if seat == game.Watcher {
		return board.White
	}
	return board.Colour(seat ^ v.White)
}

// Name returns the name of the player of a colour.
func (v *View) Name(c board.Colour) string { return v.Players[v.SeatOf(c)].Name }

// Mover returns the seat whose move it is.
func (v *View) Mover() game.Seat { return v.SeatOf(v.Game.Turn) }

// Asks reports whether an offer waits for a seat's answer.
func (v *View) Asks(seat game.Seat) bool { return v.Offer != nil && v.Offer.Seat == 1-seat }

// Rewound returns a view for drawing the game as it stood after n plies, which
// are fewer than it has.
func (v *View) Rewound(n int) *View {
	was := View{Players: v.Players, White: v.White, Clocks: v.Clocks, MateIn: v.MateIn, Game: v.GameAt(n), Plies: v.Plies[:n], SAN: v.SAN[:n]}
	was.Turn, was.Check = was.Name(was.Game.Turn), was.Game.InCheck()
	return &was
}

// Played is part of [game.Rewinder].
func (v *View) Played() int { return len(v.Plies) }

// After is part of [game.Rewinder].
func (v *View) After(n int) game.View { return v.Rewound(n) }

// GameAt returns the game as it stood after n plies.
func (v *View) GameAt(n int) board.Game {
	if n == len(v.Plies) {
		return v.Game
	}
	g := board.Game{Position: v.Plies[n].Before}
	for _, ply := range v.Plies[max(n-int(g.Quiet), 0):n] {
		g.Earlier = append(g.Earlier, ply.Before.Key)
	}
	return g
}
