package store

import (
	"database/sql"
	"testing"
	"time"
)

// veteran registers an account that has played so many matches.
func veteran(t testing.TB, s *Store, name string, matches int) Account {
	a := register(s, name)
	check(t, s.exec("load", `
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO matches (token, game, options, ended, length, tag) SELECT ?2 || '-' || i, 'snake', '{}', i, 60000, ?2 FROM n`, matches, PlayerID(a.ID)))
	check(t, s.exec("load", `
		INSERT INTO seats (match, seat, account, guest, bot, options, rank, score, rated, rating_before, rating_after, provisional, best, new_best)
		SELECT id, 0, ?, 0, '', 'null', 1, 9, 0, 0, 0, 0, 0, 0 FROM matches WHERE tag = ?`, a.ID, PlayerID(a.ID)))
	return a
}

func TestADeletionThatWasCutShortIsFinishedOnOpening(t *testing.T) {
	dir := t.TempDir()
	s := must(Open(dir))
	const matches = 2*deletionBatch + 1
	gone, stays := veteran(t, s, "gone", matches), veteran(t, s, "stays", 3)
	check(t, s.exec("break", `CREATE TRIGGER broken BEFORE UPDATE ON seats WHEN OLD.match = 300 BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	if s.DeleteAccount(gone.ID) == nil {
		t.Fatal("the deletion was not cut short")
	}
	check(t, s.exec("mend", `DROP TRIGGER broken`))
	check(t, s.Close())

	s = must(Open(dir))
	defer s.Close()
	_, err := s.Account(gone.ID)
	refused(t, err, ErrNotFound)
	equal(t, len(must(s.SeenBy(Viewer{}).History(stays.ID, 9))), 3)
	equal(t, must(read(s, "count", func(tx *sql.Tx) (int, error) {
		return selectOne[int](tx, `SELECT count(*) FROM seats WHERE account IS NULL`)
	})), matches)
}

func TestADeletedNameLeavesOthersIgnoreLists(t *testing.T) {
	s := fresh(t)
	ada, gone, stays := register(s, "ada"), register(s, "gone"), register(s, "stays")
	kept := []Ignored{{PlayerID(stays.ID), "stays"}, {"g1", "guest"}}
	check(t, s.SaveSettings(ada.ID, Settings{Ignored: append([]Ignored{{PlayerID(gone.ID), "gone"}}, kept...)}))
	check(t, s.DeleteAccount(gone.ID))
	equal(t, must(s.Account(ada.ID)).Settings.Ignored, kept)
	equal(t, must(read(s, "count", func(tx *sql.Tx) (int, error) {
		return selectOne[int](tx, `SELECT count(*) FROM accounts WHERE instr(settings, 'gone')`)
	})), 0)
}

// BenchmarkDeleteAccount reports the longest that another player's write waits
// while an account with 20,000 matches is deleted.
func BenchmarkDeleteAccount(b *testing.B) {
	s := fresh(b)
	other := register(s, "other")
	var longest time.Duration
	for b.Loop() {
		b.StopTimer()
		a, done := veteran(b, s, "veteran", 20_000), make(chan error, 1)
		b.StartTimer()
		go func() { done <- s.DeleteAccount(a.ID) }()
		for len(done) == 0 {
			began := time.Now()
			check(b, s.SaveSettings(other.ID, Settings{}))
			longest = max(longest, time.Since(began))
			time.Sleep(time.Millisecond)
		}
		check(b, <-done)
	}
	b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
}

func TestEveryWorldHearsOfADeletion(t *testing.T) {
	s := fresh(t)
	check(t, s.SaveWorld("caves", fixtureWorld))
	check(t, s.SaveWorld("adventure", fixtureWorld))
	gone := register(s, "gone")
	check(t, s.DeleteAccount(gone.ID))
	erasures := each([]string{"adventure", "caves", "chess"}, func(game string) []int64 { return must(s.Erasures(game)) })
	equal(t, erasures, [][]int64{{gone.ID}, {gone.ID}, nil})
}

func TestManyMessagesGoWithTheirSenderInBatches(t *testing.T) {
	s := fresh(t)
	gone, ada := register(s, "gone"), register(s, "ada")
	const messages, ofMatches = 2*deletionBatch + 1, 3
	check(t, s.exec("load", `
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1 + ?2)
		INSERT INTO inbox (account, at, kind, topic, sender, guest, room, match, text)
		SELECT ?3, 0, 'message', '', ?4, '', '', i <= ?2, 'hello' FROM n`, messages, ofMatches, ada.ID, gone.ID))
	items := func() int {
		return must(read(s, "count", func(tx *sql.Tx) (int, error) { return selectOne[int](tx, `SELECT count(*) FROM inbox`) }))
	}
	check(t, s.write("begin", func(tx *sql.Tx) error {
		_, err := deleteStep(tx, gone.ID)
		return err
	}))
	equal(t, items(), messages+ofMatches-deletionBatch)
	check(t, s.DeleteAccount(gone.ID))
	equal(t, items(), ofMatches)
}
