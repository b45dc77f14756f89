// Package store keeps all that an arcade remembers, in one SQLite database:
// accounts, inboxes, results, ratings, replays, the journals of matches in
// progress, tournaments, daily challenges, lasting worlds and sanctions.
// docs/programmers/database.md lists its tables.
//
// A method that returns no error has synced its change to the disk.
package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// The store's files in the data folder.
const (
	databaseFile = "arcade.db"
	lockFile     = "arcade.lock"
	// idFile shows that the folder had a database, if that is deleted by mistake.
	idFile = "identity"
)

// readers is how many reads can run at once.
const readers = 4

var (
	// ErrInUse means that another process has the data folder open for writing.
	ErrInUse = errors.New("in use by a running arcade")
	// ErrNotFound means that the account, key or match asked for is not stored.
	ErrNotFound = newRefusal("the arcade has no record of that")

	errReadOnly = errors.New("the database is open for reading only")
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	// Writes queue for one connection. Reads have their own, and so never wait
	// for a sync.
	writer, reader *sql.DB
	lock           *flock.Flock
	dir            string
	identity       identity // As it was when the store was opened.
	kept           string
	originSecret   []byte
	// file and hostKey are what the folder should still hold while the store is open.
	file    os.FileInfo
	hostKey []byte
	// failure is the error of the latest write to fail, until Ping finds that
	// writing works. Another write's success is no proof: it may need no room.
	failure   atomic.Pointer[Failure]
	onFailure atomic.Pointer[func(*Failure) error]
	damage    atomic.Pointer[error]
	opened    time.Time
	results   signal
	// posts counts the items put in inboxes, and posted is raised once they are stored.
	posts  atomic.Uint64
	posted signal
}

// Open opens the arcade in dir, creating it or upgrading its format as needed. It
// refuses a folder that has lost its database or its host key, or that holds
// parts of two arcades. Until Close, any other Open of dir fails with [ErrInUse].
func Open(dir string) (*Store, error) { return openFolder(dir, folder.checkWhole) }

// Init is [Open], but takes the folder as it is: it makes a missing database, and
// accepts any host key or none.
func Init(dir string) (*Store, error) {
	return openFolder(dir, func(folder, bool) error { return nil })
}

func openFolder(dir string, check func(f folder, used bool) error) (*Store, error) {
	used := exists(filepath.Join(dir, lockFile))
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{lock: lock, dir: dir, opened: time.Now()}
	f, err := survey(dir)
	if err == nil {
		err = check(f, used)
	}
	if err == nil {
		err = s.open(f)
	}
	if err != nil {
		s.Close()
		if !used { // Or else the next start would report a lost database.
			os.Remove(lock.Path())
		}
		return nil, err
	}
	return s, nil
}

func (s *Store) open(f folder) (err error) {
	path := f.path(databaseFile)
	switch {
	case f.version == 0 && hasContent(path+"-wal"):
		s.kept, err = keepArcade(f.dir, "init")
	case f.version != 0 && f.version < latestFormat:
		s.kept, err = keepArcade(f.dir, "upgrade")
	}
	if err != nil {
		return err
	}
	s.identity = f.accepted()
	if err := s.connect(path, f); err != nil {
		return fmt.Errorf("cannot open %s: %w", path, withoutPath(err))
	}
	if f.id == s.identity.id {
		return nil
	}
	return markFolder(f.dir, s.identity.id)
}

func (s *Store) connect(path string, f folder) error {
	// SQLite would let everyone read a file of its own making. It gives its
	// other files the mode of this one.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	s.file, err = file.Stat()
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if s.writer, err = connect(path, 1, writing); err != nil {
		return err
	}
	if f.version < latestFormat || s.identity != f.database {
		if err := migrate(s.writer, migrations, f.version, s.identity.save); err != nil {
			// Nothing has changed, and a service that keeps trying would fill the disk.
			if f.version != 0 && s.kept != "" {
				os.Remove(s.kept)
			}
			return err
		}
	}
	if s.reader, err = connect(path, readers, "mode=rw&"+queryOnly); err != nil {
		return err
	}
	s.finishDeletions()
	return s.readOriginSecret()
}

// OpenReadOnly opens the arcade in dir for reading, whether or not a server is
// running there. If there is none, the error wraps [fs.ErrNotExist].
//
// It does not upgrade an older format, of which only [Store.World] and
// [Store.Credentials] are sure to be readable.
func OpenReadOnly(dir string) (*Store, error) {
	f, err := locate(dir)
	if err != nil {
		return nil, err
	}
	path := f.path(databaseFile)
	reader, err := connect(path, readers, leaveAsFound(path)+"&"+queryOnly)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return &Store{reader: reader, dir: dir, identity: f.database}, nil
}

// Close closes the database and releases the data folder. If the database or the
// host key has gone from there meanwhile, it leaves a backup, which
// [Store.Kept] names.
func (s *Store) Close() error {
	errs := []error{s.rescue()}
	// The writer goes last, and folds the write-ahead log into the database.
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	if s.lock != nil {
		errs = append(errs, s.lock.Unlock())
	}
	return errors.Join(errs...)
}

// Ping returns the error of the latest write to fail, if a trial write fails
// too. It costs nothing while all is well.
func (s *Store) Ping() error {
	failure := s.failure.Load()
	if failure == nil {
		return nil
	}
	// The probe needs new pages: a change in place can succeed on a full disk.
	err := transact(s.writer, func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO probe VALUES (zeroblob(32768)); DELETE FROM probe`)
		return err
	})
	if err != nil {
		return failure
	}
	s.failure.CompareAndSwap(failure, nil)
	return nil
}

// lockFolder creates dir if need be, and takes its lock. The system releases
// the lock when the process ends, however it ends.
func lockFolder(dir string) (*flock.Flock, error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot write to the data folder %s: %w", dir, withoutPath(err))
	case !locked:
		return nil, fmt.Errorf("the data folder %s is %w: stop that one first, or use another folder", dir, ErrInUse)
	}
	return lock, nil
}

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("cannot create the data folder %s: %w", dir, withoutPath(err))
	}
	return nil
}

// locate surveys a folder that must hold a database.
func locate(dir string) (folder, error) {
	f, err := survey(dir)
	if err == nil && f.version == 0 {
		err = cmp.Or(f.checkWhole(exists(f.path(lockFile))), fmt.Errorf("there is no arcade in %s: %w", dir, fs.ErrNotExist))
	}
	return f, err
}

// withoutPath returns the cause of a file error, for a message that names the
// file in its own words.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
