package command

import (
	"slices"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/text"
)

// Stakes tells the viewer named me for whom a room's match is rated or, if for
// nobody, why.
func Stakes(r *update.Room, me string) string {
	seated := r.Seated
	if r.Result != nil { // Some may have left since.
		seated = len(r.Result.Places)
	}
	switch {
	case len(r.RatedFor) == 0:
		return "Unrated: " + r.Unrated
	case len(r.RatedFor) >= seated && r.Unrated == "":
		return "Rated"
	}
	names := slices.Clone(r.RatedFor)
	if i := slices.Index(names, me); i >= 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, "you")
	}
	return "Rated only for " + text.Names(names)
}
