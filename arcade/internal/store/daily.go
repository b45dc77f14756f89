package store

import (
	"crypto/sha256"
	"database/sql"
	"strings"
	"time"

	"ssharcade/games/game"
)

// A Try is a player's go at a daily challenge.
type Try struct {
	Account int64
	// Day is written as 2006-01-02.
	Game, Day string
	Tag, Room string
	// Match is the ID of its result, or zero if it has none yet.
	Match int64
}

// UnrankedMark ends the tag of a try that is not for the day's table.
const UnrankedMark = " unranked"

// Ranked reports whether the try is for the day's table.
func (t Try) Ranked() bool { return !strings.HasSuffix(t.Tag, UnrankedMark) }

// A DailyStanding is a finished try as the day's table lists it.
type DailyStanding struct {
	Account       int64
	Name          string
	Score, Millis int
}

// DailySecret returns the random bytes that the database was given when it was made.
func (s *Store) DailySecret() ([]byte, error) {
	return read(s, "read the daily secret", func(tx *sql.Tx) ([]byte, error) {
		return selectOne[[]byte](tx, `SELECT secret FROM daily_secret`)
	})
}

// Puzzle returns a game's puzzle for a day, or ErrNotFound.
func (s *Store) Puzzle(day, gameID string) (game.Puzzle, error) {
	return read(s, "read a puzzle", func(tx *sql.Tx) (p game.Puzzle, err error) {
		err = tx.QueryRow(`SELECT puzzle FROM puzzles WHERE day = ? AND game = ?`, day, gameID).Scan(asJSON(&p))
		return p, notFound(err)
	})
}

// KeepPuzzle stores a game's puzzle for a day unless it has one, and drops those
// of more than a week before.
func KeepPuzzle(day, gameID string, p game.Puzzle) Effect {
	return statement(`
		INSERT OR IGNORE INTO puzzles VALUES (?1, ?2, ?3);
		DELETE FROM puzzles WHERE day < date(?1, '-7 days')`, day, gameID, asJSON(&p))
}

// BeginTry stores a try, or begins it again if it was void. A ranked one uses up
// the day's try of each of the account's keys. It does nothing for a guest.
func (s *Store) BeginTry(t Try) Effect {
	return func(tx *sql.Tx) error {
		downtime, err := s.heartbeat(tx)
		if err != nil {
			return err
		}
		effects := []Effect{
			statement(`REPLACE INTO tries (account, game, day, tag, room, began) SELECT id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?`,
				t.Game, t.Day, t.Tag, t.Room, time.Now().UnixMilli()-downtime, t.Account),
			statement(`DELETE FROM tried_keys WHERE day < ?`, t.Day),
		}
		if t.Ranked() {
			keys, err := selectAll(tx, column[string], `SELECT fingerprint FROM keys WHERE account = ?`, t.Account)
			if err != nil {
				return err
			}
			for _, key := range keys {
				effects = append(effects, statement(`INSERT OR IGNORE INTO tried_keys VALUES (?, ?, ?)`, t.Day, hashTry(t.Day, t.Game, key), t.Account))
			}
		}
		return apply(tx, effects)
	}
}

func hashTry(day, gameID, key string) []byte {
	sum := sha256.Sum256([]byte(day + " " + gameID + " " + key))
	return sum[:16]
}

// KeyHasTried reports whether a key has had a day's ranked try at a game under
// any account but the given one.
func (s *Store) KeyHasTried(key string, account int64, day, gameID string) (bool, error) {
	return read(s, "look for a key's try", func(tx *sql.Tx) (bool, error) {
		return selectOne[bool](tx, `SELECT EXISTS (SELECT 1 FROM tried_keys WHERE day = ? AND hash = ? AND account IS NOT ?)`,
			day, hashTry(day, gameID, key), account)
	})
}

// lengthOf returns how long a match took by its own clock. That stops while a
// player is away, so a try takes the time that passed instead, less downtime.
func (s *Store) lengthOf(tx *sql.Tx, r Result) (length time.Duration, err error) {
	if events := r.Replay.Events; len(events) > 0 {
		length = events[len(events)-1].At
	}
	if r.Tag == "" || len(r.Accounts) != 1 {
		return length, nil
	}
	began, err := selectAll(tx, column[int64], `SELECT began FROM tries WHERE account = ? AND game = ? AND tag = ? AND began IS NOT NULL`,
		r.Accounts[0], r.Game, r.Tag)
	if err != nil || len(began) == 0 {
		return length, err
	}
	downtime, err := s.downtime(tx)
	// A smaller difference is the server's own delay, which must not decide a tie.
	if passed := r.Ended.Sub(time.UnixMilli(began[0] + downtime)); passed > length+time.Second {
		length = passed
	}
	return length, err
}

