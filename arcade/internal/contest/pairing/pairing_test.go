package pairing

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// play runs a tournament to its end. Matches end in a random order, as wins,
// draws or voids, and players withdraw along the way if withdrawals is set.
func play(t *testing.T, f Field, seed uint64, withdrawals bool, next func(Field) []Match) Field {
	t.Helper()
	rng, out := rand.New(rand.NewPCG(seed, 0)), make([]bool, f.Players)
	for {
		f.Matches = append(f.Matches, next(f)...)
		var open []int
		busy := map[int]bool{}
		for i, m := range f.Matches {
			for _, p := range m.Players {
				if m.Open() && busy[p] {
					t.Fatalf("player %d has two open matches: %v", p, f.Matches)
				}
				busy[p] = busy[p] || m.Open()
			}
			if m.Open() {
				open = append(open, i)
			}
		}
		if len(open) == 0 {
			return f
		}
		rng.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
		for _, i := range open[:1+rng.IntN(len(open))] {
			m := &f.Matches[i]
			if withdrawals && rng.IntN(12) == 0 {
				out[m.Players[rng.IntN(2)]] = true
			}
			if m.Void = rng.IntN(10) == 0; !m.Void {
				m.Ranks = slices.Clone([][]int{{1, 2}, {2, 1}, {1, 1}}[rng.IntN(3)])
				for seat, p := range m.Players {
					if out[p] {
						m.Ranks[seat] = Forfeit
					}
				}
			}
		}
	}
}

func forEachSize(t *testing.T, test func(t *testing.T, players int, withdrawals bool)) {
	for players := 2; players <= 64; players++ {
		for _, withdrawals := range []bool{false, true} {
			t.Run(fmt.Sprint(players, withdrawals), func(t *testing.T) { test(t, players, withdrawals) })
		}
	}
}

func TestKnockoutOfAnySize(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int, withdrawals bool) {
		f := play(t, Field{Format: Knockout, Players: players}, uint64(players), withdrawals, Field.NextTies)
		byes := 1<<bits.Len(uint(players-1)) - players
		beaten, met := map[int]bool{}, map[[2]int][]Match{}
		for _, m := range f.Matches {
			a, b := m.Players[0], m.Players[1]
			if m.Round == 1 && min(a, b) < byes {
				t.Errorf("seed %d should have one of the %d byes", min(a, b), byes)
			}
			if beaten[a] || beaten[b] {
				t.Fatalf("%v has a player who is out", m)
			}
			if m.Void {
				continue
			}
			pair := [2]int{min(a, b), max(a, b)}
			if met[pair] = append(met[pair], m); len(met[pair]) == 2 && met[pair][0].Players[0] != b {
				t.Errorf("the replay %v has the same sides as the draw", m)
			}
			drawn := m.Points(0) == forDraw
			beaten[a], beaten[b] = m.Points(0) == 0, m.Points(1) == 0
			if drawn && len(met[pair]) == 2 {
				beaten[pair[1]] = true
			}
		}
		left := slices.DeleteFunc(f.Standings(), func(s Standing) bool { return beaten[s.Player] })
		if len(left) > 1 || len(left) == 1 && left[0].Place != 1 || len(left) == 0 && !withdrawals {
			t.Errorf("left at the end: %+v", left)
		}
	})
}

func TestTopSeedsMeetLast(t *testing.T) {
	f := Field{Format: Knockout, Players: 8}
	for next := f.NextTies(); len(next) > 0; next = f.NextTies() {
		for _, m := range next {
			m.Ranks = []int{1, 2}
			f.Matches = append(f.Matches, m)
		}
	}
	var got []int
	for _, s := range f.Standings() {
		got = append(got, s.Place)
	}
	if final := f.Matches[6]; !slices.Equal(final.Players, []int{0, 1}) || !slices.Equal(got, []int{1, 2, 3, 3, 5, 5, 5, 5}) {
		t.Errorf("the final is %v, and the places are %v", final, got)
	}
}

