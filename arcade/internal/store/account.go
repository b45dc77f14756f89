package store

import (
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssharcade/arcade/internal/share"
	"ssharcade/arcade/internal/update"
)

// Refusals of changes to accounts.
var (
	ErrNameTaken = newRefusal("that name is taken")
	ErrKeyInUse  = newRefusal("that key belongs to another account")
	ErrLastKey   = newRefusal("that is the account's only key")
)

// An Account is a player who is known by one or more SSH keys.
type Account struct {
	// ID is never given to another account.
	ID   int64
	Name string
	// Keys are fingerprints, oldest first.
	Keys     []string
	Settings Settings
	Created  time.Time
	// Friends are the accounts that the player has named as friends.
	Friends []int64
}

// Favouring returns h as the account's own lists count it: a friend is of no address.
func (a Account) Favouring(h share.Holder) share.Holder {
	if slices.Contains(a.Friends, h.Account) {
		h.Origin = share.Favoured
	}
	return h
}

// PlayerID is the ID by which lasting worlds and lists of ignored players know
// an account.
func PlayerID(account int64) string { return "a" + strconv.FormatInt(account, 10) }

// Settings are a player's preferences.
type Settings struct {
	update.Settings
	Ignored []Ignored `json:"ignored,omitempty"`
}

// Ignores reports whether the player of that ID is among those ignored.
func (s Settings) Ignores(id string) bool {
	return slices.ContainsFunc(s.Ignored, func(x Ignored) bool { return x.ID == id })
}

// Ignored is someone whom a player does not want to hear from.
type Ignored struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

const (
	ownerOfKey  = `SELECT account FROM keys WHERE fingerprint = ?`
	ownerOfName = `SELECT id FROM accounts WHERE skeleton = ?`
)

// AccountByKey returns the account that a key belongs to, or [ErrNotFound].
func (s *Store) AccountByKey(fingerprint string) (Account, error) {
	return s.findAccount(ownerOfKey, fingerprint)
}

// AccountByName returns the account whose name has the given skeleton, or
// [ErrNotFound]. A skeleton is the form to which the caller folds all names
// that look alike.
func (s *Store) AccountByName(skeleton string) (Account, error) {
	return s.findAccount(ownerOfName, skeleton)
}

// Account returns the account with the given ID, or [ErrNotFound].
func (s *Store) Account(id int64) (Account, error) {
	return read(s, "look up an account", func(tx *sql.Tx) (Account, error) { return loadAccount(tx, id) })
}

// NameOf returns the name of an account, or [Deleted].
func (s *Store) NameOf(id int64) (string, error) {
	return read(s, "look up a name", func(tx *sql.Tx) (string, error) {
		return selectOne[string](tx, `SELECT coalesce((SELECT name FROM accounts WHERE id = ?), ?)`, id, Deleted)
	})
}

func (s *Store) findAccount(query, arg string) (Account, error) {
	return read(s, "look up an account", func(tx *sql.Tx) (Account, error) {
		id, err := selectOne[int64](tx, query, arg)
		if err != nil {
			return Account{}, err
		}
		return loadAccount(tx, id)
	})
}

func loadAccount(tx *sql.Tx, id int64) (Account, error) {
	a := Account{ID: id}
	err := tx.QueryRow(`SELECT name, settings, created FROM accounts WHERE id = ?`, id).
		Scan(&a.Name, asJSON(&a.Settings), asTime{&a.Created})
	if err != nil {
		return Account{}, notFound(err)
	}
	if a.Settings.Ignored, err = currentNames(tx, a.Settings.Ignored); err != nil {
		return Account{}, err
	}
	if a.Friends, err = selectAll(tx, column[int64], `SELECT friend FROM friends WHERE account = ?`, id); err != nil {
		return Account{}, err
	}
	a.Keys, err = keysOf(tx, id)
	return a, err
}

// currentNames returns a list with each account under its present name, and without
// those that are deleted.
func currentNames(tx *sql.Tx, stored []Ignored) (current []Ignored, err error) {
	for _, x := range stored {
		if id, _ := strconv.ParseInt(strings.TrimPrefix(x.ID, "a"), 10, 64); x.ID == PlayerID(id) {
			if x.Name, err = selectOne[string](tx, `SELECT name FROM accounts WHERE id = ?`, id); errors.Is(err, ErrNotFound) {
				continue
			} else if err != nil {
				return nil, err
			}
		}
		current = append(current, x)
	}
	return current, nil
}

func keysOf(tx *sql.Tx, id int64) ([]string, error) {
	return selectAll(tx, column[string], `SELECT fingerprint FROM keys WHERE account = ? ORDER BY id`, id)
}

// checkAccount returns ErrNotFound if there is no such account.
func checkAccount(tx *sql.Tx, id int64) error {
	_, err := selectOne[int64](tx, `SELECT id FROM accounts WHERE id = ?`, id)
	return err
}

