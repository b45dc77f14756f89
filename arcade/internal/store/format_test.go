package store

import (
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

var writeFixture = flag.Bool("write-fixture", false, "store a fixture of the latest format, if it has none")

func fixturePath(version int) string {
	return filepath.Join("testdata", fmt.Sprintf("format%d.sqlite", version))
}

func TestNewDatabaseHoldsTheFixture(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	fillFixture(t, s)
	if _, err := os.Stat(fixturePath(latestFormat)); *writeFixture && err != nil {
		must(s.writer.Exec(`VACUUM INTO ?`, fixturePath(latestFormat)))
	}
	checkFixture(t, s, latestFormat)
}

func TestEveryFormatOpensWhole(t *testing.T) {
	for version := 1; version <= latestFormat; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			dir := t.TempDir()
			file := filepath.Join(dir, databaseFile)
			check(t, os.WriteFile(file, must(os.ReadFile(fixturePath(version))), 0o600))
			visitor := must(OpenReadOnly(dir))
			equal(t, must(visitor.World("adventure")), fixtureWorld)
			check(t, visitor.Close())
			equal(t, must(inspect(file)), version)
			check(t, must(Init(dir)).Close()) // A fixture has no host key.
			s := openIn(t, dir)
			equal(t, must(inspect(file)), latestFormat)
			checkFixture(t, s, version)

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
