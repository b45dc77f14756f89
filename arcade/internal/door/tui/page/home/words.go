package home

import (
	"fmt"
	"maps"
	"strings"

	"ssharcade/arcade/internal/door/tui/page"
	"ssharcade/arcade/internal/door/tui/parts"
	"ssharcade/arcade/internal/update"
)

// roomWords says what a room is, as in "Snake wilds" or "Chess 3+2 in den". A name that nobody chose is left out.
func roomWords(ui *page.Context, r *update.Listing) string {
	def, options := ui.Cabinet(r.Game).Game, maps.Clone(r.Options)
	for _, o := range def.Options {
		if o.Sides[0] != "" { // That is only its maker's wish.
			delete(options, o.Name)
		}
	}
	words := strings.TrimSpace(def.Title + " " + parts.Unusual(def, options))
	const madeUp = "0123456789bcdfghjkmnpqrstvwxz" // What the arcade puts after a game's ID.
	if end, ok := strings.CutPrefix(r.Name, r.Game+"-"); ok && strings.Trim(end, madeUp) == "" || r.Name == r.Game || r.Name == def.Plan(r.Options).Name {
		return words
	}
	return words + " in " + r.Name
}

// players names the first few in a room.
func players(r *update.Listing) string {
	const most = 3
	names := r.Programs.LabelAll(r.Names[:min(len(r.Names), most)])
	switch {
	case r.Seats == 2:
		return strings.Join(names, " v ")
	case r.Seated > len(names):
		return fmt.Sprintf("%s +%d", strings.Join(names, ", "), r.Seated-len(names))
	}
	return strings.Join(names, ", ")
}
