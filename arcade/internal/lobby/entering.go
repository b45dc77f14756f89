package lobby

import (
	"errors"
	"fmt"
	"maps"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/option"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/games/game"
)

// play is quick play: it seats the player in the best open room that has the
// chosen options, or in a new one.
func (l *Lobby) play(sess *people.Session, def *game.Def, chosen game.Options) error {
	return l.takeSeat(sess, func() (*room.Room, error) {
		if !def.Lasting {
			return l.quickPlay(sess, def, chosen)
		}
		r, err := l.world(def)
		if err != nil {
			return nil, err
		}
		return r, r.Join(sess, chosen, true)
	})
}

func (l *Lobby) quickPlay(sess *people.Session, def *game.Def, chosen game.Options) (*room.Room, error) {
	l.matching[def].Lock()
	defer l.matching[def].Unlock()
	fresh := room.NewQuick(def, chosen)
	// The best room may start, or fill by name, before the request reaches it.
	const tries = 3
	for range tries {
		r := l.bestRoom(fresh, chosen)
		if r == nil {
			break
		}
		if r.Join(sess, chosen, true) == nil {
			return r, nil
		}
	}
	return l.open(sess, fresh, chosen)
}

// bestRoom returns the room with the most people, and then the oldest, of those
// that invite, are the same sort as want and differ in no chosen option.
func (l *Lobby) bestRoom(want *room.Room, chosen game.Options) (best *room.Room) {
	if want.Plan.MaxSeats == 1 {
		return nil
	}
	chosen = exact(want.Game, chosen)
	l.mu.Lock()
	defer l.mu.Unlock()
	for r := range l.inviting {
		if r.Game != want.Game || r.Plan.DropIn != want.Plan.DropIn || r.Plan.Single != want.Plan.Single ||
			r.Plan.Queue != want.Plan.Queue || r.Conflict(chosen) != nil {
			continue
		}
		if lead := l.summaries[r].People - l.summaries[best].People; best == nil || lead > 0 || lead == 0 && r.Number < best.Number {
			best = r
		}
	}
	return best
}

// exact returns the chosen options, with the default of each that must not
// differ even if it was not chosen.
func exact(def *game.Def, chosen game.Options) game.Options {
	all := maps.Clone(chosen)
	for _, o := range option.Every(def) {
		if o.Exact {
			all[o.Name] = option.Value(chosen, o)
		}
	}
	return all
}

// playBots starts a match in which all the other players are bots.
func (l *Lobby) playBots(sess *people.Session, def *game.Def, p Proposal) error {
	if !option.AllowsBots(def, p.Options) {
		return fmt.Errorf("that kind of %s has no match against the computer", def.Title)
	}
	return l.takeSeat(sess, func() (*room.Room, error) {
		return l.open(sess, room.NewAgainstBots(def, p.Options, p.Bots), p.Options)
	})
}

// create opens a named room with the player as its owner.
func (l *Lobby) create(sess *people.Session, def *game.Def, p Proposal) (err error) {
	chosen := p.Options
	if def.Lasting {
		return fmt.Errorf("%s is one world that everyone shares: enter it with play %s", def.Title, def.ID)
	}
	if option.Plan(def, chosen).Single {
		return fmt.Errorf("that is one room that everyone shares: enter it with play %s %s", def.ID, chosen)
	}
	r := room.New(def, chosen)
	r.Private = p.Private
	if r.Name, err = l.roomName(sess, p.Room, p.Private); err != nil {
		return err
	}
	return l.takeSeat(sess, func() (*room.Room, error) {
		l.naming.Lock()
		defer l.naming.Unlock()
		if err := l.checkName(r.Name); err != nil {
			return nil, err
		}
		return l.open(sess, r, chosen)
	})
}

// roomName returns the name that a player has typed for a room, as it is kept.
func (l *Lobby) roomName(sess *people.Session, typed string, private bool) (string, error) {
	kept, err := name.Room(typed)
	if err != nil {
		return "", err
	}
	if private {
		return name.Unguessable(kept), nil
	}
	if _, err := l.Game(name.Fold(kept)); err == nil {
		return "", fmt.Errorf("%s is the name of a game: choose another for the room", kept)
	}
	return kept, sess.CheckMute() // A room's name is speech too.
}

func (l *Lobby) open(owner *people.Session, r *room.Room, chosen game.Options) (*room.Room, error) {
	return r, r.Open(owner, chosen, func() error { return l.launch(r, l.maxRooms) })
}

// Join seats the player in a room. Joining one where the player has a seat
// brings it to this session, and joining the room of an invitation accepts it.
func (l *Lobby) Join(sess *people.Session, roomName string, chosen game.Options) error {
	if inv, err := l.invitation(roomName); err == nil && inv.OverDays() {
		return l.accept(sess, inv, chosen)
	}
	return l.withRoom(sess.Meter, roomName, func(r *room.Room) error { return l.join(sess, r, chosen) })
}

