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
)

// Forfeit is the rank of a player who did not come, or who has withdrawn.
const Forfeit = 0

// The points for a match.
const (
	forWin  = 2
	forDraw = 1
)

// A Match is one that has been paired.
type Match struct {
	// Round counts from 1. It is 0 in an arena.
	Round int
	// Players and Ranks are indexed by seat. Ranks is nil until the match ends.
	Players, Ranks []int
	// Void marks a match that was given up. It is paired again.
	Void bool
}

// Open reports whether the match has yet to end.
func (m Match) Open() bool { return m.Ranks == nil && !m.Void }

// Points returns what a seat earned: 2 for the best rank alone, 1 for a share
// of it, and otherwise 0.
func (m Match) Points(seat int) int {
	if m.Ranks == nil || m.Ranks[seat] == Forfeit {
		return 0
	}
	points := forWin
	for other, rank := range m.Ranks {
		switch {
		case other == seat || rank == Forfeit:
		case rank < m.Ranks[seat]:
			return 0
		case rank == m.Ranks[seat]:
			points = forDraw
		}
	}
	return points
}

// A Field is a tournament's players and matches.
type Field struct {
	Format  Format
	Players int
	// Matches is in the order in which they were paired.
	Matches []Match
	// Removed lists those who come last, whatever they have scored.
	Removed []int
}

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
	// progress comes before points: see [Field.markProgress].
	progress int
}

// Doubled reports whether the player's next points in an arena count twice.
func (s Standing) Doubled() bool { return s.Streak >= 2 }

// Standings returns the table, best first.
func (f Field) Standings() []Standing {
	table := make([]Standing, f.Players)
	for p := range table {
		table[p].Player = p
	}
	for _, m := range f.Matches {
		for seat := range m.Ranks {
			table[m.Players[seat]].add(m.Points(seat), f.Format == Arena)
		}
	}
	switch f.Format {
	case Knockout:
		f.markProgress(table)
	case League:
		f.breakTies(table)
	}
	for _, p := range f.Removed {
		table[p].progress = -1
	}
	order := func(x, y Standing) int {
		if x.progress != y.progress || f.Format == Knockout {
			return y.progress - x.progress
		}
		return cmp.Or(y.Points-x.Points, cmp.Compare(y.Tiebreak, x.Tiebreak))
	}
	slices.SortStableFunc(table, order)
	for i := range table {
		if table[i].Place = i + 1; i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}

func (s *Standing) add(points int, doubling bool) {
	if s.Points += points; doubling && s.Doubled() {
		s.Points += points
	}
	switch points {
	case forWin:
		s.Won, s.Streak = s.Won+1, s.Streak+1
	case forDraw:
		s.Drawn, s.Streak = s.Drawn+1, 0
	default:
		s.Lost, s.Streak = s.Lost+1, 0
	}
}
