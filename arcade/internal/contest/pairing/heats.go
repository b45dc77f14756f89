package pairing

import "slices"

// A Heat is the meeting of several players in a knockout. The better half go on,
// rounded up, or in the final one. Those who are level for the last of these
// places play again, and if they are level again the higher seeds go on.
type Heat struct {
	Players []int
	// Through is those who have gone on so far.
	Through []int
	Decided bool
	// contenders are those who play its next match.
	contenders []int
	playing    bool
}

// Heats returns the rounds of a knockout in heats, as far as they are known: each
// is drawn when the one before has ended. A round of one heat is the final.
func (f Field) Heats() (rounds [][]Heat) {
	players := make([]int, f.Players)
	for p := range players {
		players[p] = p
	}
	for {
		groups := divide(players, f.Seats)
		heats := make([]Heat, len(groups))
		for i, group := range groups {
			places := (len(group) + 1) / 2
			if len(groups) == 1 {
				places = 1
			}
			heats[i] = f.heat(len(rounds)+1, group, places)
		}
		rounds, players = append(rounds, heats), through(heats)
		if !allDecided(heats) || len(players) < 2 {
			return rounds
		}
	}
}

// divide deals players into the fewest groups of up to size, back and forth so
// that the groups are about equally strong.
func divide(players []int, size int) [][]int {
	n := (len(players) + size - 1) / size
	groups := make([][]int, n)
	for i, p := range players {
		g := i % n
		if i/n%2 == 1 {
			g = n - 1 - g
		}
		groups[g] = append(groups[g], p)
	}
	return groups
}

func allDecided(heats []Heat) bool {
	return !slices.ContainsFunc(heats, func(h Heat) bool { return !h.Decided })
}

// through returns those who have gone on from a round, in order of seeding.
func through(heats []Heat) (players []int) {
	for _, h := range heats {
		players = append(players, h.Through...)
	}
	slices.Sort(players)
	return players
}

func (f Field) heat(round int, players []int, places int) Heat {
	h, replay := Heat{Players: players, contenders: players}, false
	for _, m := range f.Matches {
		switch {
		case m.Round != round || m.Void || !slices.Contains(players, m.Players[0]):
		case m.Open():
			h.playing = true
		default:
			ahead, level := m.cut(places - len(h.Through))
			h.Through = append(h.Through, ahead...)
			if replay && level != nil {
				h.Through, level = append(h.Through, level[:places-len(h.Through)]...), nil
			}
			h.contenders, h.Decided, replay = level, level == nil, true
		}
	}
	return h
}

// cut returns the players who have earned one of so many places, and in order of
// seeding those who are level for the rest. If nobody moved, there are neither.
func (m Match) cut(places int) (ahead, level []int) {
	anyMoved := false
	for seat, p := range m.Players {
		anyMoved = anyMoved || m.Moved(seat)
		switch better, equal := m.rivals(seat); {
		case m.Ranks[seat] == Forfeit || better >= places:
		case better+equal < places:
			ahead = append(ahead, p)
		default:
			level = append(level, p)
		}
	}
	if !anyMoved {
		return nil, nil
	}
	slices.Sort(level)
	return ahead, level
}

func (f Field) nextKnockoutHeats() (next []Match) {
	rounds := f.Heats()
	for _, h := range rounds[len(rounds)-1] {
		if !h.Decided && !h.playing {
			next = append(next, Match{Round: len(rounds), Players: h.contenders})
		}
	}
	return next
}

// markHeats is [Field.markProgress] for heats. Those who lose the final are placed
// as they finished in it.
func (f Field) markHeats(table []Standing) {
	rounds, step := f.Heats(), f.Seats+1
	for round, heats := range rounds {
		for _, h := range heats {
			for _, p := range h.Players {
				progress := 2 * round
				if slices.Contains(h.Through, p) {
					progress += 2
				} else if slices.Contains(h.contenders, p) {
					progress++
				}
				table[p].progress = progress * step
			}
		}
	}
	final := slices.IndexFunc(f.Matches, func(m Match) bool { return m.Round == len(rounds) && m.Ranks != nil })
	if final < 0 || len(rounds[len(rounds)-1]) > 1 || !allDecided(rounds[len(rounds)-1]) {
		return
	}
	m := f.Matches[final]
	for seat, p := range m.Players {
		if ahead, _ := m.rivals(seat); m.Moved(seat) {
			table[p].progress += f.Seats - ahead
		}
	}
}
