package store

import (
	"database/sql"
	"time"
)

// A Sanction is a ban or a mute.
type Sanction struct {
	// Kind is "ban" or "mute".
	Kind string
	// Target says whom it applies to, in the caller's own terms.
	Target string
	// Label is the target as shown to admins, and By the admin who imposed it.
	Label, Reason, By string
	// Until is zero for ever.
	Until time.Time
}

// PutSanction stores x in place of any sanction of the same kind and target.
// It also forgets those that have run out.
func (s *Store) PutSanction(x Sanction) error {
	until := sql.NullInt64{Int64: x.Until.UnixMilli(), Valid: !x.Until.IsZero()}
	return s.write("store a sanction", func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM sanctions WHERE until <= ?`, time.Now().UnixMilli()); err != nil {
			return err
		}
		_, err := tx.Exec(`REPLACE INTO sanctions (kind, target, label, reason, admin, until) VALUES (?, ?, ?, ?, ?, ?)`,
			x.Kind, x.Target, x.Label, x.Reason, x.By, until)
		return err
	})
}

// DeleteSanction lifts a sanction, if there is one.
func (s *Store) DeleteSanction(kind, target string) error {
	return s.exec("lift a sanction", `DELETE FROM sanctions WHERE kind = ? AND target = ?`, kind, target)
}

// Sanctions returns those in force at a time, sorted by kind and target.
func (s *Store) Sanctions(now time.Time) ([]Sanction, error) {
	fields := func(x *Sanction) []any {
		return []any{&x.Kind, &x.Target, &x.Label, &x.Reason, &x.By, asTime{&x.Until}}
	}
	return read(s, "read the sanctions", func(tx *sql.Tx) ([]Sanction, error) {
		return selectAll(tx, fields, `
			SELECT kind, target, label, reason, admin, until FROM sanctions
			WHERE until IS NULL OR until > ? ORDER BY kind, target`, now.UnixMilli())
	})
}

// banned selects the accounts that are, and notBanned is the condition that keeps their
// rows off a leaderboard. Both need the parameter of [timeNow].
const (
	banned = `
		SELECT CAST(substr(target, length('account:') + 1) AS INTEGER) FROM sanctions
		WHERE kind = 'ban' AND target GLOB 'account:*' AND (until IS NULL OR until > :now)`
	notBanned = `account NOT IN (` + banned + `)`
)

// timeNow returns the parameter :now of a query.
func timeNow() sql.NamedArg { return sql.Named("now", time.Now().UnixMilli()) }
