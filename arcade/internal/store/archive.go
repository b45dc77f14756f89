package store

import (
	"database/sql"
	"slices"
)

// A Viewer is whoever reads finished matches. The zero Viewer is a stranger.
type Viewer struct {
	Account int64
	// Played lists a guest's own matches, which no account links them to.
	Played []int64
	Admin  bool
}

// An Archive is the finished matches that one viewer may see. To its methods,
// any other match does not exist.
type Archive struct {
	store  *Store
	viewer Viewer
}

// SeenBy returns the archive of a viewer.
func (s *Store) SeenBy(v Viewer) Archive { return Archive{s, v} }

// A matchAccess is what decides who may see a match.
type matchAccess struct {
	id int64
	// seated is whether the viewer's account played in it.
	void, private, seated bool
}

// accessColumns selects a matchAccess from matches, given the viewer's account.
const accessColumns = `id, void, private, EXISTS (SELECT 1 FROM seats own WHERE own.match = id AND own.account = ?)`

func (m *matchAccess) fields() []any { return []any{&m.id, &m.void, &m.private, &m.seated} }

// maySee is the one rule of who may see a finished match.
func (v Viewer) maySee(m matchAccess) bool {
	return !m.void && (!m.private || m.seated || v.Admin || slices.Contains(v.Played, m.id))
}

// visible returns the IDs of the first limit matches that the viewer may see, of
// those that a query selects with accessColumns.
func (a Archive) visible(tx *sql.Tx, limit int, query string, args ...any) (ids []int64, err error) {
	err = selectWhile(tx, (*matchAccess).fields, func(m matchAccess) bool {
		if len(ids) < limit && a.viewer.maySee(m) {
			ids = append(ids, m.id)
		}
		return len(ids) < limit
	}, query, append([]any{a.viewer.Account}, args...)...)
	return ids, err
}