// endTry gives a match, which has just been stored, to the try that it was, if any.
func endTry(tx *sql.Tx, match int64, r Result, length time.Duration) error {
	if r.Tag == "" || len(r.Accounts) != 1 {
		return nil
	}
	listed := Try{Tag: r.Tag}.Ranked() && !r.Replay.Setup.Players[0].Program
	_, err := tx.Exec(`
		UPDATE tries SET match = ?1, score = iif(?2, ?3, NULL), length = iif(?2, ?4, NULL)
		WHERE account = ?5 AND game = ?6 AND tag = ?7 AND match IS NULL`,
		match, listed, r.Scores[0], length.Milliseconds(), r.Accounts[0], r.Game, r.Tag)
	return err
}

// The queries of the tries. Only unscoredTries sorts, and only if few have scored.
const (
	triesOfDay = `SELECT account, game, day, tag, room, coalesce(match, 0) FROM tries INDEXED BY tries_by_account WHERE account = ? AND day = ?`
	daysTried  = `SELECT day FROM tries WHERE account = ? AND game = ? AND day <= ? AND match IS NOT NULL ORDER BY day DESC`

	ofDay         = `day = :day AND game = :game`
	linesOfDay    = `SELECT account, name, score, length FROM tries JOIN accounts ON id = account WHERE ` + ofDay + ` AND ` + notBanned
	scoredTries   = linesOfDay + ` AND score > 0 ORDER BY score DESC, length, match LIMIT :limit`
	unscoredTries = linesOfDay + ` AND score <= 0 ORDER BY score DESC, name, match LIMIT :limit`
)

// placeOfTry selects a [DailyPlace].
var placeOfTry = `
	SELECT coalesce((
		SELECT ` + countTries(`score > own.score`) + ` + ` + countTries(`score = own.score AND (length, match) <= (own.length, own.match)`) + `
		FROM tries own WHERE account = :account AND ` + ofDay + ` AND score > 0 AND ` + notBanned + `), 0), ` + countTries(`score IS NOT NULL`)

// countTries returns an expression for how many of the day's table meet a condition. To
// subtract the banned is several times quicker than to ask of each try whether it is.
func countTries(condition string) string {
	where := ` WHERE ` + ofDay + ` AND ` + condition
	return `(SELECT count(*) FROM tries` + where + `) -
		(SELECT count(*) FROM tries INDEXED BY tries_by_account` + where + ` AND account IN (` + banned + `))`
}

// Tries returns an account's tries on a day.
func (s *Store) Tries(account int64, day string) ([]Try, error) {
	fields := func(t *Try) []any { return []any{&t.Account, &t.Game, &t.Day, &t.Tag, &t.Room, &t.Match} }
	return read(s, "read daily tries", func(tx *sql.Tx) ([]Try, error) { return selectAll(tx, fields, triesOfDay, account, day) })
}

// DaysTried gives take each day up to last on which an account finished a try at
// a game, the latest first, until it returns false.
func (s *Store) DaysTried(account int64, gameID, last string, take func(day string) bool) error {
	_, err := read(s, "read a streak", func(tx *sql.Tx) (struct{}, error) {
		return struct{}{}, selectWhile(tx, column[string], take, daysTried, account, gameID, last)
	})
	return err
}

// DailyTable returns the first limit of the finished, ranked tries at a game on a day:
// the highest score first, and then the quickest. Those that scored nothing go by name.
func (s *Store) DailyTable(day, gameID string, limit int) ([]DailyStanding, error) {
	fields := func(d *DailyStanding) []any { return []any{&d.Account, &d.Name, &d.Score, &d.Millis} }
	return read(s, "read the day's table", func(tx *sql.Tx) (table []DailyStanding, err error) {
		for _, query := range []string{scoredTries, unscoredTries} {
			if len(table) >= limit {
				break
			}
			more, err := selectAll(tx, fields, query, timeNow(), sql.Named("day", day), sql.Named("game", gameID), sql.Named("limit", limit-len(table)))
			if err != nil {
				return nil, err
			}
			table = append(table, more...)
		}
		return table, nil
	})
}

// A DailyPlace is where an account stands among the Players on a day's table. Place
// is zero if it is not there, or scored nothing.
type DailyPlace struct{ Place, Players int }

// DailyPlace returns an account's place in [Store.DailyTable].
func (s *Store) DailyPlace(day, gameID string, account int64) (DailyPlace, error) {
	return read(s, "read a place in the day's table", func(tx *sql.Tx) (p DailyPlace, err error) {
		err = tx.QueryRow(placeOfTry,
			timeNow(), sql.Named("day", day), sql.Named("game", gameID), sql.Named("account", account)).Scan(&p.Place, &p.Players)
		return p, err
	})
}
