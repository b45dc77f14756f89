package pairing

import (
	"cmp"
	"slices"
)

// A Waiter is a player of an arena who is here and has no open match.
type Waiter struct {
	Player int
	// Anyone is set if their last opponent will do, since no other is in sight.
	Anyone bool
}

// NextHeats divides the waiting players of an arena into even heats of up to
// size, each of neighbours in the table.
func (f Field) NextHeats(waiting []Waiter, size int) (next []Match) {
	position := f.positions()
	players := make([]int, len(waiting))
	for i, ps := range waiting {
		players[i] = ps.Player
	}
	slices.SortFunc(players, func(a, b int) int { return position[a] - position[b] })
	for heats := (len(players) + size - 1) / size; len(players) > 1; heats-- {
		n := (len(players) + heats - 1) / heats
		next, players = append(next, Match{Players: players[:n:n]}), players[n:]
	}
	return next
}

// NextPairs pairs the waiting players of an arena. Whoever was paired longest ago
// chooses first, and gets the nearest in the table who is not a last opponent.
func (f Field) NextPairs(waiting []Waiter) (next []Match) {
	position, past := f.positions(), f.pasts()
	met := func(a, b int) bool { return past[a].opponent == b || past[b].opponent == a }
	waiting = slices.Clone(waiting)
	slices.SortStableFunc(waiting, func(x, y Waiter) int { return past[x.Player].latest - past[y.Player].latest })

	var pairs [][2]int
	for len(waiting) > 1 {
		me, others := waiting[0], waiting[1:]
		a := me.Player
		distance := func(ps Waiter) int {
			if met(a, ps.Player) {
				return f.Players
			}
			return max(position[a]-position[ps.Player], position[ps.Player]-position[a])
		}
		nearest := slices.MinFunc(others, func(x, y Waiter) int { return cmp.Compare(distance(x), distance(y)) })
		b := nearest.Player
		// Rather than meet again, the two can take over a pair that is made already.
		made := slices.IndexFunc(pairs, func(p [2]int) bool { return met(a, b) && !met(a, p[0]) && !met(b, p[1]) })
		switch {
		case made >= 0:
			pairs = append(pairs, [2]int{a, pairs[made][0]})
			pairs[made][0] = b
		case !met(a, b) || me.Anyone && nearest.Anyone:
			pairs = append(pairs, [2]int{a, b})
		default:
			waiting = others
			continue
		}
		waiting = slices.DeleteFunc(others, func(ps Waiter) bool { return ps == nearest })
	}
	for _, p := range pairs {
		if past[p[0]].lead > past[p[1]].lead {
			p[0], p[1] = p[1], p[0]
		}
		next = append(next, Match{Players: p[:]})
	}
	return next
}

// positions returns each player's line of the table.
func (f Field) positions() []int {
	position := make([]int, f.Players)
	for line, s := range f.Standings() {
		position[s.Player] = line
	}
	return position
}

// A past is what pairing needs to know of a player's matches.
type past struct {
	latest   int // The index of the latest, or -1.
	opponent int // In the latest, or Nobody.
	lead     int // How much more often they had the first seat than the second.
}

func (f Field) pasts() []past {
	pasts := slices.Repeat([]past{{latest: -1, opponent: Nobody}}, f.Players)
	for i, m := range f.Matches {
		for seat, p := range m.Players {
			if !m.Void {
				pasts[p] = past{i, m.Players[1-seat], pasts[p].lead + 1 - 2*seat}
			}
		}
	}
	return pasts
}

// breakArenaTie orders two players with equal points: by more wins, then fewer
// matches, then who got there first, then seeding.
func breakArenaTie(x, y Standing) int {
	return cmp.Or(y.Won-x.Won, x.Drawn+x.Lost-y.Drawn-y.Lost, x.scoredAt-y.scoredAt, x.Player-y.Player)
}
