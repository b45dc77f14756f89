package arcadetest

import (
	"slices"
	"sync"

	"ssharcade/games"
	"ssharcade/games/game"
	"ssharcade/games/screen"
)

// Cabinets returns every game, each with one daily puzzle for all days and all
// arcades. Making puzzles would be most of the work of opening an arcade.
func Cabinets() []screen.Cabinet { return slices.Clone(cabinets()) }

var cabinets = sync.OnceValue(func() []screen.Cabinet {
	all := games.All()
	for i, cabinet := range all {
		if cabinet.Game.Daily == nil {
			continue
		}
		def, daily := *cabinet.Game, *cabinet.Game.Daily
		puzzle := daily.Make(1)
		daily.Make = func(uint64) game.Puzzle { return puzzle }
		def.Daily, all[i].Game = &daily, &def
	}
	return all
})
