package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"

	"ssharcade/keys"
)

// An identity ties a database to its folder, its host key and its backups.
type identity struct {
	// id is random. An arcade from before format 3 goes by the fingerprint of the
	// host key that it had then, which its backups from that time hold too.
	id string
	// hostKey is a fingerprint, or empty if the arcade has never served.
	hostKey string
}

const (
	// fingerprintPrefix begins the id of every arcade from before format 3.
	fingerprintPrefix = "SHA256:"
	// unknownKey stands for the host key of such an arcade that has lost it.
	unknownKey = "unknown"
)

// identify reads the identity of a database, beside which lies the host key with
// the given fingerprint, if any.
func identify(db *sql.DB, hostKey string) (who identity, err error) {
	var recorded, served bool
	err = db.QueryRow(`SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'identity')`).Scan(&recorded)
	if err == nil && recorded {
		if err = db.QueryRow(`SELECT id, host_key FROM identity`).Scan(&who.id, &who.hostKey); !errors.Is(err, sql.ErrNoRows) {
			return who, err
		}
	} else if err != nil {
		return who, err
	}
	if hostKey != "" {
		return identity{hostKey, hostKey}, nil
	}
	err = db.QueryRow(`SELECT EXISTS (SELECT 1 FROM accounts) OR EXISTS (SELECT 1 FROM matches)`).Scan(&served)
	if served {
		who.hostKey = unknownKey
	}
	return who, err
}

// fingerprintIn returns that of the host key in a data folder or a backup, or ""
// if there is none.
func fingerprintIn(files fs.FS) (string, error) {
	data, err := fs.ReadFile(files, keys.HostFile)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("cannot be read: %w", withoutPath(err))
	}
	key, err := keys.ParseHost(data)
	if err != nil {
		return "", err
	}
	return keys.Fingerprint(key.PublicKey()), nil
}

// A folder is what a data folder holds.
type folder struct {
	dir string
	// version is the database's format, or 0 if it is missing or empty.
	version  int
	database identity
	private  bool
	// hostKey is the fingerprint of the host key, and id is what idFile holds.
	// Each is empty if its file is missing.
	hostKey, id string
}

// survey looks at a data folder, and changes nothing.
func survey(dir string) (f folder, err error) {
	f.dir = dir
	if f.hostKey, err = fingerprintIn(os.DirFS(filepath.Clean(dir))); err != nil {
		return f, fmt.Errorf("the host key %s %w", f.path(keys.HostFile), err)
	}
	id, err := os.ReadFile(f.path(idFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	f.id = strings.TrimSpace(string(id))
	if err := f.surveyDatabase(); err != nil {
		return f, fmt.Errorf("cannot open %s: %w", f.path(databaseFile), withoutPath(err))
	}
	return f, nil
}

func (f *folder) surveyDatabase() error {
	path := f.path(databaseFile)
	// SQLite takes one byte for none, and would delete an empty database's log.
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() <= 1 {
		return nil
	}
	version, err := inspect(path)
	if err != nil || version == 0 {
		return err
	}
	db, err := connect(path, 1, leaveAsFound(path))
	if err != nil {
		return err
	}
	defer db.Close()
	f.version = version
	if f.database, err = identify(db, f.hostKey); err != nil || version < privacyFormat {
		return err
	}
	return db.QueryRow(`SELECT private FROM privacy`).Scan(&f.private)
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

// checkWhole refuses a folder that has lost a part, or has parts of two arcades.
// A host key alone is one that was brought along, unless the folder has been
// used: before format 3, only its lock file showed that.
func (f folder) checkWhole(used bool) error {
	var fault, otherwise string
	switch {
	case f.version == 0 && (f.id != "" || used && f.hostKey != "" || hasContent(f.path(databaseFile+"-wal"))):
		fault, otherwise = databaseFile+" is missing or empty, although an arcade has run here", "start a new arcade with no players"
	case f.version == 0:
		return nil
	case f.hostKey == "" && f.database.hostKey != "":
		fault, otherwise = "the host key "+keys.HostFile+" is missing", "make a new key, of which ssh will warn every returning player"
	case f.id != "" && f.id != f.database.id:
		fault, otherwise = databaseFile+" belongs to another arcade than the one that has run here", "use it all the same"
	case f.database.hostKey != "" && f.database.hostKey != f.hostKey:
		fault, otherwise = keys.HostFile+" is not the host key that goes with "+databaseFile, "use it, though ssh will warn every returning player"
	default:
		return nil
	}
	return fmt.Errorf(`in the data folder %s, %s: put the right file back, restore a backup with "arcade restore --force FILE", or run "arcade init" to %s`,
		f.dir, fault, otherwise)
}

// CheckFolder says why [Open] would refuse what dir holds. It changes nothing, and
// works while an arcade runs there.
func CheckFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is not a folder", dir)
	}
	f, err := survey(dir)
	if err != nil {
		return err
	}
	return f.checkWhole(exists(f.path(lockFile)))
}

// accepted returns the identity that the arcade has if its folder is taken as it is.
func (f folder) accepted() identity {
	id := rand.Text()
	if f.database.hostKey == unknownKey {
		id = fingerprintPrefix + id
	}
	return identity{cmp.Or(f.database.id, id), f.hostKey}
}

func (who identity) save(tx *sql.Tx) error {
	if _, err := tx.Exec(`DELETE FROM identity`); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO identity VALUES (?, ?)`, who.id, who.hostKey)
	return err
}

// markFolder notes in dir which arcade it holds, whole or not at all.
func markFolder(dir, id string) error {
	next := filepath.Join(dir, "."+idFile+"-"+rand.Text())
	defer os.Remove(next)
	err := createSynced(next, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, id)
		return err
	})
	if err != nil {
		return err
	}
	if err := os.Rename(next, filepath.Join(dir, idFile)); err != nil {
		return err
	}
	return syncFolder(dir)
}

// HostKey returns the arcade's host key, which it makes on first use.
func (s *Store) HostKey() (ssh.Signer, error) {
	key, err := keys.Host(s.dir)
	if err != nil {
		return nil, err
	}
	if s.hostKey, err = os.ReadFile(filepath.Join(s.dir, keys.HostFile)); err != nil {
		return nil, err
	}
	if who := (identity{s.identity.id, keys.Fingerprint(key.PublicKey())}); who != s.identity {
		if err := s.write("record the host key", who.save); err != nil {
			return nil, err
		}
	}
	return key, nil
}

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
