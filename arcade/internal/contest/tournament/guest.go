package tournament

import (
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/update"
)

// Entered reports whether a player has a place in a tournament that is not over.
func (svc *Service) Entered(who people.Identity) bool {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	for _, t := range svc.all {
		if t.phase() == update.Over {
			continue
		}
		if p := t.entryOf(who); p >= 0 && !isOut(t.Entries[p]) {
			return true
		}
	}
	return false
}
