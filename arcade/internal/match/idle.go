package match

import (
	"slices"

	"ssharcade/games/game"
)

// idleSeats returns the seats of a finished match that made no move. To resign
// is no move. A sole winner is not idle if the others gave them no chance to move: by
// leaving, or in any way in a game of turns.
func idleSeats(events []game.Event, ranks []int, realTime bool) (idle []game.Seat) {
	moved, left := map[game.Seat]bool{}, map[game.Seat]bool{}
	for i, e := range events {
		resigned := !realTime && e.Kind == game.Act && i == len(events)-1 && ranks[e.Seat] != 1
		if e.Kind == game.Act && !resigned {
			moved[e.Seat] = true
		} else if e.Kind == game.Leave {
			left[e.Seat] = true
		}
	}
	alone := !slices.Contains(ranks[slices.Index(ranks, 1)+1:], 1)
	for seat := range game.Seat(len(ranks)) {
		unopposed := ranks[seat] == 1 && alone && (!realTime || len(left) == len(ranks)-1)
		if !moved[seat] && !unopposed {
			idle = append(idle, seat)
		}
	}
	return idle
}
