package guess

import (
	"fmt"
	"slices"
	"strings"

	"ssharcade/games/game"
	"ssharcade/games/text"
)

// result returns the status of a round in which nobody is still guessing.
func (r *round[G]) result() game.Status {
	n := len(r.players)
	s := game.Status{Ranks: make([]int, n), Scores: make([]int, n), Details: make([]string, n)}
	order := slices.Clone(r.players)
	slices.SortStableFunc(order, func(a, b *player[G]) int { return r.standing(a) - r.standing(b) })

	lines := make([]string, n)
	rank := 1
	if order[0].state != Solved {
		rank = 2 // First place is only for a solver.
	}
	for i, p := range order {
		if i > 0 && r.standing(p) > r.standing(order[i-1]) {
			rank = max(i+1, rank+1)
		}
		seat := slices.Index(r.players, p)
		s.Ranks[seat], s.Details[seat] = rank, p.outcome()
		if p.state == Solved {
			s.Scores[seat] = r.maxGuesses + 1 - len(p.guesses)
		}
		lines[i] = fmt.Sprintf("%s %s", p.name, p.outcome())
		if n > 1 {
			lines[i] = fmt.Sprintf("#%d %s", rank, lines[i])
		}
	}
	if n > text.Several {
		const named = 3
		lines = append(lines[:named], fmt.Sprintf("and %d others", n-named))
	}
	if s.Summary = strings.Join(lines, ", "); !r.daily {
		s.Summary = r.revelation() + ": " + s.Summary
	}
	return s
}

func (r *round[G]) revelation() string { return "The " + r.noun + " was " + r.secret }

// standing orders finished players, best first.
func (r *round[G]) standing(p *player[G]) int {
	switch p.state {
	case Solved:
		return len(p.guesses)
	case RanOut:
		return r.maxGuesses + 1
	}
	return r.maxGuesses + 2
}

// outcome gives a finished player's state and guess count.
func (p *player[G]) outcome() string {
	if p.state == Solved {
		return fmt.Sprintf("solved in %d", len(p.guesses))
	}
	return fmt.Sprintf("%s after %d", p.state, len(p.guesses))
}
