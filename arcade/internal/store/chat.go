package store

import (
	"database/sql"
	"time"
)

// A ChatLine is something that a player has said in a match over days.
type ChatLine struct {
	Account int64
	// Name is the player's as it is now.
	Name string
	At   time.Time
	Text string
}

// AddChat stores a line with the match over days in a room, and keeps only the
// latest kept. It does nothing if the match has ended.
func AddChat(folded string, account int64, text string, kept int) Effect {
	return statement(`
		INSERT INTO journal_chat (journal, account, at, text) SELECT id, ?2, ?3, ?4 FROM journals WHERE folded = ?1;
		DELETE FROM journal_chat WHERE id IN (
			SELECT id FROM journal_chat WHERE journal = (SELECT id FROM journals WHERE folded = ?1) ORDER BY id DESC LIMIT -1 OFFSET ?5)`,
		folded, account, time.Now().UnixMilli(), text, kept)
}

// ChatIn returns the chat of the match over days in a room, oldest first.
func (s *Store) ChatIn(folded string) ([]ChatLine, error) {
	fields := func(l *ChatLine) []any { return []any{&l.Account, &l.Name, asTime{&l.At}, &l.Text} }
	return read(s, "read a match's chat", func(tx *sql.Tx) ([]ChatLine, error) {
		return selectAll(tx, fields, `
			SELECT account, name, at, text FROM journal_chat JOIN accounts ON accounts.id = account
			WHERE journal = (SELECT id FROM journals WHERE folded = ?) ORDER BY journal_chat.id`, folded)
	})
}
