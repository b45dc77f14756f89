package store

import (
	"database/sql"

	"ssharcade/games/game"
)

// World returns the records of a game's lasting world, sorted by key.
func (s *Store) World(gameID string) ([]game.Record, error) {
	fields := func(r *game.Record) []any { return []any{&r.Key, &r.Value} }
	return read(s, "read a world", func(tx *sql.Tx) ([]game.Record, error) {
		return selectAll(tx, fields, `SELECT key, value FROM world_records WHERE game = ? ORDER BY key`, gameID)
	})
}

// Erasures returns the deleted accounts that a game's world has yet to forget.
func (s *Store) Erasures(gameID string) ([]int64, error) {
	return read(s, "read a world's erasures", func(tx *sql.Tx) ([]int64, error) {
		return selectAll(tx, column[int64], `SELECT account FROM erasures WHERE game = ?`, gameID)
	})
}

// Erased strikes an account off the erasures of a game's world.
func Erased(gameID string, account int64) Effect {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM erasures WHERE game = ? AND account = ?`, gameID, account)
		return err
	}
}

// SaveWorld applies changes in order, and the effects that go with them, all or
// nothing. A nil Value deletes.
func (s *Store) SaveWorld(gameID string, changes []game.Record, effects ...Effect) error {
	return s.write("save a world", func(tx *sql.Tx) error {
		if err := apply(tx, effects); err != nil {
			return err
		}
		return putRecords(tx, gameID, changes)
	})
}

// ReplaceWorld makes all the only records of a world, and marks the accounts in
// it as settled, or changes nothing.
func (s *Store) ReplaceWorld(gameID string, all []game.Record, accounts ...int64) error {
	return s.write("replace a world", func(tx *sql.Tx) error {
		for _, id := range accounts {
			if _, err := tx.Exec(`UPDATE accounts SET settled = 1 WHERE id = ?`, id); err != nil {
				return err
			}
		}
		if _, err := tx.Exec(`DELETE FROM world_records WHERE game = ?`, gameID); err != nil {
			return err
		}
		return putRecords(tx, gameID, all)
	})
}

func putRecords(tx *sql.Tx, gameID string, records []game.Record) error {
	for _, r := range records {
		var err error
		if r.Value == nil {
			_, err = tx.Exec(`DELETE FROM world_records WHERE game = ? AND key = ?`, gameID, r.Key)
		} else {
			_, err = tx.Exec(`
				INSERT INTO world_records (game, key, value) VALUES (?1, ?2, ?3)
				ON CONFLICT DO UPDATE SET value = ?3`, gameID, r.Key, r.Value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
