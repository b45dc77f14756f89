package store

import "database/sql"

// deletionBatch is how many rows one transaction of a deletion changes. Moves
// wait for the same connection, so it must take a few milliseconds.
const deletionBatch = 200

// detachments each let go of a batch of the rows that mention an account, and may be many.
var detachments = []string{
	`UPDATE seats SET account = NULL WHERE (match, seat) IN (SELECT match, seat FROM seats WHERE account = ?1 LIMIT ?2)`,
	`DELETE FROM versus WHERE account = ?1 AND opponent IN (SELECT opponent FROM versus WHERE account = ?1 LIMIT ?2)`,
	`DELETE FROM versus WHERE opponent = ?1 AND account IN (SELECT account FROM versus WHERE opponent = ?1 LIMIT ?2)`,
	`DELETE FROM inbox WHERE id IN (SELECT id FROM inbox WHERE sender = ?1 AND match = 0 LIMIT ?2)`,
	`UPDATE accounts SET settings = json_set(settings, '$.ignored', json((
		SELECT json_group_array(json(value)) FROM json_each(settings, '$.ignored') WHERE value ->> 'id' != 'a' || ?1)))
	WHERE id IN (` + ignorers + ` LIMIT ?2)`,
}

const ignorers = `
	SELECT id FROM accounts INDEXED BY accounts_ignoring WHERE instr(settings, '"ignored"') AND instr(settings, '"id":"a' || ?1 || '"')`

// eraseFromWorlds steps from one game to the next, where DISTINCT would read every record.
const eraseFromWorlds = `
	WITH RECURSIVE worlds (game) AS (
		SELECT min(game) FROM world_records
		UNION ALL SELECT (SELECT min(game) FROM world_records WHERE game > worlds.game) FROM worlds WHERE game IS NOT NULL)
	INSERT INTO erasures SELECT game, ? FROM worlds WHERE game IS NOT NULL`

// DeleteAccount erases an account with its keys, ratings and scores. Its
// matches remain, as played by "(deleted)". Every stored world, whether or not
// its game is on offer, gets the account among its [Store.Erasures].
//
// Other writes go on meanwhile. A deletion that is cut short is finished by
// another call, or else when the store is next opened.
func (s *Store) DeleteAccount(id int64) error {
	for done := false; !done; {
		err := s.write("delete an account", func(tx *sql.Tx) (err error) {
			done, err = deleteStep(tx, id)
			return err
		})
		if err != nil {
			return err
		}
	}
	// Old pages in the write-ahead log still hold the name. If it cannot be
	// emptied now, they are overwritten in the ordinary course of things: to
	// wait out a long read, such as a backup, would hold up every move.
	_, _ = s.writer.Exec(`PRAGMA busy_timeout = 20; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = ` + busyTimeout)
	return nil
}

// deleteStep lets go of a batch of an account's rows and, if those were the last, erases it.
func deleteStep(tx *sql.Tx, id int64) (done bool, err error) {
	if err := changeOne(tx, `REPLACE INTO deletions SELECT id FROM accounts WHERE id = ?`, id); err != nil {
		return false, err
	}
	left := int64(deletionBatch)
	for _, query := range detachments {
		result, err := tx.Exec(query, id, left)
		if err != nil {
			return false, err
		}
		n, err := result.RowsAffected()
		if left -= n; err != nil || left <= 0 {
			return false, err
		}
	}
	return true, apply(tx, []Effect{statement(`DELETE FROM accounts WHERE id = ?`, id), statement(eraseFromWorlds, id)})
}

// finishDeletions sees out those that were cut short. If it cannot, as on a full
// disk, the arcade still opens, and they keep for next time.
func (s *Store) finishDeletions() {
	ids, _ := read(s, "list the deletions", func(tx *sql.Tx) ([]int64, error) {
		return selectAll(tx, column[int64], `SELECT account FROM deletions`)
	})
	for _, id := range ids {
		_ = s.DeleteAccount(id)
	}
}
