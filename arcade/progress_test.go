package arcade_test

import (
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/contest/daily"
	"ssharcade/arcade/internal/update"
)

func (v *venue) progress(s *arcade.Session) daily.Progress {
	v.Helper()
	all, _, err := s.Dailies().Progress()
	v.ok(err)
	return all[0]
}

func TestProgressHasTheStreakAndYesterdaysPlace(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, cy := v.player("ada"), v.player("bo"), v.player("cy")
		equal(v, "a newcomer's progress", v.progress(ada), daily.Progress{Game: "connect4"})
		v.solveDaily(ada, time.Minute)
		v.solveDaily(bo, time.Second)
		v.ok(cy.Dailies().Play(v.Games()[0]))
		v.ok(cy.Do("resign"))
		v.inPhase(cy, update.Over)

		v.pass(24 * time.Hour)
		equal(v, "the second day", v.progress(ada), daily.Progress{Game: "connect4", Streak: 1, Yesterday: daily.Placing{Place: 2, Of: 3}})
		equal(v, "the place of a miss", v.progress(cy).Yesterday, daily.Placing{})
		v.solveDaily(ada, 0)
		equal(v, "once it is played", v.progress(ada), daily.Progress{Game: "connect4", Played: true, Streak: 2, Yesterday: daily.Placing{Place: 2, Of: 3}})

		v.pass(24 * time.Hour)
		equal(v, "the third day's place", v.progress(ada).Yesterday, daily.Placing{Place: 1, Of: 1})
		equal(v, "after a day missed", v.progress(bo), daily.Progress{Game: "connect4", Streak: 1})
	}, withEasyDaily)
}
