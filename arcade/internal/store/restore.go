package store

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"ssharcade/keys"
)

// ErrExists means that a restore would have overwritten an arcade.
var ErrExists = errors.New("there is already an arcade")

var errNotBackup = errors.New("it is not an arcade backup, or it has been cut short")

// backedUp names the files in a backup.
var backedUp = []string{keys.HostFile, databaseFile}

// Restore puts a backup's database and host key in dir, once it has checked all
// of both. It refuses with [ErrInUse] while a server runs there and, unless
// overwrite is set, with [ErrExists] if dir has a database or a host key. It
// returns the path of a copy of what it overwrote, if anything.
func Restore(dir, file string, overwrite bool) (kept string, err error) {
	err = withBackup(dir, file, func(work string) (err error) {
		kept, err = install(work, dir, overwrite)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, err)
	}
	return kept, nil
}

// withBackup unpacks and checks a backup, in a folder within dir that lasts while
// use runs.
func withBackup(dir, file string, use func(work string) error) error {
	archive, err := zip.OpenReader(file)
	if _, ofFile := errors.AsType[*fs.PathError](err); ofFile {
		return withoutPath(err)
	} else if err != nil {
		return errNotBackup
	}
	defer archive.Close()

	if err := makeFolder(dir); err != nil {
		return err
	}
	work, err := os.MkdirTemp(dir, ".arcade-restore-")
	if err != nil {
		return fmt.Errorf("cannot write to the data folder %s: %w", dir, withoutPath(err))
	}
	defer os.RemoveAll(work)
	if err := unpack(archive, work); err != nil {
		return err
	}
	return use(work)
}

// unpack extracts a backup's files into work and checks them.
func unpack(archive fs.FS, work string) error {
	for _, name := range backedUp {
		packed, err := archive.Open(name)
		if err != nil {
			return errNotBackup
		}
		// Reading to the end verifies the archive's checksum.
		err = createSynced(filepath.Join(work, name), func(w io.Writer) error {
			_, err := io.Copy(w, packed)
			return err
		})
		packed.Close()
		if _, ofFile := errors.AsType[*fs.PathError](err); ofFile {
			return err
		} else if err != nil {
			return fmt.Errorf("its %s is damaged: %w", name, err)
		}
	}

	key, err := os.ReadFile(filepath.Join(work, keys.HostFile))
	if err == nil {
		err = checkHostKey(key)
	}
	if err != nil {
		return fmt.Errorf("its host key: %w", err)
	}
	if err := checkDatabase(filepath.Join(work, databaseFile)); err != nil {
		return fmt.Errorf("its database: %w", err)
	}
	return nil
}

func checkHostKey(key []byte) error {
	if _, err := keys.ParseHost(key); err != nil {
		return fmt.Errorf("it %w", err)
	}
	return nil
}

func checkDatabase(path string) error {
	if version, err := inspect(path); err != nil {
		return err
	} else if version == 0 {
		return errors.New("it is empty")
	}
	db, err := connect(path, 1, leaveAsFound(path))
	if err != nil {
		return err
	}
	defer db.Close()
	if err := verify(context.Background(), db, "integrity_check"); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

// install makes the backup in work the arcade in dir.
func install(work, dir string, overwrite bool) (kept string, err error) {
	backup, err := survey(work)
	if err != nil {
		return "", err
	}
	occupied := func() bool {
		return !overwrite && slices.ContainsFunc(stored, func(name string) bool { return exists(filepath.Join(dir, name)) })
	}
	errOccupied := fmt.Errorf("%w in %s", ErrExists, dir)
	// A lock file beside a lone host key would look like a lost database.
	if !exists(filepath.Join(dir, lockFile)) && occupied() {
		return "", errOccupied
	}
	lock, err := lockFolder(dir)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if occupied() {
		return "", errOccupied
	}
	if kept, err = keepArcade(dir, "restore"); err != nil {
		return "", err
	}
	if err := moveIn(work, dir); err != nil {
		return "", err
	}
	return kept, markFolder(dir, backup.database.id)
}

func moveIn(work, dir string) error {
	// SQLite would apply the old database's log to the new one.
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Remove(filepath.Join(dir, databaseFile+suffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := syncFolder(dir); err != nil {
		return err
	}
	for _, name := range backedUp {
		if err := os.Rename(filepath.Join(work, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return syncFolder(dir)
}
