package room

import (
	"errors"
	"math"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

var errPersonsSeat = errors.New("you took that seat as a person, so a bot cannot play in it: connect without bot")

// barsProgram keeps a program from moving a person's rating, or their place in a contest.
func (t *table) barsProgram(m *member, w *people.Window) bool {
	return w.Program && !m.Program && (t.Plan.Rated || t.Contest != "")
}

// entrant returns w's player as a match would know them.
func entrant(w *people.Window) match.Entrant {
	who := w.Who()
	return match.Entrant{Player: game.Player{ID: who.ID, Name: who.Name, Guest: who.Account == 0, Program: w.Program}, Account: who.Account}
}

// joining returns the request that seats w. It runs on the caller's goroutine,
// which can wait for the player's rating to be read.
func (r *Room) joining(w *people.Window, chosen game.Options, quick bool) func(*table) error {
	rating := match.RatingOf(w.Disk(), r.Game, r.Plan, entrant(w))
	return func(t *table) error {
		err := t.join(w, chosen, quick)
		if m := t.members[w.Who().ID]; m != nil && m.window == w {
			m.rating = rating
		}
		return err
	}
}

// unrated says why the match on show, or else the next, is not rated.
func (t *table) unrated() string {
	if t.result != nil && t.match.Outcome().Early {
		return "a side had not moved yet"
	}
	members, free := t.lineup, 0
	if t.phase == update.Waiting {
		members, free = t.players, t.Plan.MaxSeats-len(t.players)
	}
	entrants := make([]match.Entrant, len(members))
	for i, m := range members {
		entrants[i] = m.Entrant
	}
	return match.Unrated(t.Plan, entrants, free)
}

// takeRatings gives the players the ratings that their match has left them with.
func (t *table) takeRatings() {
	for _, m := range t.lineup {
		if p := t.result.Places[m.seat]; p.Rated {
			m.rating = update.Rating{Value: int(math.Round(p.After)), Provisional: p.Provisional}
		}
	}
}
