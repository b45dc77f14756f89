package store

import (
	"context"
	"database/sql"
	"fmt"

	sqlite3 "modernc.org/sqlite/lib"
)

// Check reads the whole database, and then returns [Store.Damage].
func (s *Store) Check(ctx context.Context) error {
	if err := s.checkInPlace(); err != nil {
		s.NoteDamage(fmt.Errorf("%w: stop the arcade, which then saves a backup", err))
	}
	if err := verify(ctx, s.reader, "quick_check"); err != nil && ctx.Err() == nil && !hasCode(err, sqlite3.SQLITE_BUSY) {
		s.NoteDamage(err)
	}
	return s.Damage()
}

// Damage returns the first damage that any read, write or check has met since
// the store was opened, or nil.
func (s *Store) Damage() error {
	if damage := s.damage.Load(); damage != nil {
		return *damage
	}
	return nil
}

// NoteDamage records that something stored cannot be used.
func (s *Store) NoteDamage(err error) { s.damage.CompareAndSwap(nil, &err) }

// verify runs one of SQLite's two checks, and returns the first fault.
func verify(ctx context.Context, db *sql.DB, check string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA `+check+`(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%q", verdict)
	}
	return nil
}
