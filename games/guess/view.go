package guess

import (
	"slices"

	"ssharcade/games/game"
)

// A View is a round as one seat, or a watcher, knows it. Until the end, all
// that depends on the number comes from the viewer's own guesses.
type View struct {
	// Guesses are the viewer's own.
	Guesses []Guess `json:"guesses"`
	// Low and High bound the numbers that those guesses leave possible.
	Low  int `json:"low"`
	High int `json:"high"`
	// Secret is nil until the round is over.
	Secret *int `json:"secret"`
	// Players is indexed by seat.
	Players []Player `json:"players"`
	// Messages is all that the viewer has been told, oldest first.
	Messages []string `json:"messages"`
}

// Playing reports whether a seat may still guess.
func (v *View) Playing(seat game.Seat) bool {
	return 0 <= seat && int(seat) < len(v.Players) && v.Players[seat].State == Guessing
}

// A Guess is one try and its answer.
type Guess struct {
	Number int  `json:"number"`
	Clue   Clue `json:"clue"`
}

// A Clue compares a guess with the number.
type Clue string

// The clues.
const (
	// Bigger means that the guess is bigger than the number.
	Bigger  Clue = "bigger"
	Smaller Clue = "smaller"
	Correct Clue = "correct"
)

// A Player is what everyone knows about a seat.
type Player struct {
	Name  string `json:"name"`
	State State  `json:"state"`
	// Count is the number of guesses made.
	Count int `json:"count"`
	// DeadlineMillis is the match time by which a player who is still guessing
	// must guess again.
	DeadlineMillis int64 `json:"deadline_ms,omitempty"`
	// Rank and Guesses are empty until the round is over.
	Rank    int     `json:"rank,omitempty"`
	Guesses []Guess `json:"guesses,omitempty"`
}

// A State is how far a player has got.
type State string

// The states.
const (
	Guessing State = "guessing"
	Solved   State = "solved"
	RanOut   State = "ran out"
	Exited   State = "exited"
)

// possible returns the range of numbers that fit the guesses.
func possible(guesses []Guess) (low, high int) {
	high = Highest
	for _, g := range guesses {
		switch g.Clue {
		case Bigger:
			high = min(high, g.Number-1)
		case Smaller:
			low = max(low, g.Number+1)
		case Correct:
			return g.Number, g.Number
		}
	}
	return low, high
}

func (r *round) View(seat game.Seat) game.View {
	if !r.has(seat) {
		seat = game.Watcher
	}
	if r.views[seat] == nil {
		r.views[seat] = r.newView(seat)
	}
	return r.views[seat]
}

func (r *round) newView(seat game.Seat) *View {
	v := &View{Guesses: []Guess{}}
	if seat != game.Watcher {
		v.Guesses = append(v.Guesses, r.players[seat].guesses...)
	}
	v.Low, v.High = possible(v.Guesses)
	if r.status.Over() {
		v.Secret = new(r.secret)
	}
	for i, p := range r.players {
		shown := Player{Name: p.name, State: p.state, Count: len(p.guesses)}
		if p.state == Guessing {
			shown.DeadlineMillis = p.deadline.Milliseconds()
		}
		if r.status.Over() {
			shown.Rank, shown.Guesses = r.status.Ranks[i], slices.Clone(p.guesses)
		}
		v.Players = append(v.Players, shown)
	}
	for _, m := range r.messages {
		if m.private != "" && m.seat == seat {
			v.Messages = append(v.Messages, m.private)
		} else {
			v.Messages = append(v.Messages, m.public)
		}
	}
	return v
}

// String is the answer that the guess gets.
func (g Guess) String() string {
	digit := string(rune('0' + g.Number))
	if g.Clue == Correct {
		return "Congratulations! The number is " + digit + "."
	}
	return "Your guess " + digit + " is " + string(g.Clue) + " than the number."
}
