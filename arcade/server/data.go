package server

import (
	"errors"
	"fmt"
	"io"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

// ErrExists means that [Restore] would have overwritten an arcade.
var ErrExists = store.ErrExists

// Backup writes the database and the host key in the data folder dir to one
// file, which only its owner can read. A server may be running there. The
// backup is checked before it replaces an older one.
func Backup(dir, file string) error { return store.Backup(dir, file) }

// BackupKeeping is [Backup], but keeps the last few backups in all: the one before
// the newest as file.1, and so on. Zero leaves any such files alone.
func BackupKeeping(dir, file string, keep int) error { return store.BackupKeeping(dir, file, keep) }

// Restore checks the whole of a backup, and then puts it in the data folder dir.
// It refuses while a server runs there and, unless overwrite is set, with
// [ErrExists] if dir holds an arcade.
func Restore(dir, file string, overwrite bool) error { return store.Restore(dir, file, overwrite) }

// ExportWorld writes a game's lasting world, as stored in the data folder dir,
// to w. A server may be running there. If dir holds no arcade, nothing is
// written and the error wraps [io/fs.ErrNotExist].
func ExportWorld(dir string, def *game.Def, w io.Writer) error {
	if def.Archive == nil {
		return errNoWorld(def)
	}
	db, err := store.OpenReadOnly(dir)
	if err != nil {
		return err
	}
	defer db.Close()
	records, err := db.World(def.ID)
	if err != nil {
		return err
	}
	return def.Archive.Export(w, records)
}

// ImportWorld checks the whole of r, and then makes it the game's lasting world
// in the data folder dir. It refuses while a server runs there.
func ImportWorld(dir string, def *game.Def, r io.Reader) error {
	if def.Archive == nil {
		return errNoWorld(def)
	}
	records, err := def.Archive.Import(r)
	if err != nil {
		return err
	}
	db, err := store.Open(dir)
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("the data folder %s is %w: stop the server, import, and start it again", dir, store.ErrInUse)
	} else if err != nil {
		return err
	}
	return errors.Join(db.ReplaceWorld(def.ID, records), db.Close())
}

func errNoWorld(def *game.Def) error { return fmt.Errorf("%s has no lasting world", def.Title) }
