package pairing

import "slices"

// What a place in a bracket holds when it holds no player.
const (
	// Nobody is a bye, or the winner of a tie that neither player moved in.
	Nobody = -1
	// Undecided is the winner of a tie that has not ended.
	Undecided = -2
)

// A Tie is the meeting of two players in a knockout. A drawn match is played
// again with sides swapped, and after a second draw the higher seed goes on.
type Tie struct {
	Players [2]int
	Winner  int
	draws   int
	playing bool
}

// Bracket returns a knockout's ties by round. Each two feed one of the next
// round, and the top seeds get the byes and meet as late as they can.
func (f Field) Bracket() [][]Tie {
	slots := []int{0, 1}
	for len(slots) < f.Players {
		var twice []int
		for _, seed := range slots {
			twice = append(twice, seed, 2*len(slots)-1-seed)
		}
		slots = twice
	}
	for i, seed := range slots {
		if seed >= f.Players {
			slots[i] = Nobody
		}
	}
	var rounds [][]Tie
	for len(slots) > 1 {
		var ties []Tie
		var winners []int
		for pair := range slices.Chunk(slots, 2) {
			tie := f.tie(len(rounds)+1, pair[0], pair[1])
			ties, winners = append(ties, tie), append(winners, tie.Winner)
		}
		rounds, slots = append(rounds, ties), winners
	}
	return rounds
}

func (f Field) tie(round, a, b int) Tie {
	t := Tie{Players: [2]int{a, b}, Winner: Undecided}
	if a == Undecided || b == Undecided {
		return t
	}
	if a == Nobody || b == Nobody {
		t.Winner = max(a, b)
		return t
	}
	for _, m := range f.Matches {
		switch {
		case m.Round != round || m.Void || !slices.Contains(m.Players, a):
		case m.Open():
			t.playing = true
		case !m.Moved(0) && !m.Moved(1):
			t.Winner = Nobody
		case m.compare(0, 1) < 0:
			t.Winner = m.Players[0]
		case m.compare(0, 1) > 0:
			t.Winner = m.Players[1]
		default:
			if t.draws++; t.draws == 2 {
				t.Winner = min(a, b)
			}
		}
	}
	return t
}

// NextTies returns the matches of a knockout that can begin. It has ended when
// there are none and none is open.
func (f Field) NextTies() (next []Match) {
	if f.InHeats() {
		return f.nextKnockoutHeats()
	}
	for round, ties := range f.Bracket() {
		for _, t := range ties {
			higher, lower := min(t.Players[0], t.Players[1]), max(t.Players[0], t.Players[1])
			if t.Winner != Undecided || t.playing || higher < 0 {
				continue
			}
			m := Match{Round: round + 1, Players: []int{higher, lower}}
			if t.draws == 1 {
				slices.Reverse(m.Players)
			}
			next = append(next, m)
		}
	}
	return next
}

// markProgress gives each player two for each round before their latest, one
// for being still in that, and two for having won it.
func (f Field) markProgress(table []Standing) {
	for round, ties := range f.Bracket() {
		for _, t := range ties {
			for _, p := range t.Players {
				switch {
				case p < 0:
				case t.Winner == p:
					table[p].progress = 2*round + 2
				case t.Winner == Undecided:
					table[p].progress = 2*round + 1
				default:
					table[p].progress = 2 * round
				}
			}
		}
	}
}

// Champion returns whoever has come through a knockout's final, or else
// [Nobody] or [Undecided].
func (f Field) Champion() int {
	if !f.InHeats() {
		rounds := f.Bracket()
		return rounds[len(rounds)-1][0].Winner
	}
	rounds := f.Heats()
	switch last := rounds[len(rounds)-1]; {
	case !allDecided(last):
		return Undecided
	case len(through(last)) == 0:
		return Nobody
	default:
		return through(last)[0]
	}
}
