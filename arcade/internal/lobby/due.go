package lobby

import (
	"errors"
	"slices"
	"time"

	"ssharcade/arcade/internal/room"
	"ssharcade/arcade/internal/store"
	"ssharcade/arcade/internal/update"
)

// runDueJobs wakes each match over days when it is due, and ends invitations that
// have expired, until the arcade closes. It is all that runs for them meanwhile.
func (l *Lobby) runDueJobs() {
	const batch, shortestPause = 100, 10 * time.Millisecond
	var last []string
	for open := true; ; {
		due, err := l.env.Disk.DueJobs(batch)
		if err == nil && due.Pending() {
			err = l.env.Disk.Heartbeat()
		}
		if !open { // That last heartbeat is when the downtime begins.
			return
		}
		pause := store.HeartbeatEvery
		if !due.Next.IsZero() {
			pause = min(pause, max(time.Until(due.Next), shortestPause))
		}
		// A match that is still due has met a failure, and must not be tried again at once.
		if err == nil && l.runJobs(due) == nil && (len(due.Expired) == batch || len(due.Rooms) == batch && !slices.Equal(due.Rooms, last)) {
			pause = 0
		}
		last = due.Rooms
		open = update.Sleep(l.env.Ctx, pause)
	}
}

// runJobs does what is due. A room that wakes late plays its own deadline.
func (l *Lobby) runJobs(due store.DueJobs) error {
	for _, roomName := range due.Rooms {
		_ = l.withRoom(nil, roomName, func(r *room.Room) error { // It has just ended, or the host has been told.
			r.Settle()
			return nil
		})
	}
	for _, inv := range due.Expired {
		if err := l.expire(inv); err != nil && !errors.Is(err, errGone) {
			return err
		}
	}
	return nil
}
