package update

import (
	"time"

	"ssharcade/games/game"
)

// A Position is a match as one player sees it at one moment, from outside its room.
type Position struct {
	Room string
	Game *game.Def
	// Players has the names by seat.
	Players []string
	// Seat is game.Watcher for someone who does not play in it.
	Seat game.Seat
	View game.View
	// Turn lists the seats whose move the match waits for.
	Turn []game.Seat
	// Deadline is zero except in a match over days that goes on.
	Deadline time.Time
	// Result is set once the match is over.
	Result *Result
}
