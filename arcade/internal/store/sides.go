package store

import "database/sql"

// firstMoves looks among an account's latest 200 matches, so that its cost does
// not grow with the history.
const firstMoves = `
	SELECT coalesce(sum(1 - 2 * seat), 0) FROM (
		SELECT * FROM (
			SELECT mine.seat FROM (SELECT match, seat FROM seats WHERE account = ?1 ORDER BY match DESC LIMIT 200) mine
			JOIN matches ON id = mine.match
			WHERE game = ?2 AND (SELECT count(*) FROM seats WHERE match = mine.match) = 2
			ORDER BY mine.match DESC LIMIT 10)
		UNION ALL
		SELECT mine.seat FROM journal_seats mine JOIN journals ON id = mine.journal
		WHERE account = ?1 AND game = ?2 AND (SELECT count(*) FROM journal_seats WHERE journal = mine.journal) = 2)`

// FirstMoves returns how many more times an account has had the first seat than
// the second, in its last ten matches for two at a game and those under way.
func (s *Store) FirstMoves(account int64, gameID string) (int, error) {
	return read(s, "count first moves", func(tx *sql.Tx) (int, error) { return selectOne[int](tx, firstMoves, account, gameID) })
}
