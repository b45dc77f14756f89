package room

import (
	"errors"
	"slices"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

var errPersonsSeat = errors.New("you took that seat as a person, so a bot cannot play in it: connect without bot")

// barsProgram keeps a program from playing unmarked for a person's rating, score
// or trophy. A lasting world has no match to win.
func (s *state) barsProgram(m *member, sess *people.Session) bool {
	return sess.Program && !m.Program && !s.Game.Lasting
}

// entrant returns sess's player as a match would know them.
func entrant(sess *people.Session) match.Entrant {
	who := sess.Who()
	return match.Entrant{Player: game.Player{ID: who.ID, Name: who.Name, Guest: who.Account == 0, Program: sess.Program}, Account: who.Account}
}

// joining returns the request that seats sess. It runs on the caller's goroutine,
// which can wait for the player's rating to be read.
func (r *Room) joining(sess *people.Session, chosen game.Options, quick bool) func(*state) error {
	rating := match.RatingOf(sess.Disk(), r.Game, r.Plan, entrant(sess))
	var wish Wish
	if option.HasSides(r.Plan) {
		wish = WishOf(sess.Disk(), r.Game, sess.Who().Account, chosen)
	}
	return func(s *state) error {
		err := s.join(sess, chosen, quick)
		if m := s.members[sess.Who().ID]; m != nil && m.session == sess {
			m.rating, m.wish.lead = rating, wish.lead
			if err == nil && wish.side != option.AnySide {
				m.wish.side = wish.side
			}
		}
		return err
	}
}

// stakes names those for whom the match on show, or else the next, is rated as
// the seats stand, and says why if it is not rated among people.
func (s *state) stakes() (ratedFor []string, unrated string) {
	if s.result != nil && s.match.Outcome().Early {
		return nil, "a side had not moved yet"
	}
	members := s.lineup
	if s.phase() == update.Waiting {
		members = s.players
		if len(s.players)+len(s.asking) <= s.Plan.MaxSeats { // The owner wants to know before accepting.
			members = slices.Concat(s.players, s.asking)
		}
	}
	var entrants []match.Entrant
	for _, m := range members {
		entrants = append(entrants, m.Entrant)
	}
	if id := s.policy.invited(s).ID; id != "" && s.phase() == update.Waiting && s.members[id] == nil {
		if theirs := s.env.People.SessionsOf(id); len(theirs) > 0 { // A challenge is judged as if accepted.
			entrants = append(entrants, entrant(theirs[0]))
		}
	}
	return match.RatedFor(s.Plan, entrants), match.Unrated(s.Plan, entrants)
}
