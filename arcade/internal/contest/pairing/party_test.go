package pairing

import (
	"fmt"
	"slices"
	"testing"
)

func partyTable(f Field) (rows []string) {
	f.Format = Party
	for _, s := range f.Standings() {
		rows = append(rows, fmt.Sprint(s.Place, ":", s.Player, "=", s.Points))
	}
	return rows
}

func TestEveryPlaceOfAPartyScoresAndRoundsWeighTheSame(t *testing.T) {
	for n := 2; n <= 40; n++ {
		m := Match{Round: 1}
		for p := range n {
			m.Players, m.Ranks = append(m.Players, p), append(m.Ranks, p+1)
		}
		f := Field{Format: Party, Players: n, Matches: []Match{m}}
		table := f.Standings()
		if table[0].Points != 100 || table[n-1].Points != 10 || table[n-1].Place != n {
			t.Errorf("a round of %d gives %v", n, partyTable(f))
		}
		if f.Matches[0].Idle = []int{0}; f.Standings()[n-1].Points != 0 {
			t.Errorf("a round of %d whose first made no move gives %v", n, partyTable(f))
		}
	}
}

func TestAPartysTieGoesToTheLaterRoundAndThenToTheLot(t *testing.T) {
	duel := func(round int, ranks ...int) Match { return Match{Round: round, Players: []int{0, 1}, Ranks: ranks} }
	for _, tt := range []struct {
		matches []Match
		want    string
		by      Decider
	}{
		{[]Match{duel(1, 1, 2)}, "[1:0=100 2:1=10]", ByPoints},
		{[]Match{duel(1, 1, 2), duel(2, 2, 1)}, "[1:1=110 2:0=110]", ByRounds},
		{[]Match{duel(1, 1, 2), duel(2, 2, 1), duel(3, 1, 1)}, "[1:1=165 2:0=165]", ByRounds},
		{[]Match{duel(1, 1, 1)}, "[1:0=55 1:1=55]", ByLot},
	} {
		f := Field{Format: Party, Players: 2, Matches: tt.matches}
		if got := fmt.Sprint(partyTable(f)); got != tt.want || f.Decider() != tt.by {
			t.Errorf("the table is %s by %s, want %s by %s", got, f.Decider(), tt.want, tt.by)
		}
	}
	champions := map[int]bool{}
	for lot := range uint64(20) {
		table := Field{Format: Party, Players: 2, Matches: []Match{duel(1, 1, 1)}, Lot: lot + 1}.Standings()
		if champions[table[0].Player] = true; table[1].Place != 2 {
			t.Fatalf("lot %d leaves a tie", lot+1)
		}
	}
	if len(champions) != 2 {
		t.Error("the lot always favours one player")
	}
}

func TestAPartyPairsNeighboursInTheTable(t *testing.T) {
	f := Field{Format: Party, Players: 6, Matches: []Match{{Round: 1, Players: []int{0, 1, 2, 3, 4, 5}, Ranks: []int{6, 1, 4, 2, 5, 3}}}}
	got, want := f.PartyGroups([]int{0, 1, 2, 3, 4}, 2), [][]int{{3, 1}, {4, 2}, {0}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the pairs are %v, want %v", got, want)
	}
}

func TestAWalkOverIsNoUseToOneWhoNeverMoves(t *testing.T) {
	f := Field{Players: 2, Matches: []Match{{Round: 1, Players: []int{0, 1}, Ranks: []int{2, 1}, Idle: []int{0}}}}
	if got := fmt.Sprint(partyTable(f)); got != "[1:1=100 2:0=0]" {
		t.Errorf("with no chance to move yet, the table is %s", got)
	}
	f.Matches = append(f.Matches, Match{Round: 2, Players: []int{1, 0}, Ranks: []int{2, 1}, Idle: []int{0}})
	if got := fmt.Sprint(partyTable(f)); got != "[1:0=0 1:1=0]" {
		t.Errorf("once both have let a turn go by, the table is %s", got)
	}
}
