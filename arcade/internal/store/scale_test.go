package store

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTopAndHistoryNeitherScanNorSort(t *testing.T) {
	s := fresh(t)
	fields := func(detail *string) []any { return []any{new(int), new(int), new(int), detail} }
	for _, query := range []string{nextRatings, topRatings, nextScores, topScores, latestMatches, latestOfOne, laterOfOne, oneMatch, seatsOfMatch} {
		args := []any{1, 1, 1, 1}[:strings.Count(query, "?")]
		steps := must(read(s, "explain", func(tx *sql.Tx) ([]string, error) {
			return selectAll(tx, fields, "EXPLAIN QUERY PLAN "+query, args...)
		}))
		plan := strings.Join(steps, "\n")
		if !strings.Contains(plan, "SEARCH") || strings.Contains(plan, "SCAN") ||
			strings.Contains(plan, "TEMP B-TREE") || strings.Contains(plan, "AUTOMATIC") {
			t.Errorf("%s\nhas the plan\n%s", query, plan)
		}
	}
}

// matchesEach is how many matches a bulk load has for each account.
const matchesEach = 20

// bulkLoad fills s with two-player matches and their replays, and gives every
// account a rating and a best score.
func bulkLoad(b *testing.B, s *Store, matches int) {
	const upTo = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) `
	accounts := matches / matchesEach
	must(s.writer.Exec(`PRAGMA cache_size = -65536`))
	for _, step := range []struct {
		query string
		args  []any
	}{
		{upTo + `INSERT INTO accounts (name, skeleton, created) SELECT 'player' || i, 'player' || i, 0 FROM n`, []any{accounts}},
		{`INSERT INTO ratings SELECT id, 'snake', 'ratings', 1000 + id * 7919 % 1000, 80, 0.06, id % 2, 40, unixepoch() * 1000 FROM accounts`, nil},
		{`INSERT INTO scores SELECT NULL, id, 'snake', 'endless', 1 + id * 7919 % 500 FROM accounts`, nil},
		{upTo + `INSERT INTO matches (id, token, game, options, ended, length)
			SELECT i, printf('%026d', i), 'snake', '{"mode":"classic","speed":"normal"}', i, 60000 FROM n`, []any{matches}},
		{`INSERT INTO seats SELECT id, seat, 1 + (id * 7919 + seat) % ?, NULL, 0, '', 'null', 1 + seat, 9, 1, 1500.5, 1510.5, 0, 0, 0, 'ratings', 0, 0
			FROM matches CROSS JOIN (SELECT 0 AS seat UNION SELECT 1)`, []any{accounts}},
		{`INSERT INTO replays SELECT id, ended, ? FROM matches`, []any{must(encodeReplay(result("").Replay))}},
	} {
		check(b, s.exec("load", step.query, step.args...))
	}
	must(s.writer.Exec(`PRAGMA cache_size = -512; PRAGMA wal_checkpoint(TRUNCATE)`))
}

// BenchmarkScale times each read at both sizes in turn, so that a machine whose
// load drifts favours neither.
func BenchmarkScale(b *testing.B) {
	const page = 20
	sizes := []int{100_000, 1_000_000}
	stores := each(sizes, func(matches int) *Store {
		s := fresh(b)
		bulkLoad(b, s, matches)
		return s
	})
	rng := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		name  string
		lines int
		read  func(s *Store, accounts int64) int
	}{
		{"Top", 2 * page, func(s *Store, _ int64) int { return len(must(s.Top("snake", page))) }},
		{"History", page, func(s *Store, _ int64) int { return len(must(s.SeenBy(Viewer{}).History(0, page))) }},
		{"HistoryOfOne", page, func(s *Store, n int64) int { return len(must(s.SeenBy(Viewer{}).History(1+rng.Int64N(n), page))) }},
	} {
		for i, matches := range sizes {
			b.Run(fmt.Sprintf("%s/%d", c.name, matches), func(b *testing.B) {
				for b.Loop() {
					equal(b, c.read(stores[i], int64(matches/matchesEach)), c.lines)
				}
			})
		}
	}
}