func (l *Lobby) join(sess *people.Session, r *room.Room, chosen game.Options) error {
	chosen, err := option.CheckIn(r.Game, r.Options, chosen)
	if err != nil {
		return err
	}
	if r.OverDays || l.hasSeat(sess.Who().ID, r) && sess.Room() != r.Number {
		if err := checkReturn(r, chosen); err != nil {
			return err
		}
	}
	if r.OverDays {
		return l.switchRooms(sess, func() (*room.Room, error) { return r, r.Join(sess, chosen, false) })
	}
	if !l.hasSeat(sess.Who().ID, r) || sess.Room() == r.Number {
		return l.takeSeat(sess, func() (*room.Room, error) { return r, r.Join(sess, chosen, false) })
	}
	if err := l.checkFree(sess, r); err != nil {
		return err
	}
	return l.switchRooms(sess, func() (*room.Room, error) { return r, r.Return(sess) })
}

// checkReturn refuses options from a player who comes back to a seat, unless the
// room has them already.
func checkReturn(r *room.Room, chosen game.Options) error {
	for _, o := range r.Game.Options {
		if chosen[o.Name] != "" && (o.Personal || option.IsSide(o)) {
			return fmt.Errorf("the seats in %s have been dealt: leave out %s", r.Name, o.Name)
		}
	}
	return r.Conflict(chosen)
}

// Admit implements [room.Directory].
func (l *Lobby) Admit(r *room.Room, sess *people.Session) error {
	defer sess.Act()()
	if sess.Room() != r.Number {
		return errors.New("you had left")
	}
	return l.Join(sess, r.Name, nil)
}

// Watch shows the player a room without seating them.
func (l *Lobby) Watch(sess *people.Session, roomName string) error {
	return l.withRoom(sess.Meter, roomName, func(r *room.Room) error {
		if err := sess.EnsureNamed(); err != nil {
			return err
		}
		return l.switchRooms(sess, func() (*room.Room, error) { return r, r.Watch(sess) })
	})
}

// takeSeat runs sit, if the player is free to.
func (l *Lobby) takeSeat(sess *people.Session, sit func() (*room.Room, error)) error {
	if sess.OneShot { // Before an account is made for it.
		return ErrNeedsScreen
	}
	if l.Draining() {
		return people.ErrClosing
	}
	if err := sess.EnsureNamed(); err != nil {
		return err
	}
	if err := l.checkFree(sess, nil); err != nil {
		return err
	}
	if err := l.CheckPace(sess); err != nil {
		return err
	}
	return l.switchRooms(sess, func() (*room.Room, error) {
		r, err := sit()
		if account := sess.Who().Account; err == nil && r.Game.Lasting && account != 0 {
			_ = l.env.Disk.WriteOrRetry(func() error { return l.env.Disk.MarkSettled(account) }) // It can wait.
		}
		return r, err
	})
}

// checkFree refuses a player who is seated in another session, unless in but.
func (l *Lobby) checkFree(sess *people.Session, but *room.Room) error {
	if r, claim := l.SeatOf(sess.Who().ID); claim == room.Seated && r != but && r.Number != sess.Room() {
		return fmt.Errorf("you have a seat in another window: join %s brings it here", r.Name)
	}
	return nil
}

// CheckPace counts one more match against the limit on sess's address.
func (l *Lobby) CheckPace(sess *people.Session) error {
	if !sess.Trusted && !l.starts.Bucket(limit.Site(sess.Addr)).Allow() {
		return errors.New("too many games have been started from your address: wait a moment")
	}
	return sess.Meter.Store(room.ResultSize)
}

// ErrNeedsScreen refuses a one-shot session what would take it into a room.
var ErrNeedsScreen = errors.New("that needs a screen")

// switchRooms enters a room and only then leaves the last, so that a refusal
// changes nothing.
func (l *Lobby) switchRooms(sess *people.Session, enter func() (*room.Room, error)) error {
	if sess.OneShot {
		return ErrNeedsScreen
	}
	if sess.Context().Err() != nil {
		return people.ErrSignedOut
	}
	from := l.numbered(sess.Room())
	if from == nil {
		_, err := enter()
		return err
	}
	if err := from.Stand(sess, true); errors.Is(err, room.ErrMidMatch) {
		return err
	}
	// Neither of these fails unless there is nothing to leave.
	to, err := enter()
	if err != nil || to == from {
		_ = from.Stand(sess, false)
	} else {
		_ = from.Leave(sess)
	}
	return err
}
