package pairing

import "slices"

// schedule returns every match of a league in order of round, by the circle
// method: one player stays put while the rest move round. Nobody has the first
// seat more than once more often than the second.
func schedule(players int) (all []Match) {
	circle := players - 1 + players%2 // With an odd number, the one who stays put is nobody.
	for round := range circle {
		for step := range (circle + 1) / 2 {
			a, b, swap := (round+step)%circle, (round-step+circle)%circle, step%2 == 0
			if step == 0 {
				b, swap = circle, round%2 == 1
			}
			if swap {
				a, b = b, a
			}
			if max(a, b) < players {
				all = append(all, Match{Round: round + 1, Players: []int{a, b}})
			}
		}
	}
	return all
}

// NextFixtures returns the matches of a league that can begin. Each player goes
// through theirs in order, with up to atOnce open. It has ended when there are
// none and none is open.
func (f Field) NextFixtures(atOnce int) (next []Match) {
	paired := make(map[[2]int]Match, len(f.Matches))
	for _, m := range f.Matches {
		if !m.Void {
			paired[[2]int(m.Players)] = m
		}
	}
	ahead := make([]int, f.Players) // Each player's earlier matches that have yet to end.
	for _, m := range schedule(f.Players) {
		a, b := m.Players[0], m.Players[1]
		begun, ok := paired[[2]int{a, b}]
		if ok && !begun.Open() {
			continue
		}
		if !ok && max(ahead[a], ahead[b]) < atOnce {
			next = append(next, m)
		}
		ahead[a]++
		ahead[b]++
	}
	return next
}

// breakTies gives each player the points of those whom they beat, and half the
// points of those with whom they drew.
func (f Field) breakTies(table []Standing) {
	for _, m := range f.Matches {
		for seat := range m.Ranks {
			table[m.Players[seat]].Tiebreak += float64(m.Points(seat)*table[m.Players[1-seat]].Points) / forWin
		}
	}
}

// annul marks the players who will have played under half their matches, puts
// them last, and returns the matches among the rest. A match that only the
// opponent missed counts as played.
func (f Field) annul(table []Standing) []Match {
	missed, paired := make([]int, f.Players), make([]int, f.Players)
	for _, m := range f.Matches {
		for seat, p := range m.Players {
			if !m.Void {
				paired[p]++
			}
			if m.Ranks != nil && !m.Moved(seat) && m.Ranks[seat] != 1 {
				missed[p]++
			}
		}
	}
	each := f.Players - 1
	for _, p := range f.Withdrawn {
		missed[p] += each - paired[p]
	}
	for p := range table {
		if 2*missed[p] > each {
			table[p].Annulled, table[p].progress = true, -1
		}
	}
	return slices.DeleteFunc(slices.Clone(f.Matches), func(m Match) bool {
		return table[m.Players[0]].Annulled || table[m.Players[1]].Annulled
	})
}
