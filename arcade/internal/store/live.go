package store

import (
	"database/sql"
	"errors"
	"fmt"

	"ssharcade/games/game"
)

// ErrBadJournal means that one journal cannot be read, though the rest can.
var ErrBadJournal = errors.New("unreadable journal")

// A Live is the journal of a match in progress: all that is needed to resume it.
type Live struct {
	// Token is unique to the match.
	Token          string
	Game, Room     string
	Private, Quick bool
	// Owner is the seat of the room's owner.
	Owner int
	// Accounts is indexed by seat, with 0 for guests and bots.
	Accounts []int64
	Replay   game.Replay
}

// BeginLive starts a journal, with any events that l already has. It does
// nothing if the token has a journal or a result.
func (s *Store) BeginLive(l Live) error {
	return s.write("begin a journal", func(tx *sql.Tx) error {
		known, err := selectOne[bool](tx, `
			SELECT EXISTS (SELECT 1 FROM lives WHERE token = ?1) OR EXISTS (SELECT 1 FROM matches WHERE token = ?1)`, l.Token)
		if known || err != nil {
			return err
		}
		id, err := selectOne[int64](tx, `
			INSERT INTO lives (token, game, room, private, quick, owner, accounts, version, setup)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			l.Token, l.Game, l.Room, l.Private, l.Quick, l.Owner, asJSON(&l.Accounts), l.Replay.Version, asJSON(&l.Replay.Setup))
		if err != nil {
			return err
		}
		return addEntries(tx, id, 0, l.Replay.Events)
	})
}

// AppendLive stores events in a journal, the first at index from, in place of
// any stored at or after that index. It refuses to leave a gap, and returns
// [ErrNotFound] if there is no such journal.
func (s *Store) AppendLive(token string, from int, events []game.Event) error {
	return s.write("store a move", func(tx *sql.Tx) error {
		var id int64
		var stored int
		err := tx.QueryRow(`
			SELECT id, coalesce((SELECT max(n) + 1 FROM live_events WHERE live = id), 0)
			FROM lives WHERE token = ?`, token).Scan(&id, &stored)
		if err != nil {
			return notFound(err)
		}
		if from < 0 || from > stored {
			return fmt.Errorf("cannot continue at index %d of a journal of %d events", from, stored)
		}
		if _, err := tx.Exec(`DELETE FROM live_events WHERE live = ? AND n >= ?`, id, from); err != nil {
			return err
		}
		return addEntries(tx, id, from, events)
	})
}

func addEntries(tx *sql.Tx, id int64, from int, events []game.Event) error {
	for i, e := range events {
		data, err := encodeEntry(e)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO live_events (live, n, data) VALUES (?, ?, ?)`, id, from+i, data); err != nil {
			return err
		}
	}
	return nil
}

const dropLive = `DELETE FROM lives WHERE token = ?`

// DropLive deletes a journal, if there is one.
func (s *Store) DropLive(token string) error {
	return s.exec("drop a journal", dropLive, token)
}

// Lives returns the journals, oldest first. If some cannot be read, it returns
// the others along with an error that names them and wraps [ErrBadJournal].
func (s *Store) Lives() ([]Live, error) {
	return read(s, "read the matches in progress", func(tx *sql.Tx) ([]Live, error) {
		tokens, err := selectAll(tx, column[string], `SELECT token FROM lives ORDER BY id`)
		if err != nil {
			return nil, err
		}
		var lives []Live
		var faults []error
		for _, token := range tokens {
			l, err := loadLive(tx, token)
			if err != nil {
				faults = append(faults, fmt.Errorf("%w %q: %w", ErrBadJournal, token, err))
				continue
			}
			lives = append(lives, l)
		}
		return lives, errors.Join(faults...)
	})
}

func loadLive(tx *sql.Tx, token string) (Live, error) {
	l := Live{Token: token}
	var id int64
	err := tx.QueryRow(`SELECT id, game, room, private, quick, owner, accounts, version, setup FROM lives WHERE token = ?`, token).
		Scan(&id, &l.Game, &l.Room, &l.Private, &l.Quick, &l.Owner, asJSON(&l.Accounts), &l.Replay.Version, asJSON(&l.Replay.Setup))
	if err != nil {
		return Live{}, err
	}
	entries, err := selectAll(tx, column[[]byte], `SELECT data FROM live_events WHERE live = ? ORDER BY n`, id)
	if err != nil {
		return Live{}, err
	}
	for _, data := range entries {
		e, err := decodeEntry(data)
		if err != nil {
			return Live{}, err
		}
		l.Replay.Events = append(l.Replay.Events, e)
	}
	return l, nil
}
