package tournament

import "ssharcade/arcade/internal/update"

// Party returns the name of a party, not yet over, that carries the session along,
// or "" if there is none.
func (sess Session) Party() string {
	for _, t := range sess.svc.list() {
		if shown := t.shown.Load(); shown.Party != nil && shown.Phase != update.Over && t.carries(sess) {
			return shown.Name
		}
	}
	return ""
}

func (t *tournament) carries(sess Session) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.party.followers[sess.player] != nil
}
