package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// SetAside keeps a journal that cannot be read or played, stops its time and
// tells its players, whose accounts it returns. A contest cannot wait, so a match
// with a tag also goes to the feed as void and is not offered for resuming again.
// For a journal that is set aside already it does nothing.
func (s *Store) SetAside(token string) (accounts []int64, err error) {
	defer s.results.raise()
	err = s.write("set a match aside", func(tx *sql.Tx) error {
		downtime, err := s.heartbeat(tx)
		if err != nil {
			return err
		}
		var room, folded string
		err = tx.QueryRow(`UPDATE journals SET set_aside = ? WHERE token = ? AND set_aside IS NULL RETURNING room, coalesce(folded, '')`,
			time.Now().UnixMilli()-downtime, token).Scan(&room, &folded)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		accounts, err = s.tellPlayers(tx, token,
			fmt.Sprintf("Your match in %s cannot be read, so it is set aside: nobody wins or loses. The host has been told.", room))
		if err != nil {
			return err
		}
		return apply(tx, []Effect{
			Retract(TurnTopic(folded)), voidInFeed(token),
			statement(`UPDATE journals SET folded = NULL WHERE token = ? AND tag != ''`, token),
		})
	})
	return accounts, err
}

// SetAsideOtherGames stops the time of each match over days whose game is not
// one of those given, since its players cannot move.
func (s *Store) SetAsideOtherGames(games []string) error {
	return s.write("set aside the matches of other games", func(tx *sql.Tx) error {
		downtime, err := s.downtime(tx)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`
			UPDATE journals SET set_aside = ?
			WHERE due IS NOT NULL AND set_aside IS NULL AND game NOT IN (SELECT value FROM json_each(?))`,
			time.Now().UnixMilli()-downtime, asJSON(&games))
		return err
	})
}

// Reinstate brings back a journal that was set aside and plays again. Whoever is
// to move has the time that they had left.
func (s *Store) Reinstate(j Journal) error {
	return s.write("reinstate a match", func(tx *sql.Tx) error {
		downtime, err := s.heartbeat(tx)
		if err != nil {
			return err
		}
		err = changeOne(tx, `UPDATE journals SET due = due + ? - set_aside, set_aside = NULL WHERE token = ? AND set_aside IS NOT NULL`,
			time.Now().UnixMilli()-downtime, j.Token)
		if errors.Is(err, ErrNotFound) { // Another caller was first.
			return nil
		} else if err != nil {
			return err
		}
		_, err = s.tellPlayers(tx, j.Token, fmt.Sprintf("Your match in %s can go on again: join %[1]s", j.Room))
		return err
	})
}

// RoomsSetAside names the matches over days that are set aside and might yet resume.
func (s *Store) RoomsSetAside() ([]string, error) {
	return read(s, "list the matches set aside", func(tx *sql.Tx) ([]string, error) {
		return selectAll(tx, column[string], `SELECT room FROM journals WHERE set_aside IS NOT NULL AND folded IS NOT NULL ORDER BY id`)
	})
}

// DiscardSetAside gives up the oldest match that is set aside in a room that is
// wanted, and tells its players the news. It returns the room, or [ErrNotFound].
func (s *Store) DiscardSetAside(wanted func(room string) bool, news func(room string) string) (room string, accounts []int64, err error) {
	type aside struct{ token, room, folded string }
	defer s.results.raise()
	err = s.write("discard a match", func(tx *sql.Tx) error {
		all, err := selectAll(tx, func(a *aside) []any { return []any{&a.token, &a.room, &a.folded} },
			`SELECT token, room, coalesce(folded, '') FROM journals WHERE set_aside IS NOT NULL ORDER BY id`)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(all, func(a aside) bool { return wanted(a.room) })
		if i < 0 {
			return ErrNotFound
		}
		a := all[i]
		room = a.room
		if accounts, err = s.tellPlayers(tx, a.token, news(room)); err != nil {
			return err
		}
		return apply(tx, []Effect{Retract(TurnTopic(a.folded)), voidInFeed(a.token), statement(dropJournal, a.token)})
	})
	return room, accounts, err
}

// tellPlayers posts news to the players of a journal, and returns their accounts.
// Either of the two places that list them may be the damaged one.
func (s *Store) tellPlayers(tx *sql.Tx, token, text string) ([]int64, error) {
	accounts, err := selectAll(tx, column[int64], `
		SELECT id FROM accounts WHERE id IN (
			SELECT value FROM journals, json_each(iif(json_valid(journals.accounts), journals.accounts, '[]')) WHERE token = ?1
			UNION SELECT account FROM journal_seats JOIN journals ON journals.id = journal WHERE token = ?1)`, token)
	for i := 0; i < len(accounts) && err == nil; i++ {
		err = s.Posting(Item{To: accounts[i], Kind: ItemNews, Text: text})(tx)
	}
	return accounts, err
}
