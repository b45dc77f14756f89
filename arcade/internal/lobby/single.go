package lobby

import (
	"maps"

	"ssharcade/games/game"
)

// together drops, from the options of a room that everyone shares, those that would
// keep players apart. What is left is what makes it that room.
func together(def *game.Def, chosen game.Options) game.Options {
	if !isSingle(def, chosen) {
		return chosen
	}
	for _, o := range def.Options {
		without := maps.Clone(chosen)
		if delete(without, o.Name); !o.Personal && isSingle(def, without) {
			chosen = without
		}
	}
	return chosen
}

func isSingle(def *game.Def, chosen game.Options) bool {
	return def.Plan(def.RoomOptions(chosen)).Single
}
