package store

import (
	"database/sql"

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

// A DailyStanding is a finished try as the day's table lists it.
type DailyStanding struct {
	Account       int64
	Name          string
	Score, Millis int
}

// resultOfTry finds the first match with a try's tag that was not void.
const resultOfTry = `(SELECT min(id) FROM matches WHERE matches.tag = tries.tag AND matches.tag != '' AND NOT void)`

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

// BeginTry stores a try, or its new room if it was void. It does nothing for a guest.
func BeginTry(t Try) Effect {
	return statement(`REPLACE INTO tries SELECT id, ?, ?, ?, ? FROM accounts WHERE id = ?`, t.Game, t.Day, t.Tag, t.Room, t.Account)
}

// Tries returns an account's tries on a day.
func (s *Store) Tries(account int64, day string) ([]Try, error) {
	fields := func(t *Try) []any { return []any{&t.Account, &t.Game, &t.Day, &t.Tag, &t.Room, &t.Match} }
	return read(s, "read daily tries", func(tx *sql.Tx) ([]Try, error) {
		return selectAll(tx, fields, `
			SELECT account, game, day, tag, room, coalesce(`+resultOfTry+`, 0) FROM tries WHERE account = ? AND day = ?`, account, day)
	})
}

// DaysTried gives take each day up to last on which an account finished a try at
// a game, the latest first, until it returns false.
func (s *Store) DaysTried(account int64, gameID, last string, take func(day string) bool) error {
	_, err := read(s, "read a streak", func(tx *sql.Tx) (struct{}, error) {
		return struct{}{}, selectWhile(tx, column[string], take, `
			SELECT day FROM tries WHERE account = ? AND game = ? AND day <= ? AND `+resultOfTry+` ORDER BY day DESC`, account, gameID, last)
	})
	return err
}

// DailyTable returns the finished tries of people at a game on a day: the
// highest score first, and then the quickest. Those that scored nothing go by name.
func (s *Store) DailyTable(day, gameID string) ([]DailyStanding, error) {
	fields := func(d *DailyStanding) []any { return []any{&d.Account, &d.Name, &d.Score, &d.Millis} }
	return read(s, "read the day's table", func(tx *sql.Tx) ([]DailyStanding, error) {
		return selectAll(tx, fields, `
			SELECT accounts.id, accounts.name, score, length
			FROM tries JOIN accounts ON accounts.id = tries.account
			JOIN matches m ON m.id = `+resultOfTry+` JOIN seats ON match = m.id
			WHERE day = ? AND tries.game = ? AND NOT program
			ORDER BY score DESC, iif(score > 0, length, accounts.name), m.id`, day, gameID)
	})
}
