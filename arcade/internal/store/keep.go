package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"ssharcade/keys"
)

// keptPrefix begins the name of a copy of something that was then replaced. The
// arcade never changes or deletes one.
const keptPrefix = "before-"

// stored names the files that hold an arcade's data.
var stored = []string{keys.HostFile, databaseFile, databaseFile + "-wal"}

// IsOwnFile reports whether name, in a data folder, is one of the arcade's.
func IsOwnFile(name string) bool {
	return slices.Contains([]string{keys.HostFile, lockFile, idFile}, name) ||
		strings.HasPrefix(name, databaseFile) || keptName.MatchString(name)
}

var keptName = regexp.MustCompile(`^` + keptPrefix + `[a-z]+-\d{8}-\d{6}`)

// keptPath returns a free name in dir for a copy made before an action.
func keptPath(dir, action, extension string) string {
	base := filepath.Join(dir, keptPrefix+action+time.Now().UTC().Format("-20060102-150405"))
	path := base + extension
	for n := 2; exists(path); n++ {
		path = fmt.Sprint(base, "-", n, extension)
	}
	return path
}

// keepFile stores what fill writes under a new name in dir, and returns its path.
func keepFile(dir, action, extension string, fill func(io.Writer) error) (string, error) {
	path := keptPath(dir, action, extension)
	if err := createSynced(path, fill); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	return path, syncFolder(dir)
}

// keepArcade copies the arcade in a locked folder to a new file there, and returns
// its path, or "" if there is nothing to copy. The copy is a backup or, if the
// arcade is too damaged for one, an archive of its files as they are.
func keepArcade(dir, action string) (string, error) {
	if !slices.ContainsFunc(stored, func(name string) bool { return hasContent(filepath.Join(dir, name)) }) {
		return "", nil
	}
	if path := keptPath(dir, action, ".zip"); writeBackupOf(dir, path, 0) == nil {
		return path, nil
	}
	path, err := keepFile(dir, action, "-files.zip", func(w io.Writer) error {
		z := zip.NewWriter(w)
		for _, name := range stored {
			if err := addFile(z, filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return z.Close()
	})
	if err != nil {
		return "", fmt.Errorf("cannot keep a copy of the arcade in %s first, so nothing is changed: %w", dir, withoutPath(err))
	}
	return path, nil
}

// addFile puts a file in a folder of the archive, where a restore does not look:
// that would take the database without its log.
func addFile(z *zip.Writer, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	w, err := z.Create("files/" + filepath.Base(path))
	if err == nil {
		_, err = io.Copy(w, f)
	}
	return err
}

// KeepWorld stores the world file that export writes in the data folder, before
// an import, and returns its path. If export fails, it keeps the whole arcade.
func (s *Store) KeepWorld(export func(io.Writer) error) (string, error) {
	if path, err := keepFile(s.dir, "import", ".world", export); err == nil {
		return path, nil
	}
	return keepArcade(s.dir, "import")
}

// checkInPlace fails if the files of a serving arcade have been deleted or
// replaced, so that this process may hold the only copy.
func (s *Store) checkInPlace() error {
	if s.hostKey == nil {
		return nil
	}
	if now, err := os.Stat(filepath.Join(s.dir, databaseFile)); errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, s.file) {
		return fmt.Errorf("%s has gone from %s", databaseFile, s.dir)
	}
	if now, err := os.ReadFile(filepath.Join(s.dir, keys.HostFile)); errors.Is(err, fs.ErrNotExist) || err == nil && !bytes.Equal(now, s.hostKey) {
		return fmt.Errorf("%s has gone from %s", keys.HostFile, s.dir)
	}
	return nil
}

// rescue makes a backup if the files are no longer in place.
func (s *Store) rescue() error {
	gone := s.checkInPlace()
	if gone == nil {
		return nil
	}
	path := keptPath(s.dir, "stop", ".zip")
	err := makeFolder(s.dir)
	if err == nil {
		// Only the writer is sure to have the old file open.
		err = writeBackup(s.writer, s.identity.id, s.hostKey, path, 0)
	}
	if err != nil {
		return fmt.Errorf("%w, and cannot be saved: %w", gone, err)
	}
	s.kept = path
	return nil
}

// Kept returns the path of the copy that was made by Open, before an upgrade, or
// later by Close. It is empty if neither made one.
func (s *Store) Kept() string { return s.kept }
