package store

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"strings"
	"time"
)

// admissionPrefix tells a code from a name.
const admissionPrefix = "admit-"

// IsAdmissionCode reports whether word has the form of a code from [Store.NewAdmission].
func IsAdmissionCode(word string) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(word)), admissionPrefix)
}

func hashCode(code string) []byte {
	sum := sha256.Sum256([]byte(strings.ToLower(strings.TrimSpace(code))))
	return sum[:]
}

// NewAdmission returns a code that admits one key to a private arcade, if it is
// used before it expires. Only its hash is stored.
func (s *Store) NewAdmission(admin string, expires time.Time) (string, error) {
	code := admissionPrefix + strings.ToLower(rand.Text()[:16])
	return code, s.Apply("store a code",
		statement(`DELETE FROM admission_codes WHERE expires <= ?`, time.Now().UnixMilli()),
		statement(`INSERT INTO admission_codes VALUES (?, ?, ?)`, hashCode(code), admin, expires.UnixMilli()))
}

// AdmissionOpen reports whether a code can be used.
func (s *Store) AdmissionOpen(code string) (bool, error) {
	return read(s, "look up a code", func(tx *sql.Tx) (bool, error) {
		return selectOne[bool](tx, `SELECT EXISTS (SELECT 1 FROM admission_codes WHERE hash = ? AND expires > ?)`, hashCode(code), time.Now().UnixMilli())
	})
}

// Admit uses up a code and admits a key, or refuses with [ErrNotFound].
func (s *Store) Admit(code, fingerprint string) error {
	return s.write("admit a key", func(tx *sql.Tx) error {
		admin, err := selectOne[string](tx, `DELETE FROM admission_codes WHERE hash = ? AND expires > ? RETURNING admin`, hashCode(code), time.Now().UnixMilli())
		if err != nil {
			return err
		}
		return statement(`REPLACE INTO admitted VALUES (?, ?)`, fingerprint, admin)(tx)
	})
}

// AdmittedBy returns the admin whose code a key has used, or [ErrNotFound].
func (s *Store) AdmittedBy(fingerprint string) (string, error) {
	return read(s, "look up an admitted key", func(tx *sql.Tx) (string, error) {
		return selectOne[string](tx, `SELECT admin FROM admitted WHERE fingerprint = ?`, fingerprint)
	})
}

// Unadmit withdraws the admission of a key, or an unused code. It refuses with
// [ErrNotFound].
func (s *Store) Unadmit(keyOrCode string) error {
	return s.write("withdraw an admission", func(tx *sql.Tx) error {
		if IsAdmissionCode(keyOrCode) {
			return changeOne(tx, `DELETE FROM admission_codes WHERE hash = ?`, hashCode(keyOrCode))
		}
		return changeOne(tx, `DELETE FROM admitted WHERE fingerprint = ?`, keyOrCode)
	})
}
