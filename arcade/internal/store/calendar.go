package store

import (
	"database/sql"
	"time"
)

// HeartbeatEvery is how often a running arcade must call [Store.Heartbeat] while jobs
// are [DueJobs.Pending]. A crash gives players at most this much more time than it took.
const HeartbeatEvery = 5 * time.Minute

// Heartbeat notes that the arcade is running. The time since the last heartbeat counts as
// downtime if the store was closed meanwhile, or if heartbeats were missed, as when
// the machine sleeps or its disk fails. Downtime puts off all that is due.
func (s *Store) Heartbeat() error {
	return s.write("note the time", func(tx *sql.Tx) error {
		_, err := s.heartbeat(tx)
		return err
	})
}

func (s *Store) heartbeat(tx *sql.Tx) (downtime int64, err error) {
	if downtime, err = s.downtime(tx); err == nil {
		_, err = tx.Exec(`UPDATE calendar SET downtime = ?, seen = ?`, downtime, time.Now().UnixMilli())
	}
	return downtime, err
}

// downtime returns the milliseconds to add to a stored due time.
func (s *Store) downtime(tx *sql.Tx) (int64, error) {
	return selectOne[int64](tx, `SELECT downtime + iif(seen < ?2 OR ?1 - seen > ?3, max(?1 - seen, 0), 0) FROM calendar`,
		time.Now().UnixMilli(), s.opened.UnixMilli(), (2 * HeartbeatEvery).Milliseconds())
}

// readDated is read for what needs the downtime.
func readDated[T any](s *Store, what string, f func(tx *sql.Tx, downtime int64) (T, error)) (T, error) {
	return read(s, what, func(tx *sql.Tx) (found T, err error) {
		downtime, err := s.downtime(tx)
		if err != nil {
			return found, err
		}
		return f(tx, downtime)
	})
}

// DueJobs are what is due.
type DueJobs struct {
	// Rooms names the matches over days that are due now, and Expired the invitations
	// whose time is up. Both are oldest first, and may be cut short.
	Rooms   []string
	Expired []Invitation
	// Next is when something is due after now, or zero.
	Next time.Time
	// trying is true while a try at a daily challenge is in progress.
	trying bool
}

// Pending reports whether anything is waiting that downtime must not count against.
func (a DueJobs) Pending() bool {
	return len(a.Rooms)+len(a.Expired) > 0 || !a.Next.IsZero() || a.trying
}

// DueJobs returns up to limit invitations that are due, and as many matches.
func (s *Store) DueJobs(limit int) (DueJobs, error) {
	return readDated(s, "read what is due", func(tx *sql.Tx, downtime int64) (a DueJobs, err error) {
		now := time.Now().UnixMilli() - downtime
		a.Rooms, err = selectAll(tx, column[string], `SELECT room FROM journals WHERE due <= ? AND set_aside IS NULL ORDER BY due LIMIT ?`, now, limit)
		if err != nil {
			return a, err
		}
		if a.Expired, err = selectInvitations(tx, downtime, `due <= ? ORDER BY due LIMIT ?`, now, limit); err != nil {
			return a, err
		}
		return a, tx.QueryRow(`
			SELECT min(due) + ?2, EXISTS (SELECT 1 FROM journals WHERE tag GLOB 'daily:*') FROM (
				SELECT min(due) AS due FROM journals WHERE due > ?1 AND set_aside IS NULL
				UNION ALL SELECT min(due) FROM offers WHERE due > ?1)`,
			now, downtime).Scan(asTime{&a.Next}, &a.trying)
	})
}
