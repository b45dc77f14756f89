package lobby

import (
	"errors"
	"slices"

	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

// Games returns those on offer, in the catalogue's order.
func (l *Lobby) Games() []*game.Def { return l.games }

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
