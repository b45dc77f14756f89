package store

import "database/sql"

// A Friend is an account that a player has named as a friend.
type Friend struct {
	Account int64
	Name    string
}

// AddFriend adds friend to an account's friends, unless it is one already or
// has been deleted.
func (s *Store) AddFriend(account, friend int64) error {
	return s.exec("add a friend", `INSERT OR IGNORE INTO friends SELECT ?, id FROM accounts WHERE id = ?`, account, friend)
}

// RemoveFriend undoes AddFriend.
func (s *Store) RemoveFriend(account, friend int64) error {
	return s.exec("remove a friend", `DELETE FROM friends WHERE account = ? AND friend = ?`, account, friend)
}

// Friends returns an account's friends, by name.
func (s *Store) Friends(account int64) ([]Friend, error) {
	fields := func(f *Friend) []any { return []any{&f.Account, &f.Name} }
	return read(s, "read friends", func(tx *sql.Tx) ([]Friend, error) {
		return selectAll(tx, fields, `
			SELECT id, name FROM friends JOIN accounts ON id = friend WHERE account = ? ORDER BY name COLLATE NOCASE`, account)
	})
}
