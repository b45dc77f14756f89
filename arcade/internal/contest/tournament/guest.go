package tournament

import (
	"slices"

	"ssharcade/arcade/internal/people"
)

// Entered reports whether a player has a place in a tournament that is not over.
func (svc *Service) Entered(who people.Identity) bool {
	return slices.ContainsFunc(svc.places(false), func(p place) bool { return p.entered[who.ID] })
}
