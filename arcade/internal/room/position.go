package room

import (
	"fmt"

	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Position returns the match as far as it has been shown to the player, or to watchers.
func (r *Room) Position(sess *people.Session) (update.Position, error) {
	var p update.Position
	err := r.call(func(s *state) error {
		if s.phase() == update.Waiting {
			return fmt.Errorf("the match in %s has not started", s.Name)
		}
		p = update.Position{Room: s.Name, Game: s.Game, Seat: game.Watcher, View: s.publicView, Deadline: s.match.Deadline(), Result: s.result}
		for _, m := range s.lineup {
			if p.Players = append(p.Players, m.Name); m.yourTurn && s.result == nil {
				p.Turn = append(p.Turn, m.seat)
			}
		}
		if m := s.members[sess.Who().ID]; m != nil && m.view != nil {
			p.Seat, p.View = m.seat, m.view
		}
		return nil
	})
	if err != nil { // The room may still be at work on p.
		return update.Position{}, err
	}
	return p, nil
}
