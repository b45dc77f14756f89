package play

import (
	"fmt"
	"testing"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

func TestJudge(t *testing.T) {
	for _, tc := range []struct {
		ranks []int
		seat  game.Seat
		want  string
	}{
		{[]int{1, 2}, 0, "Congratulations!"},
		{[]int{1, 2}, 1, "You lost. Better luck next time!"},
		{[]int{2, 1}, game.Watcher, "p1 wins."},
		{[]int{1, 1}, 0, "It is a draw."},
		{[]int{2, 2}, 1, "Nobody wins: it is a draw."},
		{[]int{2, 3, 2}, game.Watcher, "Nobody wins: it is a draw."},
		{[]int{2, 3, 2}, 1, "Nobody wins."},
		{[]int{1, 1, 3}, 1, "Congratulations, joint first!"},
		{[]int{1, 2, 3}, 1, "You came 2nd of 3."},
		{[]int{1, 1, 3}, 2, "You came 3rd of 3."},
		{[]int{1, 1, 3}, game.Watcher, "p0 and p1 win."},
		{[]int{1}, 0, "Congratulations!"},
		{[]int{2}, 0, "One more go?"},
		{[]int{2}, game.Watcher, "p0 scored 7."},
	} {
		var places []update.Place
		for i, rank := range tc.ranks {
			places = append(places, update.Place{Name: fmt.Sprint("p", i), Rank: rank, Score: 7})
		}
		if got := judge(places, tc.seat).words; got != tc.want {
			t.Errorf("ranks %v, seat %d: got %q, want %q", tc.ranks, tc.seat, got, tc.want)
		}
	}
}
