package lobby

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/match"
	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/think"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// startOverDays is Start for a match over days, which is stored and left asleep.
func (l *Lobby) startOverDays(spec match.Spec) (roomName string, err error) {
	if len(spec.Entrants) != 2 || slices.ContainsFunc(spec.Entrants, func(e match.Entrant) bool { return e.Account == 0 }) {
		return "", errors.New("a match over days takes two players with keys")
	}
	l.naming.Lock()
	defer l.naming.Unlock()
	if spec.Venue.Room, err = l.freeName(spec.Game, spec.Venue.Room); err != nil {
		return "", err
	}
	return spec.Venue.Room, l.arrange(spec)
}

func (l *Lobby) arrange(spec match.Spec) error {
	_, err := match.Arrange(l.env.Disk, spec)
	if err == nil {
		l.refresh(spec.Entrants[0].Account, spec.Entrants[1].Account)
	}
	return err
}

// freeName returns a name that no room has, open or asleep: the one wanted if
// there is one, or else one that is easy to type. l.naming must be held.
func (l *Lobby) freeName(def *game.Def, want string) (string, error) {
	const letters = "bcdfghjkmnpqrstvwxz" // They spell no word, and pass for no digit.
	for try := want; ; {
		if try != "" && !l.isNumbered(try) {
			if err := l.checkName(try); !errors.Is(err, errNameTaken) {
				return try, err
			}
		}
		if try = want + "-"; want == "" {
			try = def.ID + "-"
		}
		for range 5 {
			try += string(letters[rand.N(len(letters))])
		}
	}
}

// isNumbered reports whether a name is a game's and a number. launch gives such
// names to live rooms without reading the disk, so no sleeping match may have one.
func (l *Lobby) isNumbered(roomName string) bool {
	gameID, ok := strings.CutSuffix(strings.TrimRight(name.Fold(roomName), "0123456789"), "-")
	return ok && l.hasGame(gameID)
}

var errNameTaken = errors.New("join it, or choose another name")

// checkName refuses the name of a room that is open or asleep.
func (l *Lobby) checkName(roomName string) error {
	taken, err := l.env.Disk.RoomTaken(name.Fold(roomName))
	switch {
	case err != nil:
		return err
	case taken || l.named(roomName) != nil:
		return fmt.Errorf("there is already a room called %s: %w", roomName, errNameTaken)
	}
	return nil
}

// withRoom does something with the room of that name. If that is of a match over
// days, it is woken at meter's cost, and stays awake meanwhile.
func (l *Lobby) withRoom(meter *limit.Meter, typed string, do func(*room.Room) error) error {
	for {
		r, err := l.Find(typed)
		if errors.Is(err, errNoRoom) {
			r, err = l.wake(meter, typed, err)
		} else if err == nil && !r.Pin() {
			r = nil
		}
		if err != nil {
			return err
		}
		if r != nil {
			defer r.Unpin()
			return do(r)
		}
	}
}

// wake opens a pinned room around a sleeping match, or returns missing if there
// is none. It returns nothing if somebody else has just woken it.
func (l *Lobby) wake(meter *limit.Meter, typed string, missing error) (*room.Room, error) {
	l.waking.Lock()
	defer l.waking.Unlock()
	if l.named(typed) != nil {
		return nil, nil
	}
	m, err := l.load(typed)
	if errors.Is(err, store.ErrNotFound) {
		return nil, l.notStarted(typed, missing)
	} else if err != nil {
		return nil, err
	}
	chat, err := l.env.Disk.ChatIn(name.Fold(typed))
	if err != nil {
		return nil, err
	}
	r, err := room.Waking(m, chat, meter)
	if err != nil {
		return nil, err
	}
	return r, l.launch(r, 0)
}

// notStarted says so if the name is that of an offer, and otherwise returns missing.
func (l *Lobby) notStarted(typed string, missing error) error {
	if inv, err := l.invitation(typed); err == nil {
		return fmt.Errorf("the match in %s has not started: it is waiting for a second player", inv.Room)
	}
	return missing
}

var errSetAside = errors.New("cannot be read, so it is set aside: nobody wins or loses (the host has been told)")

