// Package pairing is the arithmetic of tournaments: who plays whom next, and
// who stands where. It is a pure function of the matches so far, so a tournament
// resumes from its stored matches alone.
//
// Players are numbered from 0, in order of seeding.
package pairing

import (
	"cmp"
	"slices"
)

// A Format is a way to run a tournament.
type Format string

// The formats.
const (
	Knockout Format = "knockout"
	League   Format = "league"
	Arena    Format = "arena"
	Party    Format = "party"
)

// Forfeit is the rank of a player who did not come, or who has withdrawn.
const Forfeit = 0

// A Match is one that has been paired.
type Match struct {
	// Round counts from 1. It is 0 in an arena.
	Round int
	// Players and Ranks are indexed by seat. Ranks is nil until the match ends.
	Players, Ranks []int
	// Idle lists the seats whose players made no move.
	Idle []int
	// Void marks a match that was given up. It is paired again.
	Void bool
}

// Open reports whether the match has yet to end.
func (m Match) Open() bool { return m.Ranks == nil && !m.Void }

// A Field is a tournament's players and matches.
type Field struct {
	Format  Format
	Players int
	// Matches is in the order in which they were paired.
	Matches []Match
	// Removed lists those who come last, whatever they have scored.
	Removed []int
	// Withdrawn lists those who will begin no more matches.
	Withdrawn []int
	// Seats is the most players in a match. With more than two, matches are heats.
	Seats int
	// FirstRules keeps a tournament to the rules of the first release, if it began
	// under them: only first place scores, a knockout plays duels, every match of
	// a league counts, and an arena has no tie-break.
	FirstRules bool
	// Lot, unless it is zero, separates the players of a party who are level in every round.
	Lot uint64
}

// InHeats reports whether the matches are for more than two.
func (f Field) InHeats() bool { return f.Seats > 2 && f.Format != League && !f.FirstRules }

// A Standing is one line of the table.
type Standing struct {
	Player int
	// Place counts from 1, and ties share one.
	Place            int
	Points           int
	Won, Drawn, Lost int
	// Tiebreak is a league's Sonneborn-Berger score.
	Tiebreak float64
	// Streak counts the wins since the player last failed to win.
	Streak int
	// Annulled marks a player of a league whose matches count for nobody.
	Annulled bool
	// progress comes before points: see [Field.markProgress].
	progress int
	// scoredAt is the index of the latest match in which the player scored.
	scoredAt int
}

// Doubled reports whether the player's next points in an arena count twice.
func (s Standing) Doubled() bool { return s.Streak >= 2 }

// Standings returns the table, best first.
func (f Field) Standings() []Standing {
	if f.Format == Party {
		return f.partyStandings()
	}
	table := make([]Standing, f.Players)
	for p := range table {
		table[p].Player = p
	}
	if f.Format == League && !f.FirstRules {
		f.Matches = f.annul(table)
	}
	for i, m := range f.Matches {
		for seat := range m.Ranks {
			s, points := &table[m.Players[seat]], m.Points(seat)
			if f.InHeats() {
				points = m.PlacePoints(seat)
			}
			if points > 0 {
				s.scoredAt = i
			}
			if f.Format == Arena && s.Doubled() {
				points *= 2
			}
			s.add(m.Points(seat), points)
		}
	}
	switch {
	case f.Format == Knockout && f.InHeats():
		f.markHeats(table)
	case f.Format == Knockout:
		f.markProgress(table)
	case f.Format == League:
		f.breakTies(table)
	}
	for _, p := range f.Removed {
		table[p].progress = -1
	}
	return place(table, func(x, y Standing) int {
		if x.progress != y.progress || f.Format == Knockout {
			return y.progress - x.progress
		}
		if f.Format == Arena && !f.FirstRules && x.Points == y.Points && x.Points > 0 {
			return breakArenaTie(x, y)
		}
		return cmp.Or(y.Points-x.Points, cmp.Compare(y.Tiebreak, x.Tiebreak))
	})
}

// place sorts a table and numbers its lines.
func place(table []Standing, order func(x, y Standing) int) []Standing {
	slices.SortStableFunc(table, order)
	for i := range table {
		if table[i].Place = i + 1; i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}

// add counts a match whose outcome, by [Match.Points], earned so many points.
func (s *Standing) add(outcome, points int) {
	s.Points += points
	switch outcome {
	case forWin:
		s.Won, s.Streak = s.Won+1, s.Streak+1
	case forDraw:
		s.Drawn, s.Streak = s.Drawn+1, 0
	default:
		s.Lost, s.Streak = s.Lost+1, 0
	}
}
