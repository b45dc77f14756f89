package room

import (
	"errors"

	"ssharcade/arcade/internal/people"
)

// Skip is the owner's: it wipes what the current turn shows, and goes on to the
// next. An admin, who need not be in the room, is given as nil.
func (r *Room) Skip(sess *people.Session) error {
	return r.call(func(s *state) error {
		switch {
		case !s.midMatch():
			return errors.New("there is no turn to skip: no match is under way")
		case !s.match.Skippable():
			return errors.New(s.Game.Title + " has no turns that can be skipped")
		case sess != nil:
			if err := s.checkOwner(sess, "skip a turn"); err != nil {
				return err
			}
		}
		s.match.Skip(s.later())
		return nil
	})
}

// CloseIfShowing closes the room if the finished match on show is the one stored as id.
func (r *Room) CloseIfShowing(id int64, farewell string) {
	r.tell(func(s *state) {
		if s.result != nil && s.result.ID == id {
			s.close(farewell)
		}
	})
}
