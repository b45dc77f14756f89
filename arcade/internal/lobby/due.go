package lobby

import (
	"errors"
	"slices"
	"time"

	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// keepAgenda wakes each match over days when it is due, and ends offers that
// have expired, until the arcade closes. It is all that runs for them meanwhile.
func (l *Lobby) keepAgenda() {
	const batch, shortestRest = 100, 10 * time.Millisecond
	var games, last []string
	for _, def := range l.games {
		games = append(games, def.ID)
	}
	for open := true; ; {
		agenda, err := l.env.Disk.Agenda(games, batch)
		if err == nil && agenda.Pending() {
			err = l.env.Disk.Beat()
		}
		if !open { // That last beat is when the downtime begins.
			return
		}
		rest := store.BeatEvery
		if !agenda.Next.IsZero() {
			rest = min(rest, max(time.Until(agenda.Next), shortestRest))
		}
		// A match that is still due has met a failure, and must not be tried without rest.
		if err == nil && l.attend(agenda) == nil && (len(agenda.Offers) == batch || len(agenda.Rooms) == batch && !slices.Equal(agenda.Rooms, last)) {
			rest = 0
		}
		last = agenda.Rooms
		open = update.Sleep(l.env.Ctx, rest)
	}
}

// attend does what is due. A room that wakes late plays its own deadline.
func (l *Lobby) attend(agenda store.Agenda) error {
	for _, roomName := range agenda.Rooms {
		_ = l.visit(nil, roomName, func(r *room.Room) error { // It has just ended, or the host has been told.
			r.Settle()
			return nil
		})
	}
	for _, inv := range agenda.Offers {
		if err := l.expire(inv); err != nil && !errors.Is(err, errGone) {
			return err
		}
	}
	return nil
}
