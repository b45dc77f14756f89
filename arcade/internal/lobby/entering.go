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
func (l *Lobby) play(w *people.Window, def *game.Def, chosen game.Options) error {
	return l.takeSeat(w, func() (*room.Room, error) {
		if !def.Lasting {
			return l.quickPlay(w, def, chosen)
		}
		r, err := l.world(def)
		if err != nil {
			return nil, err
		}
		return r, r.Join(w, chosen, true)
	})
}

func (l *Lobby) quickPlay(w *people.Window, def *game.Def, chosen game.Options) (*room.Room, error) {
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
		if r.Join(w, chosen, true) == nil {
			return r, nil
		}
	}
	return l.open(w, fresh, chosen)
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
		if r.Game != want.Game || r.Plan.DropIn != want.Plan.DropIn || r.Plan.Single != want.Plan.Single || r.Conflict(chosen) != nil {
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

// create opens a named room with the player as its owner.
func (l *Lobby) create(w *people.Window, def *game.Def, p Proposal) (err error) {
	chosen := p.Options
	if def.Lasting {
		return fmt.Errorf("%s is one world that everyone shares: enter it with play %s", def.Title, def.ID)
	}
	if option.Plan(def, chosen).Single {
		return fmt.Errorf("that is one room that everyone shares: enter it with play %s %s", def.ID, chosen)
	}
	r := room.New(def, chosen)
	r.Private = p.Private
	if r.Name, err = l.roomName(w, p.Room, p.Private); err != nil {
		return err
	}
	return l.takeSeat(w, func() (*room.Room, error) {
		l.naming.Lock()
		defer l.naming.Unlock()
		if err := l.checkName(r.Name); err != nil {
			return nil, err
		}
		return l.open(w, r, chosen)
	})
}

// roomName returns the name that a player has typed for a room, as it is kept.
func (l *Lobby) roomName(w *people.Window, typed string, private bool) (string, error) {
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
	return kept, w.CheckMute() // A room's name is speech too.
}

func (l *Lobby) open(owner *people.Window, r *room.Room, chosen game.Options) (*room.Room, error) {
	return r, r.Open(owner, chosen, func() error { return l.launch(r, l.maxRooms) })
}

// Join seats the player in a room. Joining one where the player has a seat
// brings it to this window, and joining the room of an invitation accepts it.
func (l *Lobby) Join(w *people.Window, roomName string, chosen game.Options) error {
	if inv, err := l.invitation(roomName); err == nil && inv.OverDays() {
		return l.accept(w, inv, chosen)
	}
	return l.visit(w.Meter, roomName, func(r *room.Room) error { return l.join(w, r, chosen) })
}

func (l *Lobby) join(w *people.Window, r *room.Room, chosen game.Options) error {
	chosen, err := option.Check(r.Game, chosen)
	if err != nil {
		return err
	}
	if r.OverDays || l.hasSeat(w.Who().ID, r) && w.Room() != r.Number {
		if err := checkReturn(r, chosen); err != nil {
			return err
		}
	}
	if r.OverDays {
		return l.switchRooms(w, func() (*room.Room, error) { return r, r.Join(w, chosen, false) })
	}
	if !l.hasSeat(w.Who().ID, r) || w.Room() == r.Number {
		return l.takeSeat(w, func() (*room.Room, error) { return r, r.Join(w, chosen, false) })
	}
	if err := l.checkFree(w, r); err != nil {
		return err
	}
	return l.switchRooms(w, func() (*room.Room, error) { return r, r.Return(w) })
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
func (l *Lobby) Admit(r *room.Room, w *people.Window) error {
	defer w.Act()()
	if w.Room() != r.Number {
		return errors.New("you had left")
	}
	return l.Join(w, r.Name, nil)
}

// Watch shows the player a room without seating them.
func (l *Lobby) Watch(w *people.Window, roomName string) error {
	return l.visit(w.Meter, roomName, func(r *room.Room) error {
		if err := w.EnsureNamed(); err != nil {
			return err
		}
		return l.switchRooms(w, func() (*room.Room, error) { return r, r.Watch(w) })
	})
}

// takeSeat runs sit, if the player is free to.
func (l *Lobby) takeSeat(w *people.Window, sit func() (*room.Room, error)) error {
	if w.Brief { // Before an account is made for it.
		return ErrNeedsScreen
	}
	if l.Draining() {
		return people.ErrClosing
	}
	if err := w.EnsureNamed(); err != nil {
		return err
	}
	if err := l.checkFree(w, nil); err != nil {
		return err
	}
	if err := l.CheckPace(w); err != nil {
		return err
	}
	return l.switchRooms(w, func() (*room.Room, error) {
		r, err := sit()
		if account := w.Who().Account; err == nil && r.Game.Lasting && account != 0 {
			_ = l.env.Disk.WriteOrRetry(func() error { return l.env.Disk.MarkSettled(account) }) // It can wait.
		}
		return r, err
	})
}

// checkFree refuses a player who is seated in another window, unless in but.
func (l *Lobby) checkFree(w *people.Window, but *room.Room) error {
	if r, claim := l.SeatOf(w.Who().ID); claim == room.Seated && r != but && r.Number != w.Room() {
		return fmt.Errorf("you have a seat in another window: join %s brings it here", r.Name)
	}
	return nil
}

// CheckPace counts one more match against the limit on w's address.
func (l *Lobby) CheckPace(w *people.Window) error {
	if !w.Trusted && !l.starts.Bucket(limit.Network(w.Addr)).Allow() {
		return errors.New("too many games have been started from your address: wait a moment")
	}
	return w.Meter.Store(room.ResultSize)
}

// ErrNeedsScreen refuses a brief visit what would take it into a room.
var ErrNeedsScreen = errors.New("that needs a screen")

// switchRooms enters a room and only then leaves the last, so that a refusal
// changes nothing.
func (l *Lobby) switchRooms(w *people.Window, enter func() (*room.Room, error)) error {
	if w.Brief {
		return ErrNeedsScreen
	}
	if w.Context().Err() != nil {
		return people.ErrSignedOut
	}
	from := l.numbered(w.Room())
	if from == nil {
		_, err := enter()
		return err
	}
	if err := from.Stand(w, true); errors.Is(err, room.ErrMidMatch) {
		return err
	}
	// Neither of these fails unless there is nothing to leave.
	to, err := enter()
	if err != nil || to == from {
		_ = from.Stand(w, false)
	} else {
		_ = from.Leave(w)
	}
	return err
}
