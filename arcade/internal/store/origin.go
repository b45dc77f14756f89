package store

import (
	"database/sql"
	"net/netip"

	"ssharcade/arcade/internal/share"
)

// OriginOf returns what is stored in place of an address. It is the same after a restart.
func (s *Store) OriginOf(addr netip.Addr) share.Origin { return share.OriginOf(s.originSecret, addr) }

func (s *Store) readOriginSecret() (err error) {
	s.originSecret, err = read(s, "read the secret of origins", func(tx *sql.Tx) ([]byte, error) {
		return selectOne[[]byte](tx, `SELECT secret FROM origin_secret`)
	})
	return err
}
