package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// Parameters of connections. A negative cache size is in KiB. The caches are
// small because the system already caches the file.
const (
	busyTimeout = "5000" // Milliseconds.
	always      = "_pragma=busy_timeout(" + busyTimeout + ")&_pragma=cache_size(-512)"
	writing     = "mode=rw&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(ON)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)" +
		"&_pragma=journal_size_limit(4194304)"
	queryOnly = "_pragma=query_only(ON)"
)

// leaveAsFound returns the parameters of a connection that leaves the files of the
// database at path as it found them. A read-only one would leave behind a log
// that it created, and any other would fold in a log that it found.
func leaveAsFound(path string) string {
	if _, err := os.Stat(path + "-wal"); err == nil {
		return "mode=ro"
	}
	return "mode=rw"
}

// connect opens a pool of at most size connections to an existing file.
func connect(path string, size int, parameters string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // C:/ needs a slash too.
		RawQuery: always + "&" + parameters,
	}
	connector, err := sqlite.NewConnector(uri.String())
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(preparing{connector})
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	if err := db.Ping(); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// transact runs f in a transaction, which it commits unless f fails.
func transact(db *sql.DB, f func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It is either needless or follows a more telling error.
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// write runs f in a transaction.
func (s *Store) write(what string, f func(*sql.Tx) error) error {
	if s.writer == nil {
		return s.failed(what, forWriting, errReadOnly)
	}
	posts := s.posts.Load()
	err := transact(s.writer, f)
	if s.posts.Load() != posts {
		s.posted.raise()
	}
	return s.failed(what, forWriting, err)
}

// exec is write for a single query.
func (s *Store) exec(what, query string, args ...any) error {
	return s.write(what, func(tx *sql.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	})
}

// read returns what f finds in one snapshot of the database.
func read[T any](s *Store, what string, f func(*sql.Tx) (T, error)) (T, error) {
	var found T
	err := transact(s.reader, func(tx *sql.Tx) (err error) {
		found, err = f(tx)
		return err
	})
	return found, s.failed(what, forReading, err)
}

// selectAll returns a value for each row of a query. The columns go where
// fields points.
func selectAll[T any](tx *sql.Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	var all []T
	err := selectWhile(tx, fields, func(v T) bool {
		all = append(all, v)
		return true
	}, query, args...)
	return all, err
}

// selectWhile gives take a value for each row of a query, until it returns false.
func selectWhile[T any](tx *sql.Tx, fields func(*T) []any, take func(T) bool, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var v T
		if err := rows.Scan(fields(&v)...); err != nil || !take(v) {
			return err
		}
	}
	return rows.Err()
}

// column is the fields of a query with one column.
func column[T any](v *T) []any { return []any{v} }

// selectOne returns the one column of a query's first row, or ErrNotFound.
func selectOne[T any](tx *sql.Tx, query string, args ...any) (T, error) {
	var v T
	err := tx.QueryRow(query, args...).Scan(&v)
	return v, notFound(err)
}

// notFound turns the lack of a row into ErrNotFound.
func notFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// changeOne runs a statement, and returns ErrNotFound if it changed no row.
func changeOne(tx *sql.Tx, query string, args ...any) error {
	result, err := tx.Exec(query, args...)
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return ErrNotFound
	}
	return err
}

// A jsonColumn moves the value that it points at to or from a column of JSON.
type jsonColumn[T any] struct{ v *T }

func asJSON[T any](v *T) jsonColumn[T] { return jsonColumn[T]{v} }

// Value implements [driver.Valuer].
func (c jsonColumn[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(c.v)
	return string(data), err
}

// Scan implements [sql.Scanner].
func (c jsonColumn[T]) Scan(src any) error {
	text, _ := src.(string) // Anything else fails as empty JSON.
	return json.Unmarshal([]byte(text), c.v)
}

// asTime scans Unix milliseconds into the time that it points at. NULL leaves
// the time as it is.
type asTime struct{ t *time.Time }

// Scan implements [sql.Scanner].
func (c asTime) Scan(src any) error {
	var ms sql.NullInt64
	err := ms.Scan(src)
	if ms.Valid {
		*c.t = time.UnixMilli(ms.Int64)
	}
	return err
}
