package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// How near a move's deadline, and a tournament's start, must be for an alert. A
// deadline must also be in the last quarter of the time that was given.
const (
	DeadlineNear = 6 * time.Hour
	StartNear    = 10 * time.Minute
)

// An AlertKind says why a player is wanted.
type AlertKind string

// The kinds of alert that are not an [ItemKind].
const (
	AlertDeadline AlertKind = "deadline"
	AlertStarting AlertKind = "starting"
	// AlertTournament is the latest news of one that is under way.
	AlertTournament AlertKind = "tournament"
)

// An Alert is something that a subscriber has yet to be told. It never holds a player's words.
type Alert struct {
	// To is the subscriber's account, and Topic their secret.
	To    int64
	Topic string
	Kind  AlertKind
	// From names the sender or the opponent, and Place the room or the tournament.
	From, Place, Game string
	// Text is the arcade's own sentence about an offer or a tournament.
	Text string
	// At is when it arose, and Due the deadline or the start that it warns of.
	At, Due time.Time

	row      int64 // The inbox's item, or else the tournament.
	sender   int64
	settings Settings
}

// ID tells an alert from every other. It has only letters, digits and hyphens.
// Its kind is needed as a turn and its deadline share a row, and its time as rows are used again.
func (a Alert) ID() string { return fmt.Sprintf("%s-%d-%d", a.Kind, a.row, a.At.UnixMilli()) }

// Subscription returns an account's topic, or "" if it has none.
func (s *Store) Subscription(account int64) (string, error) {
	return read(s, "read a subscription", func(tx *sql.Tx) (string, error) {
		topic, err := selectOne[string](tx, `SELECT topic FROM subscriptions WHERE account = ?`, account)
		if errors.Is(err, ErrNotFound) {
			return "", nil
		}
		return topic, err
	})
}

// Subscribe gives an account a topic, unless it has one. What is in its inbox
// already brings no alert.
func (s *Store) Subscribe(account int64, topic string) error {
	return s.exec("store a subscription", `
		UPDATE inbox SET alerted = 1 WHERE account = ?1 AND alerted = 0 AND NOT EXISTS (SELECT 1 FROM subscriptions WHERE account = ?1);
		INSERT OR IGNORE INTO subscriptions SELECT id, ?2 FROM accounts WHERE id = ?1`, account, topic)
}

// Unsubscribe forgets an account's topic.
func (s *Store) Unsubscribe(account int64) error {
	return s.exec("erase a subscription", `DELETE FROM subscriptions WHERE account = ?`, account)
}

// Alerts returns all that are due, each subscriber's together and their most urgent
// first. They are worked out from what is stored, so there is none for an item that
// has been seen or retracted, and there can be no more than the inboxes hold.
func (s *Store) Alerts() ([]Alert, error) {
	fields := func(a *Alert) []any {
		return []any{&a.To, &a.Topic, asJSON(&a.settings), &a.Kind, &a.row, &a.sender, &a.From, &a.Place, &a.Game, &a.Text, asTime{&a.At}, asTime{&a.Due}}
	}
	all, err := readDated(s, "read the alerts", func(tx *sql.Tx, downtime int64) ([]Alert, error) {
		return selectAll(tx, fields, `
			WITH due (urgency, account, kind, row, sender, guest, place, game, text, at, due) AS (
				SELECT 1, e.account, 'starting', t.id, NULL, '', t.name, t.game, '', t.due - ?4, t.due
				FROM tournaments t CROSS JOIN entries e ON e.tournament = t.id
				WHERE t.started IS NULL AND t.due BETWEEN ?1 AND ?1 + ?4 AND e.status = '' AND NOT e.alerted
			UNION ALL
				SELECT 2, i.account, 'deadline', i.id, i.sender, '', i.room, j.game, '', i.at, j.due + ?2
				FROM journals j CROSS JOIN inbox i ON i.topic = 'turn:' || j.folded AND i.topic != '' AND i.kind = 'turn'
				WHERE j.due BETWEEN ?1 - ?2 AND ?1 - ?2 + ?3 AND j.set_aside IS NULL AND i.alerted < 2
					AND 4 * (j.due + ?2 - ?1) <= j.due + ?2 - i.at
			UNION ALL
				SELECT CASE i.kind WHEN 'news' THEN 0 WHEN 'turn' THEN 3 WHEN 'offer' THEN 4 WHEN 'challenge' THEN 5 ELSE 6 END,
					i.account, iif(i.kind = 'news', 'tournament', i.kind), i.id, i.sender, i.guest,
					coalesce(t.name, i.room), coalesce(t.game, j.game, o.game, ''), iif(i.kind IN ('news', 'offer'), i.text, ''), i.at, NULL
				FROM subscriptions s CROSS JOIN inbox i ON i.account = s.account
				LEFT JOIN journals j ON i.kind = 'turn' AND j.folded = substr(i.topic, length('turn:') + 1)
				LEFT JOIN offers o ON i.kind = 'challenge' AND o.folded = substr(i.topic, length('offer:') + 1)
				LEFT JOIN tournaments t ON i.topic GLOB 'tournament:*' AND t.name = substr(i.topic, length('tournament:') + 1)
					AND t.started IS NOT NULL AND t.ended IS NULL AND i.at >= t.created
				WHERE NOT i.seen AND i.alerted = 0 AND (i.kind IN ('turn', 'offer', 'challenge', 'message', 'mention', 'chat') OR t.id IS NOT NULL))
			SELECT account, topic, me.settings, kind, row, coalesce(sender, 0), coalesce(other.name, guest), place, game, text, at, due
			FROM due JOIN subscriptions USING (account) JOIN accounts me ON me.id = account LEFT JOIN accounts other ON other.id = sender
			ORDER BY account, urgency, due, row`,
			time.Now().UnixMilli(), downtime, DeadlineNear.Milliseconds(), StartNear.Milliseconds())
	})
	reminded := map[int64]bool{} // A turn's reminder stands for the turn too.
	return slices.DeleteFunc(all, func(a Alert) bool {
		switch kind := ItemKind(a.Kind); {
		case a.Kind == AlertDeadline:
			reminded[a.row] = true
		case kind == ItemTurn:
			return reminded[a.row]
		case kind == ItemChallenge || kind.Spoken():
			return a.settings.Ignores(PlayerID(a.sender))
		}
		return false
	}), err
}

// MarkAlerted notes that alerts have been sent.
func (s *Store) MarkAlerted(alerts []Alert) error {
	effects := make([]Effect, len(alerts))
	for i, a := range alerts {
		switch a.Kind {
		case AlertStarting:
			effects[i] = statement(`UPDATE entries SET alerted = 1 WHERE tournament = ? AND account = ?`, a.row, a.To)
		case AlertDeadline:
			effects[i] = statement(`UPDATE inbox SET alerted = 2 WHERE id = ?`, a.row)
		default:
			effects[i] = statement(`UPDATE inbox SET alerted = 1 WHERE id = ?`, a.row)
		}
	}
	return s.Apply("mark alerts as sent", effects...)
}
