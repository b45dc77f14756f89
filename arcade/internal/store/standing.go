package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Standing is one line of a leaderboard. It has a Score, or else a Rating
// from at least one match Played.
type Standing struct {
	Table string
	Name  string
	// Provisional is as of now: time away makes any rating so.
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
		return 0, s.failed(what, forWriting, errors.New("it names no table"))
	}
	err = s.write(what, func(tx *sql.Tx) (err error) {
		if err := checkAccount(tx, account); err != nil {
			return err
		}
		best, _, err = s.keepBest(tx, gameID, table, account, score)
		return err
	})
	if err != nil {
		return 0, err
	}
	return best, nil
}

func (s *Store) keepBest(tx *sql.Tx, gameID, table string, account int64, score int) (best int, isNew bool, err error) {
	best, err = selectOne[int](tx, `SELECT coalesce(max(score), 0) FROM scores WHERE account = ? AND game = ? AND board = ?`,
		account, gameID, table)
	if err != nil || score <= best {
		return best, false, err
	}
	if err := s.tellLeader(tx, gameID, table, account, score); err != nil {
		return 0, false, err
	}
	_, err = tx.Exec(`REPLACE INTO scores (account, game, board, score) VALUES (?, ?, ?, ?)`, account, gameID, table, score)
	return score, true, err
}

// tellLeader tells whoever leads a table if another's score is about to beat theirs.
func (s *Store) tellLeader(tx *sql.Tx, gameID, table string, account int64, score int) error {
	var leader int64
	var record int
	err := tx.QueryRow(`SELECT account, score FROM scores WHERE game = ? AND board = ? ORDER BY score DESC, id LIMIT 1`,
		gameID, table).Scan(&leader, &record)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil || leader == account || score <= record:
		return err
	}
	return s.Posting(Item{
		To: leader, Kind: ItemRecord, From: account, Topic: "record:" + gameID + ":" + table,
		Text: fmt.Sprintf("%s beat your record in %s (%s), with %d to your %d.", Sender, gameID, table, score, record),
	})(tx)
}

// fewEstablished is the most established ratings that are sorted to find the best.
// With more, they are common enough to be found by reading down the whole table.
const fewEstablished = 500

// The queries of Top. Each follows an index, and is read no further than needed.
const (
	nextRatings      = `SELECT board FROM ratings WHERE game = ? AND board > ? ORDER BY board LIMIT 1`
	countEstablished = `
		SELECT count(*) FROM (SELECT 1 FROM ratings WHERE game = ?1 AND board = ?2 AND established_until > ?3 LIMIT ?4)`
	// topRatings lacks an index, and a comparison that chooses established or provisional ratings.
	topRatings = `
		SELECT board, (SELECT name FROM accounts WHERE id = account), rating, established_until <= :now, played, 0
		FROM ratings INDEXED BY %s WHERE game = :game AND board = :board AND established_until %s :now AND ` + notBanned + `
		ORDER BY rating DESC, account LIMIT :limit`
	nextScores = `SELECT board FROM scores WHERE game = ? AND board > ? ORDER BY board LIMIT 1`
	topScores  = `
		SELECT board, name, 0, 0, 0, score FROM scores JOIN accounts ON accounts.id = account
		WHERE game = :game AND board = :board AND ` + notBanned + ` ORDER BY score DESC, scores.id LIMIT :limit`
)

var (
	topOfFewEstablished = fmt.Sprintf(topRatings, "ratings_by_expiry", ">")
	topEstablished      = fmt.Sprintf(topRatings, "ratings_by_rank", ">")
	topProvisional      = fmt.Sprintf(topRatings, "ratings_by_rank", "<=")
)

func (x *Standing) fields() []any {
	return []any{&x.Table, &x.Name, &x.Rating, &x.Provisional, &x.Played, &x.Score}
}

// Top returns at most limit lines of each of a game's tables, in the order of
// [compareTables]. Established ratings come before provisional ones, and banned
// accounts are left out.
func (s *Store) Top(gameID string, limit int) ([]Standing, error) {
	limit = max(limit, 0) // SQLite takes a negative limit as none.
	now := timeNow()
	return read(s, "read a leaderboard", func(tx *sql.Tx) ([]Standing, error) {
		best := func(query, table string, n int) ([]Standing, error) {
			return selectAll(tx, (*Standing).fields, query, now, sql.Named("game", gameID), sql.Named("board", table), sql.Named("limit", n))
		}
		ratings, err := eachTable(tx, nextRatings, gameID, func(table string) ([]Standing, error) {
			n, err := selectOne[int](tx, countEstablished, gameID, table, now.Value, fewEstablished+1)
			if err != nil {
				return nil, err
			}
			query := topEstablished
			if n <= fewEstablished {
				query = topOfFewEstablished
			}
			established, err := best(query, table, limit)
			if err != nil || len(established) == limit {
				return established, err
			}
			provisional, err := best(topProvisional, table, limit-len(established))
			return append(established, provisional...), err
		})
		if err != nil {
			return nil, err
		}
		scores, err := eachTable(tx, nextScores, gameID, func(table string) ([]Standing, error) { return best(topScores, table, limit) })
		top := slices.Concat(ratings, scores)
		slices.SortStableFunc(top, compareTables)
		return top, err
	})
}

// compareTables puts people before programs, ratings before scores and a game's
// own rating before those of its modes. The rest go by name.
func compareTables(a, b Standing) int {
	order := func(s Standing) (n int) {
		for _, later := range []bool{OfPrograms(s.Table), s.Played == 0, s.Table != Ratings} {
			if n *= 2; later {
				n++
			}
		}
		return n
	}
	return cmp.Or(order(a)-order(b), cmp.Compare(a.Table, b.Table))
}

// eachTable joins the lines of each table that the query next steps through.
func eachTable(tx *sql.Tx, next, gameID string, lines func(table string) ([]Standing, error)) (all []Standing, err error) {
	for table := ""; ; {
		table, err = selectOne[string](tx, next, gameID, table)
		if errors.Is(err, ErrNotFound) {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		more, err := lines(table)
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
}

// Standings returns an account's ratings and best scores by game, each in the
// order of [Store.Top].
func (s *Store) Standings(account int64) (map[string][]Standing, error) {
	type line struct {
		game string
		Standing
	}
	fields := func(x *line) []any { return append([]any{&x.game}, x.fields()...) }
	lines, err := read(s, "read a player's standings", func(tx *sql.Tx) ([]line, error) {
		return selectAll(tx, fields, `
			SELECT game, board, name, rating, established_until <= ?2, played, 0
			FROM ratings JOIN accounts ON accounts.id = account WHERE account = ?1
			UNION ALL
			SELECT game, board, name, 0, 0, 0, score
			FROM scores JOIN accounts ON accounts.id = account WHERE account = ?1`, account, time.Now().UnixMilli())
	})
	if err != nil {
		return nil, err
	}
	byGame := make(map[string][]Standing)
	for _, x := range lines {
		byGame[x.game] = append(byGame[x.game], x.Standing)
	}
	for _, standings := range byGame {
		slices.SortFunc(standings, compareTables)
	}
	return byGame, nil
}
