package store

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"ssharcade/games/game"
)

// ErrBadJournal means that a journal is stored but cannot be read.
var ErrBadJournal = newRefusal("unreadable journal")

// A Journal is a match in progress: all that is needed to resume it.
type Journal struct {
	// Token is unique to the match.
	Token     string
	Game, Tag string
	Venue
	// Accounts is indexed by seat, with 0 for guests and bots.
	Accounts []int64
	Replay   game.Replay
	// Clock is the match time at the last shutdown. Later events overrule it.
	Clock time.Duration
	// SetAside is true while its time is stopped, until [Store.Reinstate].
	SetAside bool
}

// A Venue is the room that is opened around a stored match.
type Venue struct {
	Room string
	// Private and Unlisted both keep the room off all lists. Private also closes
	// the finished match: see [Match].
	Private, Unlisted bool
	Quick             bool
	// Owner is the seat of the room's owner.
	Owner int
}

// BeginJournal starts a journal, with any events that j already has, and stores
// the effects. It does nothing if the token has a journal or a result.
func (s *Store) BeginJournal(j Journal, effects ...Effect) error {
	return s.write("begin a journal", func(tx *sql.Tx) error {
		known, err := selectOne[bool](tx, `
			SELECT EXISTS (SELECT 1 FROM journals WHERE token = ?1) OR EXISTS (SELECT 1 FROM matches WHERE token = ?1)`, j.Token)
		if known || err != nil {
			return err
		}
		id, err := selectOne[int64](tx, `
			INSERT INTO journals (token, game, tag, room, private, unlisted, quick, owner, accounts, version, setup)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			j.Token, j.Game, j.Tag, j.Room, j.Private, j.Unlisted, j.Quick, j.Owner, asJSON(&j.Accounts), j.Replay.Version, asJSON(&j.Replay.Setup))
		if err != nil {
			return err
		}
		if err := addEntries(tx, id, 0, j.Replay.Events); err != nil {
			return err
		}
		return apply(tx, effects)
	})
}

// AppendJournal stores events in a journal, the first at index from, in place of
// any stored at or after that index, and stores the effects. It refuses to leave
// a gap, and returns [ErrNotFound] if there is no such journal.
func (s *Store) AppendJournal(token string, from int, events []game.Event, effects ...Effect) error {
	return s.write("store a move", func(tx *sql.Tx) error {
		var id int64
		var stored int
		err := tx.QueryRow(`
			SELECT id, coalesce((SELECT max(n) + 1 FROM journal_events WHERE journal = id), 0)
			FROM journals WHERE token = ?`, token).Scan(&id, &stored)
		if err != nil {
			return notFound(err)
		}
		if from < 0 || from > stored {
			return fmt.Errorf("cannot continue at index %d of a journal of %d events", from, stored)
		}
		if _, err := tx.Exec(`DELETE FROM journal_events WHERE journal = ? AND n >= ?`, id, from); err != nil {
			return err
		}
		if err := addEntries(tx, id, from, events); err != nil {
			return err
		}
		return apply(tx, effects)
	})
}

func addEntries(tx *sql.Tx, id int64, from int, events []game.Event) error {
	for i, e := range events {
		data, err := encodeEntry(e)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO journal_events (journal, n, data) VALUES (?, ?, ?)`, id, from+i, data); err != nil {
			return err
		}
	}
	return nil
}

// StopClock notes the match time that a journal's match has reached.
func (s *Store) StopClock(token string, at time.Duration) error {
	return s.exec("stop a match's clock", `UPDATE journals SET clock = ? WHERE token = ?`, at.Milliseconds(), token)
}

const dropJournal = `DELETE FROM journals WHERE token = ?`

// DropJournal gives up a match, if it has a journal. One with a tag goes to the
// feed of results as void, in the same transaction.
func (s *Store) DropJournal(token string) error {
	defer s.results.raise()
	return s.Apply("drop a journal", voidInFeed(token), statement(dropJournal, token))
}

// voidInFeed gives the feed a void result for a journal, if that has a tag.
func voidInFeed(token string) Effect {
	return statement(`
		INSERT OR IGNORE INTO matches (token, game, tag, options, ended, length, void)
		SELECT token, game, tag, '{}', ?, 0, 1 FROM journals WHERE token = ? AND tag != ''`, time.Now().UnixMilli(), token)
}

// Journals returns the journals of live matches, oldest first. Those that cannot
// be read have only their tokens, and the error names them and wraps [ErrBadJournal].
func (s *Store) Journals() ([]Journal, error) {
	return read(s, "read the matches in progress", func(tx *sql.Tx) ([]Journal, error) {
		tokens, err := selectAll(tx, column[string], `SELECT token FROM journals WHERE due IS NULL AND (set_aside IS NULL OR tag = '') ORDER BY id`)
		if err != nil {
			return nil, err
		}
		var journals []Journal
		var faults []error
		for _, token := range tokens {
			j, err := loadJournal(tx, token)
			if isTemporary(err) { // The fault is the disk's.
				return nil, err
			} else if err != nil {
				faults = append(faults, fmt.Errorf("%w %q: %w", ErrBadJournal, token, err))
				j = Journal{Token: token}
			}
			journals = append(journals, j)
		}
		return journals, errors.Join(faults...)
	})
}

func loadJournal(tx *sql.Tx, token string) (Journal, error) {
	j := Journal{Token: token}
	var id, clock int64
	err := tx.QueryRow(`
		SELECT id, clock, set_aside IS NOT NULL, game, tag, room, private, unlisted, quick, owner, accounts, version, setup
		FROM journals WHERE token = ?`, token).
		Scan(&id, &clock, &j.SetAside, &j.Game, &j.Tag, &j.Room, &j.Private, &j.Unlisted, &j.Quick, &j.Owner,
			asJSON(&j.Accounts), &j.Replay.Version, asJSON(&j.Replay.Setup))
	if err != nil {
		return Journal{}, err
	}
	j.Clock = time.Duration(clock) * time.Millisecond
	entries, err := selectAll(tx, column[[]byte], `SELECT data FROM journal_events WHERE journal = ? ORDER BY n`, id)
	if err != nil {
		return Journal{}, err
	}
	for _, data := range entries {
		e, err := decodeEntry(data)
		if err != nil {
			return Journal{}, err
		}
		j.Replay.Events = append(j.Replay.Events, e)
	}
	return j, nil
}
