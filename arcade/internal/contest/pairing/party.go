package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// The points for the first and the last place of a party's round. They are far
// enough apart for each of forty places to score differently.
const partyFirst, partyLast = 100, 10

// A Decider is what puts a party's leader ahead of the runner-up.
type Decider string

// The deciders, in the order in which they are tried.
const (
	ByPoints Decider = "points"
	ByRounds Decider = "rounds"
	ByLot    Decider = "lot"
)

// roundPoints returns what each player of a party earned in each round, the
// latest round first. The seats of a match beyond its Players are bots'.
func (f Field) roundPoints() [][]int {
	rounds := 0
	for _, m := range f.Matches {
		rounds = max(rounds, m.Round)
	}
	points := make([][]int, f.Players)
	for p := range points {
		points[p] = make([]int, rounds)
	}
	moved, idled := make([]bool, f.Players), make([]bool, f.Players)
	for _, m := range f.Matches {
		for seat, p := range m.Players {
			points[p][rounds-m.Round] += m.pointsBetween(seat, partyFirst, partyLast)
			// The second of a pair wins with no move if the first makes none.
			walkOver := len(m.Ranks) == 2 && seat == 1 && !m.Moved(0)
			moved[p], idled[p] = moved[p] || m.Moved(seat) && !walkOver, idled[p] || slices.Contains(m.Idle, seat)
		}
	}
	for p := range points {
		if idled[p] && !moved[p] { // Or two who have walked away would take turns to win.
			clear(points[p])
		}
	}
	return points
}

// partyStandings orders by points, then by the latest round in which two players
// differ, and then by lot if that has been drawn.
func (f Field) partyStandings() []Standing {
	table, points := make([]Standing, f.Players), f.roundPoints()
	for p := range table {
		table[p].Player = p
		for _, earned := range points[p] {
			table[p].Points += earned
		}
	}
	for _, m := range f.Matches {
		for seat, p := range m.Players {
			if m.Ranks != nil {
				table[p].add(m.Points(seat), 0)
			}
		}
	}
	for _, p := range f.Removed {
		table[p].progress = -1
	}
	lots := make([]int, f.Players)
	if f.Lot != 0 {
		lots = rand.New(rand.NewPCG(f.Lot, 0)).Perm(f.Players)
	}
	return place(table, func(x, y Standing) int {
		return cmp.Or(y.progress-x.progress, y.Points-x.Points, slices.Compare(points[y.Player], points[x.Player]), lots[x.Player]-lots[y.Player])
	})
}

// Decider says what separates the first two of a party's standings.
func (f Field) Decider() Decider {
	table, points := f.Standings(), f.roundPoints()
	switch {
	case len(table) < 2 || table[0].Points != table[1].Points || table[1].progress < 0:
		return ByPoints
	case !slices.Equal(points[table[0].Player], points[table[1].Player]):
		return ByRounds
	}
	return ByLot
}

// Before returns the field as it was before a round.
func (f Field) Before(round int) Field {
	f.Matches, f.Lot = slices.DeleteFunc(slices.Clone(f.Matches), func(m Match) bool { return m.Round >= round }), 0
	return f
}

// PartyGroups divides players into the matches of a party's round, each for up to
// so many seats. In a game for two, neighbours in the table meet, the one behind
// moving first, and the last may be left alone.
func (f Field) PartyGroups(players []int, seats int) (groups [][]int) {
	var inOrder []int
	for _, s := range f.Standings() {
		if slices.Contains(players, s.Player) {
			inOrder = append(inOrder, s.Player)
		}
	}
	if seats != 2 {
		return divide(inOrder, seats)
	}
	for pair := range slices.Chunk(inOrder, 2) {
		slices.Reverse(pair)
		groups = append(groups, pair)
	}
	return groups
}