func TestLeagueOfAnySize(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int, withdrawals bool) {
		if testing.Short() && players > 16 {
			t.Skip("the larger leagues have thousands of matches")
		}
		f := play(t, Field{Format: League, Players: players}, uint64(players), withdrawals, func(f Field) []Match { return f.NextFixtures(1) })
		met, lead := map[[2]int]int{}, make([]int, players)
		for _, m := range f.Matches {
			if a, b := m.Players[0], m.Players[1]; !m.Void {
				met[[2]int{min(a, b), max(a, b)}]++
				lead[a]++
				lead[b]--
			}
		}
		for pair, n := range met {
			if n != 1 {
				t.Errorf("%v met %d times", pair, n)
			}
		}
		if len(met) != players*(players-1)/2 || slices.Max(lead) > 1 || slices.Min(lead) < -1 {
			t.Errorf("%d pairs met, with first seats less second seats of %v", len(met), lead)
		}
	})
}

func TestSonnebornBergerBreaksATie(t *testing.T) {
	win := func(a, b int) Match { return Match{Players: []int{a, b}, Ranks: []int{1, 2}} }
	f := Field{Format: League, Players: 4, Matches: []Match{win(1, 0), win(0, 2), win(0, 3), win(1, 2), win(3, 1), win(2, 3)}}
	var got string
	for _, s := range f.Standings() {
		got += fmt.Sprintf("%d:%d,%d,%g ", s.Place, s.Player, s.Points, s.Tiebreak)
	}
	if want := "1:1,4,6 2:0,4,4 3:3,2,4 4:2,2,2 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestArenaDoublesPointsAfterTwoWins(t *testing.T) {
	f, want := Field{Format: Arena, Players: 2}, []int{2, 4, 8, 10, 12, 12}
	for i, ranks := range [][]int{{1, 2}, {1, 2}, {1, 2}, {1, 1}, {1, 2}, {2, 1}} {
		f.Matches = append(f.Matches, Match{Players: []int{0, 1}, Ranks: ranks})
		if got := f.Standings()[0].Points; got != want[i] {
			t.Errorf("after %d matches: %d points, want %d", i+1, got, want[i])
		}
	}
}

func TestArenaOfAnySize(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int, comingAndGoing bool) {
		rng, f, last := rand.New(rand.NewPCG(uint64(players), 1)), Field{Format: Arena, Players: players}, map[int]int{}
		for range 8 {
			var waiting []Waiter
			for p := range players {
				if !comingAndGoing || rng.IntN(4) > 0 {
					waiting = append(waiting, Waiter{p, players == 2})
				}
			}
			next := f.NextPairs(waiting)
			if len(next) < len(waiting)/2 && (!comingAndGoing || len(waiting) > 4) {
				t.Fatalf("%d waiting made only %v", len(waiting), next)
			}
			for _, m := range next {
				for seat, p := range m.Players {
					i := slices.IndexFunc(waiting, func(w Waiter) bool { return w.Player == p })
					if was, ok := last[p]; i < 0 || ok && was == m.Players[1-seat] && players > 2 {
						t.Fatalf("%v has a player who is not waiting, or has just had that opponent", m)
					}
					waiting, last[p] = slices.Delete(waiting, i, i+1), m.Players[1-seat]
				}
				m.Ranks = []int{1 + rng.IntN(2), 1 + rng.IntN(2)}
				f.Matches = append(f.Matches, m)
			}
		}
		if table := f.Standings(); !comingAndGoing && slices.ContainsFunc(table, func(s Standing) bool { return s.Won+s.Drawn+s.Lost < 4 }) {
			t.Errorf("someone sat out more than every other round: %+v", table)
		}
	})
}

func TestHeatsAreEven(t *testing.T) {
	for players := 2; players <= 64; players++ {
		var waiting []Waiter
		for p := range players {
			waiting = append(waiting, Waiter{Player: p})
		}
		var sizes, seated []int
		for _, m := range (Field{Format: Arena, Players: players}).NextHeats(waiting, 8) {
			sizes, seated = append(sizes, len(m.Players)), append(seated, m.Players...)
		}
		if len(slices.Compact(seated)) != players || slices.Max(sizes) > 8 || slices.Max(sizes)-slices.Min(sizes) > 1 {
			t.Errorf("%d players make heats of %v", players, sizes)
		}
	}
}
