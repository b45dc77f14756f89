package store

import (
	"cmp"
	"database/sql"
	"strings"
	"time"

	"ssharcade/arcade/internal/share"
)

// InboxSize is how many items an inbox keeps. Beyond that it drops those that
// have been seen, and then the oldest. Unread messages and standing items go last.
const InboxSize = 100

// An ItemKind says what an item of an inbox is about.
type ItemKind string

// The kinds of item. Only a message, a mention or chat holds a player's own words.
const (
	ItemMessage   ItemKind = "message"
	ItemMention   ItemKind = "mention"
	ItemChat      ItemKind = "chat"
	ItemTurn      ItemKind = "turn"
	ItemOffer     ItemKind = "offer" // Within a match, such as of a draw.
	ItemChallenge ItemKind = "challenge"
	ItemResult    ItemKind = "result"
	ItemRecord    ItemKind = "record"
	ItemNews      ItemKind = "news"
)

// Spoken reports whether an item of this kind holds a player's own words.
func (k ItemKind) Spoken() bool { return k == ItemMessage || k == ItemMention || k == ItemChat }

// Sender stands for the sender's name in the text of an item that is not
// spoken. It is filled in on reading, so that it follows changes of name.
const Sender = "{sender}"

// An Item is one thing that a player is told, now or when they come back.
type Item struct {
	// To is the account whose inbox it is. Without such an account, the item
	// is dropped.
	To   int64
	Kind ItemKind
	// From is the account that the item is from or about, if any. The item is
	// erased with that account too, unless it tells of a Match.
	From int64
	// Guest names a sender who has no account.
	Guest string
	// Program marks the words of a declared program.
	Program bool
	// Origin is where a player's own words came from.
	Origin share.Origin
	// Topic, if not empty, makes the item replace any of its kind and topic in
	// that inbox, and lets [Retract] find it.
	Topic string
	// Room names the room that the item invites the player to, if any.
	Room string
	// Match is the finished match that the item tells of, if any.
	Match int64
	Text  string
}

// Standing reports whether the item asks something of the player, who is
// therefore reminded of it at every session until it is retracted.
func (x Item) Standing() bool {
	return x.Topic != "" && (x.Kind == ItemTurn || x.Kind == ItemChallenge)
}

// A PostedItem is an Item as read from an inbox.
type PostedItem struct {
	Item
	// ID is higher in a later item.
	ID int64
	At time.Time
	// Name is the sender's name as it is now.
	Name string
	Seen bool
}

// Post puts an item in an inbox.
func (s *Store) Post(item Item) error { return s.Apply("post to an inbox", s.Posting(item)) }

// Posting is [Store.Post] as a part of another transaction.
func (s *Store) Posting(item Item) Effect {
	return func(tx *sql.Tx) error {
		s.posts.Add(1)
		if item.Topic != "" {
			if _, err := tx.Exec(`DELETE FROM inbox WHERE account = ? AND topic = ? AND kind = ?`, item.To, item.Topic, item.Kind); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`
			INSERT INTO inbox (account, at, kind, topic, sender, guest, room, match, text, program, origin)
			SELECT id, ?2, ?3, ?4, (SELECT id FROM accounts WHERE id = ?5), ?6, ?7, ?8, ?9, ?10, ?11 FROM accounts
			WHERE id = ?1 AND (?5 = 0 OR ?8 != 0 OR EXISTS (SELECT 1 FROM accounts WHERE id = ?5))`,
			item.To, time.Now().UnixMilli(), item.Kind, item.Topic, item.From, item.Guest, item.Room, item.Match, item.Text, item.Program, item.Origin)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`
			DELETE FROM inbox WHERE id IN (
				SELECT id FROM inbox WHERE account = ?
				ORDER BY topic != '' AND kind IN (?, ?) DESC, seen, NOT seen AND kind = ? DESC, id DESC LIMIT -1 OFFSET ?)`,
			item.To, ItemTurn, ItemChallenge, ItemMessage, InboxSize)
		return err
	}
}

// Retract takes the items with a topic out of every inbox, because what they
// say no longer holds.
func Retract(topic string) Effect {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM inbox WHERE topic = ? AND topic != ''`, topic)
		return err
	}
}

// RetractKind is [Retract] for the items of one kind.
func RetractKind(topic string, kind ItemKind) Effect {
	return statement(`DELETE FROM inbox WHERE topic = ? AND topic != '' AND kind = ?`, topic, kind)
}

// DropItem takes one item out of its inbox.
func DropItem(id int64) Effect { return statement(`DELETE FROM inbox WHERE id = ?`, id) }

// Inbox returns an account's items, oldest first.
func (s *Store) Inbox(account int64) ([]PostedItem, error) {
	fields := func(x *PostedItem) []any {
		return []any{&x.ID, &x.To, asTime{&x.At}, &x.Kind, &x.Topic, &x.From, &x.Guest, &x.Name, &x.Room, &x.Match, &x.Text, &x.Seen, &x.Program, &x.Origin}
	}
	items, err := read(s, "read an inbox", func(tx *sql.Tx) ([]PostedItem, error) {
		return selectAll(tx, fields, `
			SELECT inbox.id, account, at, kind, topic, coalesce(sender, 0), guest, coalesce(name, guest), room, match, text, seen, program, origin
			FROM inbox LEFT JOIN accounts ON accounts.id = sender WHERE account = ? ORDER BY inbox.id`, account)
	})
	for i, x := range items {
		if !x.Kind.Spoken() {
			items[i].Text = strings.ReplaceAll(x.Text, Sender, cmp.Or(x.Name, Deleted))
		}
	}
	return items, err
}

// MarkSeen notes that their player has been shown some items.
func (s *Store) MarkSeen(ids []int64) error {
	return s.exec("mark items as seen", `UPDATE inbox SET seen = 1 WHERE id IN (SELECT value FROM json_each(?))`, asJSON(&ids))
}

// NextPost returns a channel that is closed when another item may have been
// stored. Take it before calling PostedAfter, so that none is missed.
func (s *Store) NextPost() <-chan struct{} { return s.posted.next() }

// A Delivery names an item and the account whose inbox it is in.
type Delivery struct{ ID, To int64 }

// PostedAfter returns the items that are later than the one with the given ID, oldest first.
func (s *Store) PostedAfter(id int64) ([]Delivery, error) {
	fields := func(d *Delivery) []any { return []any{&d.ID, &d.To} }
	return read(s, "read the inboxes", func(tx *sql.Tx) ([]Delivery, error) {
		return selectAll(tx, fields, `SELECT id, account FROM inbox WHERE id > ? ORDER BY id`, id)
	})
}

// LastPost returns the ID of the latest item in any inbox, or zero.
func (s *Store) LastPost() (int64, error) {
	return read(s, "read the inboxes", func(tx *sql.Tx) (int64, error) {
		return selectOne[int64](tx, `SELECT coalesce(max(id), 0) FROM inbox`)
	})
}
