package lobby

import (
	"errors"

	"ssharcade/games/game"
)

// Games returns those on offer, in the catalogue's order.
func (l *Lobby) Games() []*game.Def { return l.games }

// IsNoRoom reports whether err refuses a name that no room has.
func IsNoRoom(err error) bool { return errors.Is(err, errNoRoom) }
