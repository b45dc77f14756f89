package store

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	sqlite3 "modernc.org/sqlite/lib"

	"ssharcade/keys"
)

// Backup writes the arcade in dir to one file: a ZIP archive of the host key and
// of the database as it stood at one instant. A server may be running in dir.
// An older backup of the same name is replaced only once the new one has passed
// the checks of [Restore].
func Backup(dir, file string) error { return BackupKeeping(dir, file, 0) }

// BackupKeeping is [Backup], but keeps the last few backups in all: the one before
// the newest as file.1, and so on. Zero leaves any such files alone.
func BackupKeeping(dir, file string, keep int) error {
	path, err := locate(dir)
	if err != nil {
		return err
	}
	keyPath := filepath.Join(dir, keys.HostFile)
	key, err := os.ReadFile(keyPath)
	if err == nil {
		err = checkHostKey(key)
	}
	if err != nil {
		return fmt.Errorf("cannot back up the host key %s: %w", keyPath, withoutPath(err))
	}
	if err := writeBackup(path, key, file, keep); hasCode(err, sqlite3.SQLITE_CORRUPT) {
		return fmt.Errorf("cannot back up %s: it is damaged (%w), so earlier backups are untouched: restore one", path, err)
	} else if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", file, withoutPath(err))
	}
	return nil
}

func writeBackup(path string, key []byte, file string, keep int) error {
	if err := checkDestination(filepath.Dir(path), file); err != nil {
		return err
	}
	// The work is done beside the destination: a rename cannot cross file
	// systems, and the system's temporary folder may be held in memory.
	work, err := os.MkdirTemp(filepath.Dir(file), ".arcade-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	contents, archive := filepath.Join(work, "contents"), filepath.Join(work, "archive")
	if err := os.Mkdir(contents, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(contents, keys.HostFile), key, 0o600); err != nil {
		return err
	}
	if err := snapshot(path, filepath.Join(contents, databaseFile)); err != nil {
		return err
	}
	err = createSynced(archive, func(w io.Writer) error {
		z := zip.NewWriter(w)
		return errors.Join(z.AddFS(os.DirFS(contents)), z.Close())
	})
	if err != nil {
		return err
	}
	if err := readBack(archive, contents); err != nil {
		return fmt.Errorf("the new backup failed its check, so earlier ones are untouched: %w", err)
	}
	if err := rotate(file, keep); err != nil {
		return err
	}
	if err := os.Rename(archive, file); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(file))
}

// readBack checks a backup as a restore would, in place of what work holds.
func readBack(file, work string) error {
	if err := errors.Join(os.RemoveAll(work), os.Mkdir(work, 0o700)); err != nil {
		return err
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return err
	}
	defer archive.Close()
	return unpack(archive, work)
}

// rotate makes room for a new backup at file, so that there are keep with it.
func rotate(file string, keep int) error {
	if keep == 0 {
		return nil
	}
	names := []string{file}
	for isFile(names[len(names)-1]) {
		names = append(names, fmt.Sprint(file, ".", len(names)))
	}
	for i := len(names) - 2; i >= 0; i-- {
		var err error
		if i+1 < keep {
			err = os.Rename(names[i], names[i+1])
		} else if i > 0 { // The new backup replaces the first in one step.
			err = os.Remove(names[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// checkDestination refuses to put a backup in place of a folder, a device or one
// of the arcade's own files.
func checkDestination(dir, file string) error {
	info, err := os.Stat(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is not an ordinary file: give the name of a file to create")
	}
	for _, name := range []string{databaseFile, databaseFile + "-wal", databaseFile + "-shm", lockFile, keys.HostFile} {
		if own, err := os.Stat(filepath.Join(dir, name)); err == nil && os.SameFile(info, own) {
			return errors.New("it is one of the arcade's own files")
		}
	}
	return nil
}

// snapshot copies the database at path to a new file, without its free pages
// and without holding up a writer.
func snapshot(path, to string) error {
	to, err := filepath.Abs(to) // SQLite would take "file:…" as a URI.
	if err != nil {
		return err
	}
	if err := os.WriteFile(to, nil, 0o600); err != nil {
		return err
	}
	db, err := connect(path, 1, visiting(path))
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec(`VACUUM INTO ?`, to)
	return err
}

// createSynced creates a private file and syncs what fill writes to it.
func createSynced(path string, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err = fill(f); err == nil {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// syncFolder makes the renames in dir outlast a power cut.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // It cannot sync a folder.
		return nil
	}
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Sync()
}
