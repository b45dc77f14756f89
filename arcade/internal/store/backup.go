package store

import (
	"archive/zip"
	"cmp"
	"database/sql"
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
// It replaces only a backup of the same arcade, and only once the new one has
// passed the checks of [Restore].
//
// It keeps the last few backups in all: the one before the newest as file.1, and
// so on. Zero leaves any such files alone.
func Backup(dir, file string, keep int) error {
	if own := ownFileAt(dir, file); own != "" {
		return fmt.Errorf("cannot back up to %s: %s is one of the arcade's own files", file, own)
	}
	return writeBackupOf(dir, file, keep)
}

// ownFileAt returns the name of the file of dir's that path stands for, or "".
func ownFileAt(dir, path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	parent, _ := os.Stat(filepath.Dir(path)) // After a failure, SameFile is false.
	data, _ := os.Stat(dir)
	if name := filepath.Base(path); os.SameFile(parent, data) && IsOwnFile(name) {
		return name
	}
	return ""
}

func writeBackupOf(dir, file string, keep int) error {
	f, err := locate(dir)
	if err == nil {
		err = f.checkWhole(true)
	}
	if err != nil {
		return err
	}
	key, err := os.ReadFile(f.path(keys.HostFile))
	if err != nil {
		return fmt.Errorf("cannot back up the host key %s: %w", f.path(keys.HostFile), withoutPath(err))
	}
	db, err := connect(f.path(databaseFile), 1, leaveAsFound(f.path(databaseFile)))
	if err == nil {
		defer db.Close()
		err = writeBackup(db, f.database.id, key, file, keep)
	}
	if hasCode(err, sqlite3.SQLITE_CORRUPT) {
		return fmt.Errorf("cannot back up %s: it is damaged (%w), so earlier backups are untouched: restore one", f.path(databaseFile), err)
	} else if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", file, withoutPath(err))
	}
	return nil
}

func writeBackup(db *sql.DB, id string, key []byte, file string, keep int) error {
	if err := checkReplaceable(file, id); err != nil {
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
	if err := snapshot(db, filepath.Join(contents, databaseFile)); err != nil {
		return err
	}
	err = createSynced(archive, func(w io.Writer) error {
		z := zip.NewWriter(w)
		return errors.Join(z.SetComment(id), z.AddFS(os.DirFS(contents)), z.Close())
	})
	if err != nil {
		return err
	}
	if err := readBack(archive, contents); err != nil {
		return fmt.Errorf("the new backup failed its check, so earlier ones are untouched: %w", err)
	}
	if err := rotate(file, id, keep); err != nil {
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

// rotate makes room for a new backup at file, so that there are keep with it. It
// passes over any file that is not a backup of the arcade with the given id.
func rotate(file, id string, keep int) error {
	if keep == 0 || !hasContent(file) {
		return nil
	}
	names := []string{file}
	for n := 1; exists(names[len(names)-1]); n++ {
		name := fmt.Sprint(file, ".", n)
		if !exists(name) || hasContent(name) && checkReplaceable(name, id) == nil {
			names = append(names, name)
		}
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

// checkReplaceable refuses unless file is missing, empty, or a backup of the
// arcade with the given id.
func checkReplaceable(file, id string) error {
	switch info, err := os.Stat(file); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file: give the name of a file to create")
	case info.Size() == 0:
		return nil
	}
	const advice = "give another name, or move it away first"
	errOther := errors.New("it exists and is not an arcade backup: " + advice)
	archive, err := zip.OpenReader(file)
	if _, ofFile := errors.AsType[*fs.PathError](err); ofFile {
		return err
	} else if err != nil {
		return errOther
	}
	defer archive.Close()
	hostKey, _ := fingerprintIn(archive) // A failure leaves it empty.
	if _, err := fs.Stat(archive, databaseFile); err != nil || hostKey == "" {
		return errOther
	}
	if cmp.Or(archive.Comment, hostKey) != id {
		return errors.New("it is a backup of another arcade, or from before this one was started afresh: " + advice)
	}
	return nil
}

// snapshot copies a database to a new file, without its free pages
// and without holding up a writer.
func snapshot(db *sql.DB, to string) error {
	to, err := filepath.Abs(to) // SQLite would take "file:…" as a URI.
	if err != nil {
		return err
	}
	if err := os.WriteFile(to, nil, 0o600); err != nil {
		return err
	}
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
