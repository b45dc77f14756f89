package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/glicko"
)

// planOf returns the plan of a query whose parameters are all 1.
func planOf(s *Store, query string) string {
	var args []any
	for range strings.Count(query, "?") {
		args = append(args, 1)
	}
	for _, name := range []string{"now", "game", "board", "day", "account", "limit"} {
		args = append(args, sql.Named(name, 1))
	}
	fields := func(detail *string) []any { return []any{new(int), new(int), new(int), detail} }
	return strings.Join(must(read(s, "explain", func(tx *sql.Tx) ([]string, error) {
		return selectAll(tx, fields, "EXPLAIN QUERY PLAN "+query, args...)
	})), "\n")
}

func TestReadsOfWhatGrowsNeitherScanNorSort(t *testing.T) {
	s := fresh(t)
	for query, index := range map[string]string{
		nextRatings: "ratings_by", topEstablished: "ratings_by_rank", topProvisional: "ratings_by_rank",
		nextScores: "scores_by_rank", topScores: "scores_by_rank",
		latestMatches: "PRIMARY KEY", latestOfOne: "seats_by_account", laterOfOne: "seats_by_account", latestTagged: "tagged_matches",
		oneMatch: "PRIMARY KEY", seatsOfMatch: "PRIMARY KEY",
		oldestOffers: "COVERING INDEX offers_by_kind",
		triesOfDay:   "tries_by_account", daysTried: "PRIMARY KEY",
		scoredTries: "tries_by_rank", placeOfTry: "COVERING INDEX tries_by_rank",
	} {
		plan := strings.NewReplacer("SCAN CONSTANT ROW", "", "SCAN json_each", "").Replace(planOf(s, query))
		if !strings.Contains(plan, index) || strings.Contains(plan, "SCAN") || strings.Contains(plan, "TEMP B-TREE") || strings.Contains(plan, "AUTOMATIC") {
			t.Errorf("%s\nhas the plan\n%s", query, plan)
		}
	}
}

// Without an index, deleting one row reads the whole of each table that refers to it.
func TestEveryReferenceToAnAccountHasAnIndex(t *testing.T) {
	s := fresh(t)
	queries := must(read(s, "list the references", func(tx *sql.Tx) ([]string, error) {
		return selectAll(tx, column[string], `
			SELECT format('SELECT 1 FROM %s WHERE %s = ?', name, "from") FROM sqlite_schema, pragma_foreign_key_list(name)
			WHERE type = 'table' AND "table" = 'accounts'`)
	}))
	if len(queries) == 0 {
		t.Error("nothing refers to an account")
	}
	for _, query := range queries {
		if plan := planOf(s, query); strings.Contains(plan, "SCAN") {
			t.Errorf("%s has the plan %s", query, plan)
		}
	}
}

func TestTopAgreesWithEachRatingHoweverManyAreStale(t *testing.T) {
	const accounts, limit = fewEstablished + 200, 20
	for _, recent := range []int{0, 5, 100, accounts - 50} {
		s, rng, now := fresh(t), rand.New(rand.NewPCG(1, 2)), time.Now()
		var want []Standing
		check(t, s.write("load", func(tx *sql.Tx) error {
			for id := 1; id <= accounts; id++ {
				r := storedRating{glicko.Rating{Value: float64(1000 + rng.IntN(300)), Deviation: 60, Volatility: 0.06}, now.AddDate(0, 0, -rng.IntN(380))}
				if id > recent {
					r.Deviation, r.last = float64(60+rng.IntN(70)), r.last.AddDate(0, 0, -400)
				}
				must(tx.Exec(`INSERT INTO accounts (id, name, skeleton, created) VALUES (?1, ?1, ?1, 0)`, id))
				check(t, saveRating(tx, int64(id), "chess", Ratings, r))
				if id != 2 {
					want = append(want, Standing{Table: Ratings, Name: fmt.Sprint(id), Rating: r.Value, Provisional: r.at(now).Provisional(), Played: 1})
				}
			}
			return nil
		}))
		check(t, s.PutSanction(Sanction{Kind: "ban", Target: "account:2"}))
		slices.SortStableFunc(want, func(a, b Standing) int {
			return cmp.Or(cmp.Compare(fmt.Sprint(a.Provisional), fmt.Sprint(b.Provisional)), cmp.Compare(b.Rating, a.Rating))
		})
		equal(t, must(s.Top("chess", limit)), want[:limit])
	}
}

func TestAnUpgradeFindsWhenEachRatingBecomesProvisional(t *testing.T) {
	db := must(connect(t.TempDir()+"/"+databaseFile, 1, "mode=rwc"))
	defer db.Close()
	run := func(format int) { must(db.Exec(string(must(migrations.ReadFile(scripts(migrations)[format-1]))))) }
	run(1)
	run(2)
	r := storedRating{glicko.Rating{Value: 1600, Deviation: 70, Volatility: 0.059}, noon}
	must(db.Exec(`INSERT INTO ratings VALUES (1, 'chess', 'ratings', ?, ?, ?, 0, 20, ?)`, r.Value, r.Deviation, r.Volatility, noon.UnixMilli()))
	run(3)
	var until time.Time
	check(t, db.QueryRow(`SELECT established_until FROM ratings`).Scan(asTime{&until}))
	equal(t, until.UnixMilli(), r.establishedUntil())
	equal(t, []bool{r.at(until.Add(-time.Second)).Provisional(), r.at(until.Add(time.Second)).Provisional()}, []bool{false, true})
}

func TestEachPlaceIsThatOfTheDaysTable(t *testing.T) {
	s := fresh(t)
	for _, try := range []struct {
		name           string
		score, seconds int
	}{
		{"zed", 0, 1}, {"slow", 5, 90}, {"banned", 9, 1}, {"first", 5, 30}, {"second", 5, 30}, {"best", 6, 99},
		{"abe", 0, 50}, {"unranked", 9, 1}, {"program", 9, 1}, {"unfinished", 9, 1},
	} {
		a := register(s, try.name)
		r := result(try.name, a)
		r.Tag, r.Rated, r.Scores = "daily: "+try.name, false, []int{try.score} // One of them so ends in UnrankedMark.
		r.Replay.Events[2].At = time.Duration(try.seconds+2) * time.Second
		r.Replay.Setup.Players[0].Program = try.name == "program"
		check(t, s.Apply("begin a try", s.BeginTry(Try{Account: a.ID, Game: r.Game, Day: fixtureDay, Tag: r.Tag})))
		if try.name != "unfinished" {
			must(s.Finish(r))
		}
		equal(t, must(s.Tries(a.ID, fixtureDay))[0].Match != 0, try.name != "unfinished")
	}
	check(t, s.PutSanction(Sanction{Kind: "ban", Target: "account:3"}))
	check(t, s.PutSanction(Sanction{Kind: "mute", Target: "account:4"}))

	table := []string{"best", "first", "second", "slow", "abe", "zed"}
	for _, limit := range []int{1, 5, 20} {
		got := each(must(s.DailyTable(fixtureDay, "connect4", limit)), func(d DailyStanding) string { return d.Name })
		equal(t, got, table[:min(limit, len(table))])
	}
	for account, place := range []int{0, 0, 4, 0, 2, 3, 1, 0, 0, 0, 0} {
		equal(t, must(s.DailyPlace(fixtureDay, "connect4", int64(account))), DailyPlace{place, len(table)})
	}
}
