package store

import (
	"database/sql"
	"errors"
)

// A Standing is one line of a leaderboard.
type Standing struct {
	// Table names a table of best scores, or is empty for ratings.
	Table string
	Name  string
	// Rating, Provisional and Played are as of the player's latest rated match.
	Rating      float64
	Provisional bool
	Played      int
	Score       int
}

// RecordScore keeps a score if it is the account's best in a table, and returns
// the best. Only scores above zero are listed.
func (s *Store) RecordScore(gameID, table string, account int64, score int) (best int, err error) {
	const what = "store a score"
	if table == "" {
		return 0, describe(what, errors.New("it names no table"))
	}
	err = s.write(what, func(tx *sql.Tx) (err error) {
		if err := checkAccount(tx, account); err != nil {
			return err
		}
		best, _, err = keepBest(tx, gameID, table, account, score)
		return err
	})
	if err != nil {
		return 0, err
	}
	return best, nil
}

func keepBest(tx *sql.Tx, gameID, table string, account int64, score int) (best int, isNew bool, err error) {
	best, err = selectOne[int](tx, `SELECT coalesce(max(score), 0) FROM scores WHERE account = ? AND game = ? AND board = ?`,
		account, gameID, table)
	if err != nil || score <= best {
		return best, false, err
	}
	_, err = tx.Exec(`REPLACE INTO scores (account, game, board, score) VALUES (?, ?, ?, ?)`, account, gameID, table, score)
	return score, true, err
}

// The queries of Top. Each reads only the rows that it returns.
const (
	topRatings = `
		SELECT name, rating, provisional, played FROM ratings JOIN accounts ON accounts.id = account
		WHERE game = ? ORDER BY provisional, rating DESC, account LIMIT ?`
	nextTable = `SELECT board FROM scores WHERE game = ? AND board > ? ORDER BY board LIMIT 1`
	topScores = `
		SELECT board, name, score FROM scores JOIN accounts ON accounts.id = account
		WHERE game = ? AND board = ? ORDER BY score DESC, scores.id LIMIT ?`
)

// Top returns a game's leaderboards, at most limit lines of each: the ratings,
// with established players before provisional ones, and then the tables of best
// scores in order of name.
func (s *Store) Top(gameID string, limit int) ([]Standing, error) {
	limit = max(limit, 0) // SQLite takes a negative limit as none.
	rating := func(x *Standing) []any { return []any{&x.Name, &x.Rating, &x.Provisional, &x.Played} }
	score := func(x *Standing) []any { return []any{&x.Table, &x.Name, &x.Score} }
	return read(s, "read a leaderboard", func(tx *sql.Tx) ([]Standing, error) {
		top, err := selectAll(tx, rating, topRatings, gameID, limit)
		if err != nil {
			return nil, err
		}
		for table := ""; ; {
			table, err = selectOne[string](tx, nextTable, gameID, table)
			if errors.Is(err, ErrNotFound) {
				return top, nil
			} else if err != nil {
				return nil, err
			}
			scores, err := selectAll(tx, score, topScores, gameID, table, limit)
			if err != nil {
				return nil, err
			}
			top = append(top, scores...)
		}
	})
}

// Standings returns an account's rating and then its best scores, by game.
func (s *Store) Standings(account int64) (map[string][]Standing, error) {
	type line struct {
		game string
		Standing
	}
	fields := func(x *line) []any {
		return []any{&x.game, &x.Table, &x.Name, &x.Rating, &x.Provisional, &x.Played, &x.Score}
	}
	lines, err := read(s, "read a player's standings", func(tx *sql.Tx) ([]line, error) {
		return selectAll(tx, fields, `
			SELECT game, '' AS board, name, rating, provisional, played, 0
			FROM ratings JOIN accounts ON accounts.id = account WHERE account = ?1
			UNION ALL
			SELECT game, board, name, 0, FALSE, 0, score
			FROM scores JOIN accounts ON accounts.id = account WHERE account = ?1
			ORDER BY board`, account)
	})
	if err != nil {
		return nil, err
	}
	byGame := make(map[string][]Standing)
	for _, x := range lines {
		byGame[x.game] = append(byGame[x.game], x.Standing)
	}
	return byGame, nil
}
