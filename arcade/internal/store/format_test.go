package store

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ssharcade/games/game"
)

var writeFixture = flag.Bool("write-fixture", false, "store a fixture of the latest format, if it has none")

func fixturePath(version int) string {
	return filepath.Join("testdata", fmt.Sprintf("format%d.sqlite", version))
}

// What every fixture holds.
var (
	fixtureSettings = Settings{Colour: "256", ASCII: "on", Bell: true, Ignored: []Ignored{{"id-bo", "bo"}}}
	fixtureWorld    = []game.Record{record("place/mill", "The Old Mill"), record("thing/lamp", "\x00\x01")}
	fixtureBan      = Sanction{"ban", "192.0.2.1", "eve", "spam", "Ada", time.UnixMilli(32_000_000_000_000)}
	fixtureJournal  = journal(result("live", Account{ID: 2, Name: "bo"}, Account{ID: 1, Name: "Ada"}))
)

func fixtureResult() Result {
	r := result("over", Account{ID: 1, Name: "Ada"}, Account{ID: 2, Name: "bo"}, Account{Name: "cy"}, Account{Name: "Robo"})
	r.Table, r.Scores = "points", []int{12, 7, 3, 0}
	r.Replay.Setup.Players[0].Options = game.Options{"colour": "red"}
	r.Replay.Setup.Players[3] = game.Player{Name: "Robo", Bot: game.Hard}
	return r
}

func fillFixture(t *testing.T, s *Store) {
	ada := register(s, "Ada")
	register(s, "bo")
	check(t, s.SaveWorld("adventure", fixtureWorld))
	check(t, s.DeleteAccount(register(s, "gone").ID))
	check(t, s.LinkKey(ada.ID, "SHA256:phone"))
	check(t, s.SaveSettings(ada.ID, fixtureSettings))
	must(s.Finish(fixtureResult()))
	check(t, s.BeginJournal(fixtureJournal))
	check(t, s.PutSanction(fixtureBan))
}

func checkFixture(t *testing.T, s *Store) {
	ada := must(s.AccountByName("ada"))
	equal(t, ada, Account{1, "Ada", []string{"SHA256:Ada", "SHA256:phone"}, fixtureSettings, ada.Created, nil})
	equal(t, must(s.AccountByKey("SHA256:bo")).ID, 2)
	equal(t, must(s.Journals()), []Journal{fixtureJournal})
	equal(t, must(s.Sanctions(noon)), []Sanction{fixtureBan})
	equal(t, must(s.World("adventure")), fixtureWorld)
	equal(t, must(s.Erasures("adventure")), []int64{3})

	receipt := must(s.Finish(fixtureResult()))
	equal(t, rounded(receipt), []float64{1662, 1338, 0, 0})
	won, lost := receipt.Seats[0].After, receipt.Seats[1].After
	equal(t, must(s.Top("connect4", 9)), []Standing{
		{Table: Ratings, Name: "Ada", Rating: won, Provisional: true, Played: 1}, {Table: Ratings, Name: "bo", Rating: lost, Provisional: true, Played: 1},
		{Table: "points", Name: "Ada", Score: 12}, {Table: "points", Name: "bo", Score: 7},
	})

	m, replay, err := s.Replay(1)
	check(t, err)
	equal(t, m, Match{
		ID: 1, Game: "connect4", Options: game.Options{"size": "7x6"}, Ended: noon, Length: 62 * time.Second, HasReplay: true,
		Players: []MatchPlayer{
			{Name: "Ada", Account: 1, Rank: 1, Score: 12, Rated: true, Before: 1500, After: won},
			{Name: "bo", Account: 2, Rank: 2, Score: 7, Rated: true, Before: 1500, After: lost},
			{Name: "cy", Guest: true, Rank: 3, Score: 3},
			{Name: "Robo", Bot: true, Level: game.Hard, Rank: 4},
		},
	})
	equal(t, must(s.History(ada.ID, 0, 9)), []Match{m})
	want := fixtureResult().Replay
	for seat := range want.Setup.Players {
		want.Setup.Players[seat].ID = fmt.Sprint("seat-", seat)
	}
	equal(t, replay, want)

	// It carries on from where it was.
	equal(t, register(s, "di").ID, 4)
	next := must(s.Finish(result("live", Account{ID: 2}, ada)))
	equal(t, next.ID, 2)
	equal(t, math.Round(next.Seats[0].After), 1567)
	equal(t, must(s.PruneReplays(time.Time{}, 1)), 2)
}

func TestNewDatabaseHoldsTheFixture(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	fillFixture(t, s)
	if _, err := os.Stat(fixturePath(latestFormat)); *writeFixture && err != nil {
		must(s.writer.Exec(`VACUUM INTO ?`, fixturePath(latestFormat)))
	}
	checkFixture(t, s)
}

func TestEveryFormatOpensWhole(t *testing.T) {
	for version := 1; version < latestFormat; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			dir := t.TempDir()
			file := filepath.Join(dir, databaseFile)
			check(t, os.WriteFile(file, must(os.ReadFile(fixturePath(version))), 0o600))
			visitor := must(OpenReadOnly(dir))
			equal(t, must(visitor.World("adventure")), fixtureWorld)
			check(t, visitor.Close())
			equal(t, must(inspect(file)), version)
			s := openIn(t, dir)
			equal(t, must(inspect(file)), latestFormat)
			checkFixture(t, s)

			// This notices an edit to a migration that has been released.
			const schema = `SELECT group_concat(replace(sql, char(13), ''), ';' ORDER BY name) FROM sqlite_schema`
			var got, want string
			check(t, s.reader.QueryRow(schema).Scan(&got))
			check(t, fresh(t).reader.QueryRow(schema).Scan(&want))
			equal(t, got, want)
		})
	}
}

func TestMigrationsAreNumberedInOrder(t *testing.T) {
	for i, name := range scripts(migrations) {
		if prefix := fmt.Sprintf("%03d_", i+1); !strings.HasPrefix(path.Base(name), prefix) {
			t.Errorf("%s should begin with %s", name, prefix)
		}
	}
}

func TestUpgradeIsAllOrNothing(t *testing.T) {
	db := must(connect(filepath.Join(t.TempDir(), databaseFile), 1, "mode=rwc"))
	defer db.Close()
	state := func() (s string) {
		check(t, db.QueryRow(`SELECT user_version || ':' || (SELECT group_concat(n) FROM t) FROM pragma_user_version`).Scan(&s))
		return s
	}
	fsys := fstest.MapFS{"migrations/001_a.sql": {Data: []byte(`CREATE TABLE t (n); INSERT INTO t VALUES (1)`)}}
	check(t, migrate(db, fsys, 0))

	fsys["migrations/002_b.sql"] = &fstest.MapFile{Data: []byte(`INSERT INTO t VALUES (2)`)}
	fsys["migrations/003_c.sql"] = &fstest.MapFile{Data: []byte(`nonsense`)}
	says(t, migrate(db, fsys, 1), "003_c.sql")
	equal(t, state(), "1:1")

	fsys["migrations/003_c.sql"].Data = []byte(`INSERT INTO t VALUES (3)`)
	check(t, migrate(db, fsys, 1))
	equal(t, state(), "3:1,2,3")
}
