package store

import (
	"fmt"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/games/game"
)

func rounded(r Receipt) []float64 {
	return each(r.Seats, func(c Change) float64 { return math.Round(c.After) })
}

func TestFinishTwiceStoresOnce(t *testing.T) {
	s := fresh(t)
	ada, bo := register(s, "ada"), register(s, "bo")
	r := result("m", ada, bo)
	r.Table, r.Scores = "points", []int{7, 0}
	check(t, s.BeginJournal(journal(r)))
	first := must(s.Finish(r))
	equal(t, rounded(first), []float64{1662, 1338})
	equal(t, first.Seats[0], Change{Rated: true, Before: 1500, After: first.Seats[0].After, Provisional: true, Best: 7, NewBest: true})
	equal(t, first.Seats[1].NewBest, false)
	equal(t, must(s.Journals()), nil)

	second := must(s.Finish(result("rematch", bo, ada)))
	equal(t, second.Seats[1].Before, first.Seats[0].After)
	top := must(s.Top("connect4", 9))
	equal(t, must(s.Finish(r)).Seats, first.Seats)
	equal(t, first.Versus, []Tally{{Game: "connect4", Won: 1}, {Game: "connect4", Lost: 1}})
	equal(t, must(s.Versus(ada.ID, bo.ID)), []Tally{{Game: "connect4", Won: 1, Lost: 1}})
	equal(t, must(s.Top("connect4", 9)), top)
	equal(t, ids(must(s.SeenBy(Viewer{}).History(0, 9))), []int64{second.ID, first.ID})

	check(t, s.BeginJournal(journal(r)))
	equal(t, must(s.Journals()), nil)
}

func TestWhoIsRated(t *testing.T) {
	s := fresh(t)
	n := 0
	newcomer := func() Account {
		n++
		return register(s, fmt.Sprint("p", n))
	}
	guest, twice, gone := Account{Name: "guest"}, newcomer(), newcomer()
	check(t, s.DeleteAccount(gone.ID))
	draw, friendly := result("draw", newcomer(), newcomer()), result("friendly", newcomer(), newcomer())
	draw.Ranks, friendly.Rated = []int{1, 1}, false

	for _, c := range []struct {
		Result
		want []float64
	}{
		{draw, []float64{1500, 1500}},
		{friendly, []float64{0, 0}},
		{result("three", newcomer(), newcomer(), newcomer()), []float64{1747, 1500, 1253}},
		{result("one guest of two", newcomer(), guest), []float64{0, 0}},
		{result("one guest of three", guest, newcomer(), newcomer()), []float64{0, 1662, 1338}},
		{result("against oneself", twice, twice), []float64{0, 0}},
		{result("deleted meanwhile", newcomer(), gone, newcomer()), []float64{1662, 0, 1338}},
	} {
		t.Run(c.Token, func(t *testing.T) {
			receipt := must(s.Finish(c.Result))
			equal(t, rounded(receipt), c.want)
			for seat, change := range receipt.Seats {
				equal(t, change.Rated, c.want[seat] != 0)
			}
		})
	}
	equal(t, names(must(s.SeenBy(Viewer{}).History(0, 1))[0])[1], "(deleted)")
	equal(t, ids(must(s.SeenBy(Viewer{}).History(twice.ID, 9))), []int64{6})
}

func TestAProgramMovesNoPersonsStanding(t *testing.T) {
	s := fresh(t)
	ada, bo, cy := register(s, "ada"), register(s, "bo"), register(s, "cy")
	r := result("m", ada, bo, cy)
	r.Rating, r.Table, r.Scores, r.Replay.Setup.Players[0].Program = "code", "points", []int{9, 1, 0}, true
	equal(t, rounded(must(s.Finish(r))), []float64{1747, 1662, 1338})
	must(s.Finish(result("plain", cy, ada)))
	equal(t, each(must(s.Top("connect4", 9)), func(x Standing) string { return x.Table + " " + x.Name }), []string{
		"ratings cy", "ratings ada", "code ratings bo", "code ratings cy", "points bo", "bot code ratings ada", "bot points ada",
	})
	equal(t, each(must(s.SeenBy(Viewer{}).Steps(ada.ID, 9)), func(x Step) string { return fmt.Sprintf("%s %.0f", x.Table, x.Before) }),
		[]string{"bot code ratings 1500", "ratings 1500"})
}

