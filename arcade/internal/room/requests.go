package room

import (
	"errors"
	"fmt"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Refusals that callers act on.
var (
	ErrNotHere  = errors.New("you are not in a room: play, create or join one first")
	ErrMidMatch = errors.New("you are in the middle of a match: finish it or leave it first")
)

// Conflict refuses options that the room was opened without.
func (r *Room) Conflict(chosen game.Options) error {
	for _, o := range option.Every(r.Game) {
		switch value, ok := chosen[o.Name]; {
		case !ok || o.Personal:
		case option.IsSide(o): // The room's value is its owner's side.
			if option.SideOf(r.Game, chosen).Clashes(option.SideOf(r.Game, r.Options)) {
				return fmt.Errorf("the owner of %s has %s=%s: choose the other side", r.Name, o.Name, value)
			}
		case value != option.Value(r.Options, o):
			return fmt.Errorf("%s has %s=%s, and only its owner chose that", r.Name, o.Name, option.Value(r.Options, o))
		}
	}
	return nil
}

// Join seats a player, or asks the owner where the game wants that. Someone who
// comes by quick play is given another personal option if theirs is taken.
func (r *Room) Join(sess *people.Session, chosen game.Options, quick bool) error {
	return r.call(r.joining(sess, chosen, quick))
}

// Return gives a player's seat to sess.
func (r *Room) Return(sess *people.Session) error {
	return r.call(func(s *state) error { return s.takeBack(sess) })
}

// Cancel is Close for a room that is waiting, and reports whether it was.
func (r *Room) Cancel(farewell string) (closed bool) {
	r.tell(func(s *state) {
		if closed = s.phase() == update.Waiting; closed {
			s.close(farewell)
		}
	})
	return closed
}

// Again asks for a rematch.
func (r *Room) Again(sess *people.Session) error {
	return r.call(func(s *state) error { return s.again(sess) })
}

// Do makes a move. Where the game promises it, the move is stored by the time
// Do returns nil.
func (r *Room) Do(sess *people.Session, text string) error {
	mv := r.move(sess, text)
	mv.Voice = sess
	return r.call(func(s *state) error { return s.do(sess, mv) })
}

// move looks up a player's standing, which may read a file and so is not left
// to the room's goroutine.
func (r *Room) move(sess *people.Session, text string) match.Move {
	mv := match.Move{Text: text}
	if r.Plan.Timed && sess.Conn != nil {
		mv.Lag = sess.Conn.RoundTrip()
	}
	if r.Game.Lasting || r.Plan.Together {
		mv.Admin, mv.Muted, mv.Key = sess.IsAdmin(), sess.CheckMute() != nil, sess.Key
	}
	return mv
}

// Say speaks to the room. The caller applies the limits on chat.
func (r *Room) Say(sess *people.Session, text string) error {
	if r.Plan.Speech == "" {
		return r.call(func(s *state) error {
			s.say(sess, text)
			return nil
		})
	}
	mv := r.move(sess, r.Plan.Speech+" "+text)
	return r.call(func(s *state) error {
		switch {
		case r.Plan.DropIn && s.audience.has(sess):
			return errors.New("watchers cannot be heard here: join " + r.Name + " to talk")
		case r.Plan.DropIn || s.midMatch() && s.members[sess.Who().ID] != nil:
			return s.do(sess, mv)
		}
		s.say(sess, text)
		return nil
	})
}

// Post adds the arcade's own line to the room's chat, unless text is empty.
func (r *Room) Post(text string) {
	r.tell(func(s *state) {
		if text != "" {
			s.post(text)
		}
	})
}

// Forget tells a lasting world of deleted accounts.
func (r *Room) Forget(accounts []int64) {
	r.tell(func(s *state) {
		for _, account := range accounts {
			s.match.Forget(account)
		}
	})
}

// Close sends everyone to the lobby with a farewell. A match under way is void.
func (r *Room) Close(farewell string) { r.tell(func(s *state) { s.close(farewell) }) }
