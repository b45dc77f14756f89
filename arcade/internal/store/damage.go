package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"ssharcade/keys"
)

var errEmptied = errors.New("it is empty, although an arcade has run here: restore a backup with --force, or delete it to start a new arcade")

// checkEmptied refuses a database that has lost its contents. A first start that
// was cut short may also leave an empty one, but it leaves no host key. This must
// come before SQLite sees the file, since that deletes an empty database's log.
func checkEmptied(path string) error {
	info, err := os.Stat(path)
	_, noKey := os.Stat(filepath.Join(filepath.Dir(path), keys.HostFile))
	if err == nil && noKey == nil && info.Size() <= 1 { // SQLite takes one byte for none.
		return errEmptied
	}
	return nil
}

// Check reads the whole database, and returns what [Store.Damage] then does.
func (s *Store) Check(ctx context.Context) error {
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

// watch returns err, and notes it if it tells of damage.
func (s *Store) watch(err error) error {
	if hasCode(err, sqlite3.SQLITE_CORRUPT) || hasCode(err, sqlite3.SQLITE_NOTADB) {
		s.NoteDamage(err)
	}
	return err
}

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

// Lost reports whether dir has a host key but no database, as when that has been
// deleted. Opening it would start a new arcade.
func Lost(dir string) bool {
	_, noDatabase := os.Stat(filepath.Join(dir, databaseFile))
	_, noKey := os.Stat(filepath.Join(dir, keys.HostFile))
	return errors.Is(noDatabase, os.ErrNotExist) && noKey == nil
}
