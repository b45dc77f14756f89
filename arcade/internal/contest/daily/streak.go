package daily

import (
	"time"

	"ssharcade/arcade/internal/store"
)

// forgiveEvery is the fewest days from one missed day to the next that a streak survives.
const forgiveEvery = 7

// A streak counts the days played, going back in time until it is broken.
type streak struct {
	days int
	// next is the day that it expects, and forgiven the earliest that it has done without.
	next, forgiven string
}

// add takes the next earlier day played, and reports whether the streak holds.
func (s *streak) add(day string) bool {
	if day < s.next {
		if day < after(s.next, -1) || s.forgiven != "" && s.forgiven < after(s.next, forgiveEvery) {
			return false
		}
		s.forgiven = s.next
	}
	s.days, s.next = s.days+1, after(day, -1)
	return true
}

// after returns the day that is n days after another.
func after(day string, n int) string {
	t, _ := time.Parse(time.DateOnly, day) // The arcade wrote it.
	return t.AddDate(0, 0, n).Format(time.DateOnly)
}

// streakOn returns an account's streak as of a day, which it may have yet to play.
func streakOn(st *store.Store, account int64, gameID, day string) (int, error) {
	s := streak{next: after(day, -1)}
	err := st.DaysTried(account, gameID, day, s.add)
	return s.days, err
}

// StreakAfter returns the streak that a match left its player with, or zero if
// it was no daily challenge.
func StreakAfter(st *store.Store, m store.Match) (int, error) {
	day, ok := dayOf(m.Tag)
	if !ok || m.Void {
		return 0, nil
	}
	return streakOn(st, m.Players[0].Account, m.Game, day)
}