// load returns a match over days as it is stored, or [store.ErrNotFound]. One
// that cannot go on is set aside.
func (l *Lobby) load(roomName string) (m *match.Match, err error) {
	j, err := l.env.Disk.JournalIn(name.Fold(roomName))
	if err == nil {
		def, notOffered := l.Game(j.Game)
		if notOffered != nil {
			return nil, notOffered
		}
		m, err = match.Resume(l.env.Disk, def, j)
	}
	if errors.Is(err, store.ErrBadJournal) || errors.Is(err, match.ErrUnplayable) {
		l.env.Log.Error(logSetAside, "journal", j.Token, "room", roomName, "err", err)
		l.setAside(j.Token)
		return nil, fmt.Errorf("the match in %s %w", roomName, errSetAside)
	}
	return m, err
}

// Matches returns an account's matches over days, of the games on offer.
func (l *Lobby) Matches(account int64) ([]store.OpenMatch, error) {
	all, err := l.env.Disk.OpenMatches(account)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(all, func(m store.OpenMatch) bool { return !l.hasGame(m.Game) }), nil
}

func (l *Lobby) hasGame(gameID string) bool {
	_, err := l.Game(gameID)
	return err == nil
}

// Position returns what the player sees of a match over days, without waking it,
// or of a live match in which they have a seat.
func (s Session) Position(roomName string) (update.Position, error) {
	if r, err := s.l.Find(roomName); err == nil && r.Pin() {
		defer r.Unpin()
		if !r.OverDays && !s.l.hasSeat(s.player.Who().ID, r) {
			return update.Position{}, fmt.Errorf("%s is not a match over days: to see a live one, watch it", r.Name)
		}
		return r.Position(s.player)
	}
	m, err := s.l.load(roomName)
	if errors.Is(err, store.ErrNotFound) {
		err = s.l.notStarted(roomName, fmt.Errorf("there is no match over days in %q: matches lists yours", roomName))
	}
	if err != nil {
		return update.Position{}, err
	}
	p := update.Position{Room: m.Venue().Room, Game: m.Game(), Seat: game.Watcher, Turn: m.Turn(), Deadline: m.Deadline()}
	for seat, e := range m.Entrants() {
		if p.Players = append(p.Players, e.Name); e.ID == s.player.Who().ID {
			p.Seat = seat
		}
	}
	err = think.Guard(func() error {
		m.Views(func(of game.Seat, v game.View, _ bool) {
			if of == p.Seat {
				p.View = v
			}
		})
		return nil
	})
	return p, err
}

// Awake runs do with a room kept open, so that its match can be read even once it ends.
func (s Session) Awake(roomName string, do func() error) error {
	return s.l.withRoom(s.player.Meter, roomName, func(*room.Room) error { return do() })
}

// Move makes a move in a match over days, from anywhere.
func (s Session) Move(roomName, text string) error {
	defer s.player.Act()()
	return s.l.withRoom(s.player.Meter, roomName, func(r *room.Room) error {
		if !r.OverDays && !s.l.hasSeat(s.player.Who().ID, r) {
			return fmt.Errorf("you have no seat in %s", r.Name)
		}
		return r.Do(s.player, text)
	})
}

// Forfeit gives up a match over days.
func (l *Lobby) Forfeit(sess *people.Session, roomName string) error {
	return l.withRoom(sess.Meter, roomName, func(r *room.Room) error {
		if !r.OverDays {
			return fmt.Errorf("%s is not a match over days: to give up a live one, leave it", r.Name)
		}
		return r.Forfeit(sess)
	})
}

// Renamed shows a player's new name wherever their matches and offers are on show.
func (l *Lobby) Renamed(who people.Identity) {
	matches, _ := l.Matches(who.Account) // A room that misses it has the name when it next wakes.
	for _, m := range matches {
		if r := l.named(m.Room); r != nil {
			r.Rename(who)
		}
	}
	offers, _ := l.Invitations(who.Account)
	l.showStored(offers...)
}

// Retire withdraws a player's offers, declines their challenges and forfeits
// their matches over days, so that their account can go.
func (l *Lobby) Retire(sess *people.Session) error {
	offers, err := l.Invitations(sess.Who().Account)
	if err != nil {
		return err
	}
	for _, inv := range offers {
		if err := l.end(inv, store.Item{}); err != nil && !errors.Is(err, errGone) {
			return err
		}
	}
	matches, err := l.Matches(sess.Who().Account)
	for _, m := range matches {
		err := l.Forfeit(sess, m.Room)
		if err != nil && !errors.Is(err, match.ErrOver) && !errors.Is(err, errNoRoom) && !errors.Is(err, errSetAside) {
			return err
		}
	}
	return err
}
