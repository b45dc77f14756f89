package store

import (
	"database/sql"
	"fmt"
	"slices"
	"time"

	"ssharcade/games/game"
)

// A Schedule says what a match over days waits for, and until when.
type Schedule struct {
	// Folded is the name of its room, in the form by which it is looked up.
	Folded string
	// Turn lists the seats whose move it waits for.
	Turn []game.Seat
	// Left is the time until it must be woken, and Clock the match time then.
	Left, Clock time.Duration
}

// TurnTopic is that of the items that call players to a match over days. They
// are retracted when it ends.
func TurnTopic(folded string) string { return "turn:" + folded }

// Scheduling makes j a match over days, or moves on one that is. [Store.Journals]
// leaves such a match out.
func (s *Store) Scheduling(j Journal, next Schedule) Effect {
	return func(tx *sql.Tx) error {
		downtime, err := s.heartbeat(tx)
		if err != nil {
			return err
		}
		id, err := selectOne[int64](tx, `UPDATE journals SET folded = ?, due = ?, clock = ? WHERE token = ? RETURNING id`,
			next.Folded, time.Now().Add(next.Left).UnixMilli()-downtime, next.Clock.Milliseconds(), j.Token)
		for seat := 0; seat < len(j.Accounts) && err == nil; seat++ {
			_, err = tx.Exec(`REPLACE INTO journal_seats VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?)`,
				id, seat, j.Accounts[seat], slices.Contains(next.Turn, game.Seat(seat)))
		}
		return err
	}
}

// JournalIn returns the match over days in a room, with its Clock as of now, or
// [ErrNotFound]. If it cannot be read, it has only its token, and the error
// wraps [ErrBadJournal].
func (s *Store) JournalIn(folded string) (Journal, error) {
	return readDated(s, "read a match over days", func(tx *sql.Tx, downtime int64) (Journal, error) {
		var token string
		var left int64
		err := tx.QueryRow(`SELECT token, due - coalesce(set_aside, ?) FROM journals WHERE folded = ?`,
			time.Now().UnixMilli()-downtime, folded).Scan(&token, &left)
		if err != nil {
			return Journal{}, notFound(err)
		}
		j, err := loadJournal(tx, token)
		if err != nil && !isTemporary(err) {
			return Journal{Token: token}, fmt.Errorf("%w %q: %w", ErrBadJournal, token, err)
		}
		j.Clock -= time.Duration(left) * time.Millisecond
		return j, err
	})
}

// RoomTaken reports whether a match over days, or an offer, has a room's name.
func (s *Store) RoomTaken(folded string) (bool, error) {
	return read(s, "look up a room", func(tx *sql.Tx) (bool, error) {
		return selectOne[bool](tx, `
			SELECT EXISTS (SELECT 1 FROM journals WHERE folded = ?1) OR EXISTS (SELECT 1 FROM offers WHERE folded = ?1)`, folded)
	})
}

// An OpenMatch is a match over days, as listed for one of its players.
type OpenMatch struct {
	Room, Game string
	Private    bool
	// Players has the names by seat, and Seat is the player's own.
	Players  []string
	Seat     game.Seat
	YourTurn bool
	Deadline time.Time
}

// OpenMatches returns an account's matches over days: first those that wait for
// it, and otherwise by deadline.
func (s *Store) OpenMatches(account int64) ([]OpenMatch, error) {
	fields := func(m *OpenMatch) []any {
		return []any{&m.Room, &m.Game, &m.Private, &m.Seat, &m.YourTurn, asTime{&m.Deadline}, asJSON(&m.Players)}
	}
	return readDated(s, "list matches over days", func(tx *sql.Tx, downtime int64) ([]OpenMatch, error) {
		return selectAll(tx, fields, `
			SELECT room, game, private, seat, turn, due + ?, (
				SELECT json_group_array(coalesce(name, '`+Deleted+`') ORDER BY s.seat)
				FROM journal_seats s LEFT JOIN accounts ON accounts.id = s.account WHERE s.journal = journals.id)
			FROM journal_seats JOIN journals ON id = journal
			WHERE account = ? AND set_aside IS NULL ORDER BY turn DESC, due, id`, downtime, account)
	})
}
