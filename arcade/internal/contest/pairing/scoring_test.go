package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// summary gives each line of the table as place:player=points.
func summary(f Field) string {
	var lines []string
	for _, s := range f.Standings() {
		lines = append(lines, fmt.Sprintf("%d:%d=%d", s.Place, s.Player, s.Points))
	}
	return strings.Join(lines, " ")
}

func TestEveryPlaceScoresAndNoMoveDoesNot(t *testing.T) {
	for _, tc := range []struct{ ranks, idle, want []int }{
		{[]int{1, 2, 3, 4}, nil, []int{10, 7, 4, 1}},
		{[]int{1, 2, 3, 4, 5, 6, 7, 8}, nil, []int{10, 9, 7, 6, 5, 4, 2, 1}},
		{[]int{2, 1}, nil, []int{1, 10}},
		{[]int{1, 2, 3, 4}, []int{0, 2}, []int{0, 7, 0, 1}},
		{[]int{2, 2, 2}, nil, []int{1, 1, 1}},
		{[]int{1, 1, 3}, nil, []int{8, 8, 1}},
		{[]int{Forfeit, 1, Forfeit}, nil, []int{0, 10, 0}},
	} {
		var got []int
		for seat := range tc.ranks {
			got = append(got, Match{Ranks: tc.ranks, Idle: tc.idle}.PlacePoints(seat))
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("ranks %v with %v idle score %v, want %v", tc.ranks, tc.idle, got, tc.want)
		}
	}
}

func TestTablesUnderTodaysRulesAndTheFirst(t *testing.T) {
	duel := func(a, b int, ranks ...int) Match { return Match{Round: 1, Players: []int{a, b}, Ranks: ranks} }
	for name, tc := range map[string]struct {
		field        Field
		today, first string
	}{
		"an early leaver": {Field{Format: League, Players: 4, Matches: []Match{
			duel(3, 0, 1, 2), duel(3, 1, Forfeit, 1), duel(3, 2, Forfeit, 1), duel(0, 1, 1, 1), duel(0, 2, 1, 2), duel(1, 2, 1, 1),
		}}, "1:0=3 2:1=2 3:2=1 4:3=0", "1:1=4 2:0=3 3:2=3 4:3=2"},
		"a leaver who played half": {Field{Format: League, Players: 3, Withdrawn: []int{2}, Matches: []Match{
			duel(2, 0, 1, 2), duel(2, 1, Forfeit, 1), duel(0, 1, 2, 1),
		}}, "1:1=4 2:2=2 3:0=0", "1:1=4 2:2=2 3:0=0"},
		"level in an arena": {Field{Format: Arena, Players: 4, Seats: 4, Matches: []Match{
			duel(3, 2, 1, 2), duel(0, 1, 1, 2),
		}}, "1:3=10 2:0=10 3:2=1 4:1=1", "1:0=2 1:3=2 3:1=0 3:2=0"},
		"a knockout for four at a time": {Field{Format: Knockout, Players: 2, Seats: 4, Matches: []Match{
			duel(0, 1, 2, 1),
		}}, "1:1=10 2:0=1", "1:1=2 2:0=0"},
	} {
		if got := summary(tc.field); got != tc.today {
			t.Errorf("%s: got %s, want %s", name, got, tc.today)
		}
		if tc.field.FirstRules = true; summary(tc.field) != tc.first {
			t.Errorf("%s under the first rules: got %s, want %s", name, summary(tc.field), tc.first)
		}
	}
}

func TestKnockoutInHeatsOfAnySize(t *testing.T) {
	for players := 2; players <= 64; players++ {
		for seats := 3; seats <= 8; seats++ {
			rng, f := rand.New(rand.NewPCG(uint64(players), uint64(seats))), Field{Format: Knockout, Players: players, Seats: seats}
			for next := f.NextTies(); len(next) > 0; next = f.NextTies() {
				for _, m := range next {
					if len(m.Players) < 2 || len(m.Players) > seats || len(f.Matches) > 4*players {
						t.Fatalf("%d players in heats of %d: match %d is %v", players, seats, len(f.Matches), m)
					}
					for range m.Players {
						m.Ranks = append(m.Ranks, 1+rng.IntN(3))
					}
					f.Matches = append(f.Matches, m)
				}
			}
			if table := f.Standings(); table[0].Player != f.Champion() || table[1].Place != 2 {
				t.Errorf("%d players in heats of %d: the champion is %d, and the table %s", players, seats, f.Champion(), summary(f))
			}
		}
	}
}

func TestThoseLevelForAPlaceInAHeatPlayAgainOnce(t *testing.T) {
	f := Field{Format: Knockout, Players: 3, Seats: 4, Matches: []Match{{Round: 1, Players: []int{0, 1, 2}, Ranks: []int{3, 2, 2}}}}
	replay := f.NextTies()[0]
	replay.Ranks = []int{2, 2}
	if f.Matches = append(f.Matches, replay); !slices.Equal(replay.Players, []int{1, 2}) || f.Champion() != 1 {
		t.Errorf("%v played again, and %d won", replay.Players, f.Champion())
	}
}
