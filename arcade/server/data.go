package server

import (
	"errors"

	"ssharcade/arcade/internal/store"
	"ssharcade/keys"
)

// ErrExists means that [Restore] would have overwritten an arcade.
var ErrExists = store.ErrExists

// Backup writes the database and the host key in the data folder dir to one
// file, which only its owner can read. A server may be running there. The
// backup is checked first, and replaces only an older one of the same arcade.
//
// It keeps the last few backups in all: the one before the newest as file.1, and
// so on. Zero leaves any such files alone.
func Backup(dir, file string, keep int) error { return store.Backup(dir, file, keep) }

// Restore checks the whole of a backup, and then puts it in the data folder dir.
// It refuses while a server runs there and, unless overwrite is set, with
// [ErrExists] if dir holds an arcade. It returns the path of a copy of the arcade
// that it overwrote, if any.
func Restore(dir, file string, overwrite bool) (kept string, err error) {
	return store.Restore(dir, file, overwrite)
}

// Init makes a whole arcade of the data folder dir, which [Listen] refuses if it
// has lost its database or its host key, or has one from another arcade. It makes
// what is missing and deletes nothing. It returns the host key's fingerprint, and
// the path of a copy if it had to make one.
func Init(dir string) (fingerprint, kept string, err error) {
	db, err := store.Init(dir)
	if err != nil {
		return "", "", err
	}
	key, err := db.HostKey()
	if err := errors.Join(err, db.Close()); err != nil {
		return "", "", err
	}
	return keys.Fingerprint(key.PublicKey()), db.Kept(), nil
}

// IsOwnFile reports whether name, in a data folder, is one of the arcade's.
func IsOwnFile(name string) bool { return store.IsOwnFile(name) }
