package lobby

import (
	"errors"
	"fmt"
	"slices"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/update"
)

// SeatOf returns the room where a player has the strongest claim, and of those
// the latest. It is nil if they have none.
func (l *Lobby) SeatOf(player string) (*room.Room, room.Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	best := l.bestSeat(player)
	return best.room, best.claim
}

func (l *Lobby) bestSeat(player string) (best seat) {
	for _, s := range l.seats[player] {
		if s.claim >= best.claim {
			best = s
		}
	}
	return best
}

func (l *Lobby) hasSeat(player string, r *room.Room) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.seats[player], func(s seat) bool { return s.room == r })
}

// Expects reports whether a match in a kind of contest has begun and waits for a player.
func (l *Lobby) Expects(player, contest string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.seats[player], func(s seat) bool { return s.claim == room.Expected && s.room.Contest == contest })
}

// numbered returns the open room with the given number, or nil.
func (l *Lobby) numbered(number uint64) *room.Room {
	if r, ok := l.byNumber.Load(number); ok {
		return r.(*room.Room)
	}
	return nil
}

// RoomOf returns the room that a session's commands are for, or nil.
func (l *Lobby) RoomOf(sess *people.Session) *room.Room {
	if sess.OneShot {
		r, _ := l.SeatOf(sess.Who().ID)
		return r
	}
	return l.numbered(sess.Room())
}

// Find returns the open room of that name. A lasting world has its game's.
func (l *Lobby) Find(typed string) (*room.Room, error) {
	if def, err := l.Game(name.Fold(typed)); err == nil && def.Lasting {
		return l.world(def)
	}
	if r := l.named(typed); r != nil {
		return r, nil
	}
	return nil, fmt.Errorf("%w %q: it may have closed", errNoRoom, typed)
}

var errNoRoom = errors.New("there is no room called")

// FreeName returns a name for a room: the one wanted, unless that is in use.
func (l *Lobby) FreeName(wanted string) string {
	if l.checkName(wanted) != nil {
		return name.Unguessable(wanted)
	}
	return wanted
}

func (l *Lobby) named(typed string) *room.Room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byName[name.Fold(typed)]
}

// IsNoRoom reports whether err refuses a name that no room has.
func IsNoRoom(err error) bool { return errors.Is(err, errNoRoom) }

// Glimpse returns what a watcher of a public room sees now, or else the zero Frame.
// It does not wait for the room, which never learns of it.
func (sess Session) Glimpse(roomName string) update.Frame {
	if r := sess.l.named(roomName); r != nil {
		return r.Glimpse()
	}
	return update.Frame{}
}

// IsPlaying reports whether a player has a seat in a live match of a game that is not over.
func (l *Lobby) IsPlaying(player, gameID string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.seats[player], func(s seat) bool {
		return s.claim != room.Gone && s.room.Game.ID == gameID && l.summaries[s.room].Phase == update.Playing
	})
}
