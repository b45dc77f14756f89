package store

import (
	"database/sql"
	"sync"
)

// An Effect is a change that is stored along with another, such as a reader's
// cursor, so that a crash leaves both or neither.
type Effect func(*sql.Tx) error

// Apply stores effects, all or nothing. what says what they do, for an error.
func (s *Store) Apply(what string, effects ...Effect) error {
	return s.write(what, func(tx *sql.Tx) error { return apply(tx, effects) })
}

func apply(tx *sql.Tx, effects []Effect) error {
	for _, effect := range effects {
		if err := effect(tx); err != nil {
			return err
		}
	}
	return nil
}

// cursorOf finds a reader's cursor, or else the nameless one.
const cursorOf = `(SELECT match FROM cursors WHERE reader IN (?, '') ORDER BY reader DESC LIMIT 1)`

// Unread returns up to limit results that a reader has not marked as read,
// oldest first. A new reader starts after the matches that an upgrade found.
func (s *Store) Unread(reader string, limit int) ([]Match, error) {
	return read(s, "read the feed of results", func(tx *sql.Tx) ([]Match, error) {
		ids, err := selectAll(tx, column[int64], `SELECT id FROM matches WHERE id > `+cursorOf+` ORDER BY id LIMIT ?`, reader, limit)
		if err != nil {
			return nil, err
		}
		return loadMatches(tx, ids)
	})
}

// MarkRead moves a reader's cursor to a match and stores the effects, all or
// nothing. It does nothing if the reader has got that far already, so each
// result has its effects once.
func (s *Store) MarkRead(reader string, match int64, effects ...Effect) error {
	return s.write("follow the feed of results", func(tx *sql.Tx) error {
		if cursor, err := selectOne[int64](tx, `SELECT `+cursorOf, reader); cursor >= match || err != nil {
			return err
		}
		if err := apply(tx, effects); err != nil {
			return err
		}
		_, err := tx.Exec(`REPLACE INTO cursors (reader, match) VALUES (?, ?)`, reader, match)
		return err
	})
}

// NextResult returns a channel that is closed when another result is stored. A
// reader takes it before calling Unread, so that it misses none.
func (s *Store) NextResult() <-chan struct{} { return s.results.next() }

// A signal wakes all who wait for the next time that something happens.
type signal struct {
	mu       sync.Mutex
	happened chan struct{}
}

func (s *signal) next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.happened == nil {
		s.happened = make(chan struct{})
	}
	return s.happened
}

func (s *signal) raise() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.happened != nil {
		close(s.happened)
		s.happened = nil
	}
}
