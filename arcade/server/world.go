package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
)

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
	world, err := readWorld(db, def)
	if err != nil {
		return err
	}
	return world.export(w)
}

// Imported tells what became of the worlds in an import.
type Imported struct {
	// Kept has the paths of copies: of the database, if it had to be upgraded, and
	// of the world that was replaced, if there was one.
	Kept []string
	// Unknown names the file's players who have no account in this arcade. Their
	// works stand without an author.
	Unknown []string
}

// ImportWorld checks the whole of r, and then makes it the game's lasting world
// in the data folder dir. It refuses while a server runs there.
func ImportWorld(dir string, def *game.Def, r io.Reader) (done Imported, err error) {
	if def.Archive == nil {
		return done, errNoWorld(def)
	}
	records, err := def.Archive.Import(r)
	if err != nil {
		return done, err
	}
	db, err := store.Open(dir)
	if errors.Is(err, store.ErrInUse) {
		return done, fmt.Errorf("the data folder %s is %w: stop the server, import, and start it again", dir, store.ErrInUse)
	} else if err != nil {
		return done, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if kept := db.Kept(); kept != "" {
		done.Kept = append(done.Kept, kept)
	}
	old, err := readWorld(db, def)
	if err != nil {
		return done, err
	}

	find, taken := old.finder(db.PredatesProofs() && old.couldHaveWritten(records)), map[int64]bool{}
	records, err = reassign(def, records, func(p game.Player) game.Player {
		account, ok := find(p)
		if !ok || taken[account.Account] {
			done.Unknown = append(done.Unknown, cmp.Or(p.Name, p.ID))
			return game.Player{}
		}
		taken[account.Account] = true
		return game.Player{ID: store.PlayerID(account.Account), Name: account.Name}
	})
	if err != nil {
		return done, err
	}
	if len(old.records) > 0 {
		kept, err := db.KeepWorld(old.export)
		if err != nil {
			return done, err
		}
		done.Kept = append(done.Kept, kept)
	}
	return done, db.ReplaceWorld(def.ID, records, slices.Collect(maps.Keys(taken))...)
}

// A storedWorld is a game's world, with the arcade's accounts by player ID.
type storedWorld struct {
	def      *game.Def
	records  []game.Record
	accounts map[string]store.Credentials
}

func readWorld(db *store.Store, def *game.Def) (storedWorld, error) {
	w := storedWorld{def: def, accounts: map[string]store.Credentials{}}
	var err error
	if w.records, err = db.World(def.ID); err != nil {
		return w, err
	}
	accounts, err := db.Credentials() // Read second, so that none in the world is too new.
	for _, account := range accounts {
		w.accounts[store.PlayerID(account.Account)] = account
	}
	return w, err
}

// export writes the world with each player's proofs in place of their ID.
func (w storedWorld) export(out io.Writer) error {
	records, err := reassign(w.def, w.records, func(p game.Player) game.Player {
		return game.Player{ID: strings.Join(w.accounts[p.ID].Proofs, " "), Name: p.Name}
	})
	if err != nil {
		return err
	}
	return w.def.Archive.Export(out, records)
}

// couldHaveWritten reports whether a file may be this world at another time. It is
// not if it has players' works, and none of them stands here with the same author.
func (w storedWorld) couldHaveWritten(file []game.Record) bool {
	if w.def.Archive.Works == nil {
		return true
	}
	theirs, err := w.def.Archive.Works(file)
	if err != nil || len(theirs) == 0 {
		return err == nil
	}
	if len(w.records) == 0 {
		return false
	}
	ours, err := w.def.Archive.Works(w.records)
	if err != nil {
		return true // A damaged world cannot tell, and an import is its cure.
	}
	slices.Sort(ours)
	return slices.ContainsFunc(theirs, func(work string) bool {
		_, shared := slices.BinarySearch(ours, work)
		return shared
	})
}

// finder returns a function that finds the account of a player in a file, by any
// of their proofs. Files from before format 3 have none, so an arcade that could
// have written the file goes by the player's ID and name together.
func (w storedWorld) finder(ownFile bool) func(game.Player) (store.Credentials, bool) {
	byProof := map[string]store.Credentials{}
	for _, account := range w.accounts {
		for _, proof := range account.Proofs {
			byProof[proof] = account
		}
	}
	lastNames := map[string]string{}
	// A damaged world only has fewer names to offer, and an import is its cure.
	_, _ = reassign(w.def, w.records, func(p game.Player) game.Player {
		lastNames[p.ID] = p.Name
		return p
	})
	return func(p game.Player) (store.Credentials, bool) {
		for proof := range strings.FieldsSeq(p.ID) {
			if account, ok := byProof[proof]; ok {
				return account, true
			}
		}
		account, exists := w.accounts[p.ID]
		lastName, entered := lastNames[p.ID]
		return account, ownFile && exists && (strings.EqualFold(p.Name, account.Name) || entered && p.Name == lastName)
	}
}

func reassign(def *game.Def, records []game.Record, to func(game.Player) game.Player) ([]game.Record, error) {
	if def.Archive.Reassign == nil {
		return records, nil
	}
	return def.Archive.Reassign(records, to)
}

func errNoWorld(def *game.Def) error { return fmt.Errorf("%s has no lasting world", def.Title) }