func TestTimeAwayUnsettlesARating(t *testing.T) { synctest.Test(t, timeAwayUnsettlesARating) }

func timeAwayUnsettlesARating(t *testing.T) {
	time.Sleep(time.Until(noon))
	s := fresh(t)
	top := func() []string {
		return each(must(s.Top("connect4", 3)), func(x Standing) string { return fmt.Sprint(x.Name, " ", x.Provisional) })
	}
	ada, bo := register(s, "ada"), register(s, "bo")
	var last Change
	for i := range 20 {
		r := result(fmt.Sprint(i), ada, bo)
		r.Ranks = []int{1, 1}
		last = must(s.Finish(r)).Seats[0]
	}
	equal(t, last.Provisional, false)

	// A newcomer with a higher rating is still listed after the established.
	must(s.Finish(result("new", register(s, "cy"), register(s, "di"))))
	equal(t, top(), []string{"ada false", "bo false", "cy true"})

	time.Sleep(3 * 365 * 24 * time.Hour)
	equal(t, top(), []string{"cy true", "ada true", "bo true"})
	equal(t, must(s.Standings(ada.ID))["connect4"][0].Provisional, true)

	r := result("years later", ada, bo)
	r.Ended = time.Now()
	equal(t, must(s.Finish(r)).Seats[0].Provisional, true)
}

func TestFinishRefusesNonsense(t *testing.T) {
	s := fresh(t)
	ada, bo := register(s, "ada"), register(s, "bo")
	for want, spoil := range map[string]func(*Result){
		"no token":           func(r *Result) { r.Token = "" },
		"1 accounts":         func(r *Result) { r.Accounts = r.Accounts[:1] },
		"0 ranks":            func(r *Result) { r.Ranks = nil },
		"3 scores":           func(r *Result) { r.Scores = []int{1, 2, 3} },
		"cannot be recorded": func(r *Result) { r.Replay.Events[0].Kind = game.Join },
	} {
		r := result("m", ada, bo)
		spoil(&r)
		says(t, errOf(s.Finish(r)), want)
	}
	equal(t, must(s.SeenBy(Viewer{}).History(0, 9)), nil)
}

func TestBestScores(t *testing.T) {
	s := fresh(t)
	ada, bo, cy, di := register(s, "ada"), register(s, "bo"), register(s, "cy"), register(s, "di")
	for _, c := range []struct {
		table       string
		who         Account
		score, best int
	}{
		{"solo", di, 0, 0}, {"solo", di, -4, 0}, {"solo", ada, 2, 2},
		{"endless", ada, 5, 5}, {"endless", bo, 9, 9}, {"endless", ada, 9, 9}, {"endless", bo, 9, 9},
		{"endless", bo, 3, 9}, {"endless", cy, 1, 1},
	} {
		equal(t, must(s.RecordScore("snake", c.table, c.who.ID, c.score)), c.best)
	}
	says(t, errOf(s.RecordScore("snake", "", ada.ID, 1)), "no table")
	equal(t, must(s.Top("snake", 2)), []Standing{
		{Table: "endless", Name: "bo", Score: 9}, {Table: "endless", Name: "ada", Score: 9},
		{Table: "solo", Name: "ada", Score: 2},
	})
	equal(t, must(s.Top("snake", -1)), nil)
	equal(t, must(s.Top("guess", 9)), nil)

	r := result("m", ada, bo)
	r.Game, r.Table, r.Scores = "snake", "solo", []int{1, 1}
	seat := must(s.Finish(r)).Seats[0]
	equal(t, seat.Best, 2)
	equal(t, seat.NewBest, false)
	must(s.RecordScore("guess", "solo", ada.ID, 4))
	equal(t, must(s.Standings(ada.ID)), map[string][]Standing{
		"guess": {{Table: "solo", Name: "ada", Score: 4}},
		"snake": {
			{Table: Ratings, Name: "ada", Rating: seat.After, Provisional: true, Played: 1},
			{Table: "endless", Name: "ada", Score: 9}, {Table: "solo", Name: "ada", Score: 2},
		},
	})
}
