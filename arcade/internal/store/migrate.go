package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// applicationID, "ARCD", marks a SQLite file as an arcade's.
const applicationID = 0x41524344

// migrations has a script for each format version, which makes it from the one
// before. A script that has been released never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

// latestFormat is the format version that this build writes.
var latestFormat = len(scripts(migrations))

var errNotArcade = errors.New("it is not an arcade's database: move it away, or restore a backup")

// scripts returns the names of the migrations in order.
func scripts(fsys fs.FS) []string {
	names, _ := fs.Glob(fsys, "migrations/*.sql") // Only a bad pattern fails.
	return names
}

// inspect returns the format version of the database at path, or 0 if it is
// empty, without changing it. It refuses a database that this build cannot use.
func inspect(path string) (int, error) {
	var id, version, objects int
	db, err := connect(path, 1, leaveAsFound(path))
	if err == nil {
		defer db.Close()
		err = db.QueryRow(`
			SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
			FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	}
	switch {
	case hasCode(err, sqlite3.SQLITE_NOTADB):
		return 0, errNotArcade
	case hasCode(err, sqlite3.SQLITE_CORRUPT):
		return 0, errors.New("it is damaged: restore a backup")
	case err != nil:
		return 0, err
	case id == 0 && version == 0 && objects == 0:
		return 0, nil
	case id != applicationID || version < 1:
		return 0, errNotArcade
	case version > latestFormat:
		return 0, fmt.Errorf("it is from a newer version of the arcade (format %d, and this version reads up to %d): upgrade the arcade", version, latestFormat)
	}
	return version, nil
}

// hasCode reports whether err is SQLite's, with the given primary result code.
func hasCode(err error, code int) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == code
}

// migrate brings a database from the given format version to the last in fsys,
// and applies effects. It is one transaction, so after a failure the previous
// release still runs.
func migrate(db *sql.DB, fsys fs.FS, version int, effects ...Effect) error {
	names := scripts(fsys)
	return transact(db, func(tx *sql.Tx) error {
		for _, name := range names[version:] {
			script, err := fs.ReadFile(fsys, name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return fmt.Errorf("apply %s: %w", name, err)
			}
		}
		if err := apply(tx, effects); err != nil {
			return err
		}
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(names)))
		return err
	})
}
