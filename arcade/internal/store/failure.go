package store

import (
	"errors"
	"fmt"
	"slices"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// A refusal is an error that a caller expects, such as [ErrNotFound]. Every
// other error of a read or write is a [Failure].
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func newRefusal(text string) error { return refusal{errors.New(text)} }

// A Failure is a read or write that went wrong, worded for the host.
type Failure struct {
	Doing string
	Write bool
	Err   error
}

// The values of Failure.Write.
const forReading, forWriting = false, true

func (f *Failure) Error() string { return fmt.Sprintf("%s: %v", f.Doing, f.Err) }

// Unwrap returns the cause.
func (f *Failure) Unwrap() error { return f.Err }

// Temporary reports whether the fault is the disk's, so that trying again may help.
func (f *Failure) Temporary() bool { return isTemporary(f.Err) }

func isTemporary(err error) bool {
	e, ofDatabase := errors.AsType[*sqlite.Error](err)
	return ofDatabase && !slices.Contains([]int{
		sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_CONSTRAINT_CHECK,
		sqlite3.SQLITE_CONSTRAINT_DATATYPE, sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY, sqlite3.SQLITE_CONSTRAINT_NOTNULL,
		sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE,
	}, e.Code())
}

// OnFailure passes every later failure to handle. The method that failed returns
// what handle does.
func (s *Store) OnFailure(handle func(*Failure) error) { s.onFailure.Store(&handle) }

// failed classifies the error of every read and write.
func (s *Store) failed(doing string, write bool, err error) error {
	if _, refused := errors.AsType[refusal](err); refused || err == nil {
		return err
	}
	f := &Failure{doing, write, err}
	if hasCode(err, sqlite3.SQLITE_CORRUPT) || hasCode(err, sqlite3.SQLITE_NOTADB) {
		s.NoteDamage(err)
	}
	if write && f.Temporary() {
		s.failure.Store(f)
	}
	if handle := s.onFailure.Load(); handle != nil {
		return (*handle)(f)
	}
	return f
}
