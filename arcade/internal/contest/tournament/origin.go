package tournament

import (
	"errors"

	"ssharcade/arcade/internal/store"
)

// Of returns the name of the tournament that a finished match was part of, and
// its round. The name is empty for any other match, and an arena's round is 0.
func Of(st *store.Store, m store.Match) (name string, round int, err error) {
	id, n, ok := boutOf(m)
	if !ok {
		return "", 0, nil
	}
	name, round, err = st.RoundOf(id, n)
	if errors.Is(err, store.ErrNotFound) {
		return "", 0, nil
	}
	return name, round, err
}
