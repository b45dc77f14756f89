package match

import (
	"slices"
	"testing"

	"ssharcade/games/game"
)

func TestWhoMadeNoMove(t *testing.T) {
	act := func(seat game.Seat) game.Event { return game.Event{Kind: game.Act, Seat: seat} }
	tick, leave := game.Event{Kind: game.Timer}, game.Event{Kind: game.Leave, Seat: 1}
	for name, tc := range map[string]struct {
		events   []game.Event
		ranks    []int
		realTime bool
		want     []game.Seat
	}{
		"both moved":              {[]game.Event{act(0), act(1), act(0)}, []int{1, 2}, false, nil},
		"resigned at once":        {[]game.Event{act(0), act(1)}, []int{1, 2}, false, []game.Seat{1}},
		"the first never moved":   {[]game.Event{tick}, []int{2, 1}, false, []game.Seat{0}},
		"survived without a key":  {[]game.Event{act(1), tick}, []int{1, 2, 3}, true, []game.Seat{0, 2}},
		"all level, with no move": {[]game.Event{tick}, []int{1, 1}, false, []game.Seat{0, 1}},
		"the other left":          {[]game.Event{leave}, []int{1, 2}, true, []game.Seat{1}},
	} {
		if got := idleSeats(tc.events, tc.ranks, tc.realTime); !slices.Equal(got, tc.want) {
			t.Errorf("%s: the idle seats are %v, want %v", name, got, tc.want)
		}
	}
}
