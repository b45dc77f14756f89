package store

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"strings"
)

// Credentials identify an account's owner outside this arcade.
type Credentials struct {
	Account int64
	Name    string
	// Proofs begin with one that names this very account, whatever becomes of its
	// keys. The fingerprints of those follow.
	Proofs []string
}

// Credentials returns those of every account. It reads any format.
func (s *Store) Credentials() ([]Credentials, error) {
	type row struct {
		Credentials
		created int64
		keys    string
	}
	fields := func(r *row) []any { return []any{&r.Account, &r.Name, &r.created, &r.keys} }
	rows, err := read(s, "read the accounts", func(tx *sql.Tx) ([]row, error) {
		return selectAll(tx, fields, `
			SELECT accounts.id, name, created, group_concat(fingerprint, ' ' ORDER BY keys.id)
			FROM accounts JOIN keys ON account = accounts.id GROUP BY accounts.id`)
	})
	all := make([]Credentials, len(rows))
	for i, r := range rows {
		// After a restore a number may be given again, but at another time.
		mark := sha256.Sum256(fmt.Append(nil, s.identity.id, " ", r.created))
		r.Proofs = append([]string{fmt.Sprintf("%s@%x", PlayerID(r.Account), mark[:8])}, strings.Fields(r.keys)...)
		all[i] = r.Credentials
	}
	return all, err
}

// PredatesProofs reports whether the arcade dates from before format 3, when an
// export gave only the number and name of an account.
func (s *Store) PredatesProofs() bool { return strings.HasPrefix(s.identity.id, fingerprintPrefix) }
