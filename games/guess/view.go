package guess

import (
	"slices"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// A Player is what everyone knows about a seat.
type Player struct {
	Name  string `json:"name"`
	State State  `json:"state"`
	// Count is the number of guesses made.
	Count int `json:"count"`
	// DeadlineMillis is the match time by which a player who is still guessing
	// must guess again. It is zero if there is no limit.
	DeadlineMillis int64 `json:"deadline_ms,omitempty"`
	// Rank is zero until the round is over. So are Guesses, of a classic round,
	// and Codes, of a round of codes.
	Rank    int         `json:"rank,omitempty"`
	Guesses []Guess     `json:"guesses,omitempty"`
	Codes   []CodeGuess `json:"codes,omitempty"`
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

func playing(players []Player, seat game.Seat) bool {
	return 0 <= seat && int(seat) < len(players) && players[seat].State == Guessing
}

// Leaders returns the seats to list in so many rows: all in order if they fit, or else
// those who are doing best and the viewer.
func Leaders(players []Player, rows int, viewer game.Seat) []game.Seat {
	seats := make([]game.Seat, len(players))
	for i := range seats {
		seats[i] = game.Seat(i)
	}
	if len(seats) <= rows {
		return seats
	}
	merit := []State{Solved, Guessing, RanOut, Exited}
	slices.SortStableFunc(seats, func(a, b game.Seat) int {
		p, q := players[a], players[b]
		if p.State == Solved && q.State == Solved {
			return p.Count - q.Count
		}
		return slices.Index(merit, p.State) - slices.Index(merit, q.State)
	})
	var shown []game.Seat
	for _, i := range text.Shortlist(len(seats), rows, slices.Index(seats, viewer)) {
		shown = append(shown, seats[i])
	}
	return shown
}

// A sight is all that one viewer may know. A mode makes its views from nothing
// else, so it cannot give a secret away.
type sight[G any] struct {
	own      []G
	players  []Player
	messages []string
	// secret and revealed, which has each seat's guesses, are empty until the end.
	secret   string
	revealed [][]G
}

func (r *round[G]) View(seat game.Seat) game.View {
	if !r.has(seat) {
		seat = game.Watcher
	}
	if r.views[seat] == nil {
		r.views[seat] = r.view(r.sightOf(seat))
	}
	return r.views[seat]
}

func (r *round[G]) sightOf(seat game.Seat) sight[G] {
	s := sight[G]{own: []G{}}
	if seat != game.Watcher {
		s.own = append(s.own, r.players[seat].guesses...)
	}
	for i, p := range r.players {
		shown := Player{Name: p.name, State: p.state, Count: len(p.guesses)}
		if p.state == Guessing {
			shown.DeadlineMillis = p.deadline.Milliseconds()
		}
		if r.status.Over() {
			shown.Rank, s.secret, s.revealed = r.status.Ranks[i], r.secret, append(s.revealed, slices.Clone(p.guesses))
		}
		s.players = append(s.players, shown)
	}
	for _, m := range r.messages {
		if m.private != "" && m.seat == seat {
			s.messages = append(s.messages, m.private)
		} else {
			s.messages = append(s.messages, m.public)
		}
	}
	return s
}
