package store

import (
	"database/sql"
	"time"
)

// Public news is kept for NewsLife. Past MaxNews items about tournaments, the
// oldest go, and those of a champion last.
const (
	NewsLife = 48 * time.Hour
	MaxNews  = 200
)

// News is a public event: a Tournament has opened, it has Winners, or a Day has ended.
type News struct {
	ID         int64
	At         time.Time
	Tournament int64
	// Winners holds indexes of entries.
	Winners []int
	Day     string
}

// Publishing notes that a tournament has opened or, given any, has winners. It
// does nothing for a private one.
func Publishing(tournament int64, winners []int) Effect {
	return statement(`
		INSERT INTO news (at, tournament, winners) SELECT ?1, id, ?3 FROM tournaments WHERE id = ?2 AND NOT private;
		DELETE FROM news WHERE id IN (
			SELECT id FROM news WHERE day IS NULL ORDER BY sent, winners = 'null', id DESC LIMIT -1 OFFSET ?4)`,
		time.Now().UnixMilli(), tournament, asJSON(&winners), MaxNews)
}

// PublishDay notes that a day has ended, unless that is known.
func (s *Store) PublishDay(day string) error {
	return s.exec("store the day's news", `
		INSERT OR IGNORE INTO news (at, day) VALUES (?1, ?2);
		DELETE FROM news WHERE day < date(?2, '-7 days')`, time.Now().UnixMilli(), day)
}

// UnsentNews returns what is still news, oldest first.
func (s *Store) UnsentNews() ([]News, error) {
	fields := func(n *News) []any { return []any{&n.ID, asTime{&n.At}, &n.Tournament, asJSON(&n.Winners), &n.Day} }
	return read(s, "read the news", func(tx *sql.Tx) ([]News, error) {
		return selectAll(tx, fields, `
			SELECT id, at, coalesce(tournament, 0), winners, coalesce(day, '') FROM news WHERE NOT sent AND at > ? ORDER BY id`,
			time.Now().Add(-NewsLife).UnixMilli())
	})
}

// MarkNewsSent notes that all news up to an ID has been dealt with.
func (s *Store) MarkNewsSent(last int64) error {
	return s.exec("mark news as sent", `UPDATE news SET sent = 1 WHERE id <= ? AND NOT sent`, last)
}
