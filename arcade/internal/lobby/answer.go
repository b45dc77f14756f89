package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

var errNoChallenge = errors.New("there is no such challenge or request to answer: it may have been withdrawn")

// Answer accepts a challenge, or lets in someone who asked to join the player's
// room. The name may be empty if only one person is waiting.
func (s Session) Answer(from string) (Outcome, error) {
	defer s.player.Act()()
	if c, ok := s.l.challengeFrom(s.player, from); ok {
		return Outcome{Room: c.Room, OverDays: c.OverDays, Started: true}, s.l.Join(s.player, c.Room, nil)
	}
	return Outcome{}, s.l.answerAsker(s.player, from, (*room.Room).Accept)
}

// Reject is the opposite of Answer. It also sends a bot away.
func (s Session) Reject(from string) error {
	defer s.player.Act()()
	c, ok := s.l.challengeFrom(s.player, from)
	if !ok {
		return s.l.answerAsker(s.player, from, (*room.Room).Reject)
	}
	inv, err := s.l.invitation(c.Room)
	if err != nil {
		return err
	}
	return s.l.decline(inv, "declined")
}

func (l *Lobby) answerAsker(sess *people.Session, from string, answer func(*room.Room, *people.Session, string) error) error {
	err := errNoChallenge
	if r := l.RoomOf(sess); r != nil {
		err = answer(r, sess, from)
	}
	if pending := sess.Now().Me.Challenges; err != nil && from == "" && len(pending) > 1 {
		return fmt.Errorf("%d challenges wait for you: name the player of one, such as %s", len(pending), pending[0].From)
	}
	return err
}

// challengeFrom finds a challenge by the name of its sender or its room.
func (l *Lobby) challengeFrom(sess *people.Session, from string) (update.Challenge, bool) {
	if account := sess.Who().Account; sess.OneShot && account != 0 { // It is shown none unless it asks.
		l.showAwaited(account)
	}
	now := sess.Now()
	// Someone who waits at the player's own room comes before any challenge of theirs.
	meant := func(o update.Occupant) bool { return from == "" || name.Fold(o.Name) == name.Fold(from) }
	if now.Room != nil && now.Room.Owner == now.Me.Name && slices.ContainsFunc(now.Room.Asking, meant) {
		return update.Challenge{}, false
	}
	for _, c := range now.Me.Challenges {
		if name.Fold(c.From) == name.Fold(from) || name.Fold(c.Room) == name.Fold(from) || from == "" && len(now.Me.Challenges) == 1 {
			return c, true
		}
	}
	return update.Challenge{}, false
}

// accept starts the match of a stored invitation that the player has picked.
func (l *Lobby) accept(sess *people.Session, inv store.Invitation, chosen game.Options) error {
	def, err := l.Game(inv.Game)
	if err == nil {
		chosen, err = option.CheckIn(def, inv.Options, chosen)
	}
	switch account := sess.Who().Account; {
	case err != nil:
		return err
	case inv.From.Account == account:
		return fmt.Errorf("that offer is your own, and nobody has taken it yet: withdraw %s takes it back", inv.Room)
	case inv.To.Account != 0 && inv.To.Account != account:
		return fmt.Errorf("%s is a challenge to somebody else", inv.Room)
	case sess.Program && inv.To.Account == 0 && !inv.Private && !inv.Program && !option.TakesPrograms(def, inv.Options):
		return room.ErrForPeople
	}
	planned := room.New(def, inv.Options)
	planned.Name = inv.Room
	if err := cmp.Or(planned.Conflict(chosen), l.checkMayOpen(sess)); err != nil {
		return err
	}
	return l.take(sess, def, inv, chosen)
}

// take starts the match of a stored invitation, and shows it to sess.
func (l *Lobby) take(sess *people.Session, def *game.Def, inv store.Invitation, chosen game.Options) error {
	who, personal := sess.Who(), option.Deal(def, inv.Options, chosen)
	spec := match.Spec{
		Game: def, Options: option.WithoutSide(def, option.ForRoom(def, inv.Options)), Venue: store.Venue{Room: inv.Room, Private: inv.Private},
		Entrants: []match.Entrant{
			{Player: game.Player{ID: inv.From.ID, Name: inv.From.Name, Program: inv.Program, Options: personal[0]}, Account: inv.From.Account},
			{Player: game.Player{ID: who.ID, Name: who.Name, Program: sess.Program, Options: personal[1]}, Account: who.Account},
		},
		With: []store.Effect{inv.Ending()},
	}
	if l.env.Sides.LaterFirst(def, room.WishOf(l.env.Disk, def, inv.From.Account, inv.Options), room.WishOf(l.env.Disk, def, who.Account, chosen)) {
		slices.Reverse(spec.Entrants)
		spec.Venue.Owner = 1
	}
	err := l.arrange(spec)
	if errors.Is(err, store.ErrNotFound) {
		return errGone
	} else if err == nil {
		l.showStored(inv)
		if !sess.OneShot {
			_ = l.Join(sess, inv.Room, nil) // If sess is busy with a live match, this one has started all the same.
		}
	}
	return err
}