// checkFree returns taken if query finds an owner other than the account id.
func checkFree(tx *sql.Tx, id int64, query, arg string, taken error) error {
	switch owner, err := selectOne[int64](tx, query, arg); {
	case errors.Is(err, ErrNotFound):
		return nil
	case err == nil && owner != id:
		return taken
	default:
		return err
	}
}

// CreateAccount gives a name to a key. It refuses with [ErrKeyInUse] or
// [ErrNameTaken].
func (s *Store) CreateAccount(name, skeleton, fingerprint string) (Account, error) {
	var a Account
	err := s.write("create an account", func(tx *sql.Tx) error {
		if err := checkFree(tx, 0, ownerOfKey, fingerprint, ErrKeyInUse); err != nil {
			return err
		}
		if err := checkFree(tx, 0, ownerOfName, skeleton, ErrNameTaken); err != nil {
			return err
		}
		id, err := selectOne[int64](tx, `INSERT INTO accounts (name, skeleton, created) VALUES (?, ?, ?) RETURNING id`,
			name, skeleton, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		if err := addKey(tx, id, fingerprint); err != nil {
			return err
		}
		a, err = loadAccount(tx, id)
		return err
	})
	if err != nil {
		return Account{}, err
	}
	return a, nil
}

func addKey(tx *sql.Tx, id int64, fingerprint string) error {
	return changeOne(tx, `INSERT INTO keys (fingerprint, account) SELECT ?, id FROM accounts WHERE id = ?`, fingerprint, id)
}

// Rename changes an account's name, in past matches too. It refuses with
// [ErrNameTaken].
func (s *Store) Rename(id int64, name, skeleton string) error {
	return s.write("rename an account", func(tx *sql.Tx) error {
		if err := checkFree(tx, id, ownerOfName, skeleton, ErrNameTaken); err != nil {
			return err
		}
		return changeOne(tx, `UPDATE accounts SET name = ?, skeleton = ? WHERE id = ?`, name, skeleton, id)
	})
}

// SaveSettings replaces an account's settings.
func (s *Store) SaveSettings(id int64, settings Settings) error {
	return s.write("save settings", func(tx *sql.Tx) error {
		return changeOne(tx, `UPDATE accounts SET settings = ? WHERE id = ?`, asJSON(&settings), id)
	})
}

// MarkSettled notes that an account has been in a lasting world, where it may
// own things, so that [Store.LinkKey] never takes it for unused.
func (s *Store) MarkSettled(id int64) error {
	return s.exec("mark an account as settled", `UPDATE accounts SET settled = 1 WHERE id = ? AND NOT settled`, id)
}

// LinkKey adds a key to an account.
//
// A second device has usually been given an account of its own on arriving. If
// that account has no other key, no score and no match, finished or journalled,
// and is not settled, it is deleted. Otherwise the key is refused with
// [ErrKeyInUse].
func (s *Store) LinkKey(id int64, fingerprint string) error {
	return s.write("link a key", func(tx *sql.Tx) error {
		switch owner, err := selectOne[int64](tx, ownerOfKey, fingerprint); {
		case errors.Is(err, ErrNotFound):
		case err != nil:
			return err
		case owner == id:
			return nil
		default:
			if err := deleteUnused(tx, owner); err != nil {
				return err
			}
		}
		return addKey(tx, id, fingerprint)
	})
}

func deleteUnused(tx *sql.Tx, id int64) error {
	err := changeOne(tx, `
		DELETE FROM accounts WHERE id = ?1 AND NOT settled
			AND (SELECT count(*) FROM keys WHERE account = ?1) = 1
			AND NOT EXISTS (SELECT 1 FROM seats WHERE account = ?1)
			AND NOT EXISTS (SELECT 1 FROM scores WHERE account = ?1)
			AND NOT EXISTS (SELECT 1 FROM journals, json_each(journals.accounts) WHERE due IS NULL AND value = ?1)
			AND NOT EXISTS (SELECT 1 FROM journal_seats WHERE account = ?1)
			AND NOT EXISTS (SELECT 1 FROM offers WHERE maker = ?1)`, id)
	if errors.Is(err, ErrNotFound) {
		return ErrKeyInUse
	}
	return err
}

// UnlinkKey removes a key from an account. It refuses with [ErrNotFound] or
// [ErrLastKey].
func (s *Store) UnlinkKey(id int64, fingerprint string) error {
	return s.write("unlink a key", func(tx *sql.Tx) error {
		switch linked, err := keysOf(tx, id); {
		case err != nil:
			return err
		case !slices.Contains(linked, fingerprint):
			return ErrNotFound
		case len(linked) == 1:
			return ErrLastKey
		}
		// A lost key must not go on opening a private arcade, where no name would lead to it.
		if _, err := tx.Exec(`DELETE FROM admitted WHERE fingerprint = ?`, fingerprint); err != nil {
			return err
		}
		return changeOne(tx, `DELETE FROM keys WHERE fingerprint = ?`, fingerprint)
	})
}
