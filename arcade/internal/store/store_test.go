package store

import (
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"ssharcade/arcade/internal/update"
	"ssharcade/games/game"
)

func TestOpenCreatesPrivateFilesAnywhere(t *testing.T) {
	folders := []string{"my arcade", "#1", "100%41", "é&x=y"}
	if runtime.GOOS != "windows" {
		folders = append(folders, "what?mode=memory", "file:x")
	}
	t.Chdir(t.TempDir())
	for _, folder := range folders {
		dir := filepath.Join(folder, "data")
		s := openIn(t, dir)
		ada := register(s, "ada")
		hasMode(t, dir, 0o700)
		for _, e := range must(os.ReadDir(dir)) {
			hasMode(t, filepath.Join(dir, e.Name()), 0o600)
		}
		check(t, s.Close())
		equal(t, must(openIn(t, dir).AccountByName("ada")), ada)
	}
	equal(t, len(must(os.ReadDir("."))), len(folders))
}

func TestWritesAreSynced(t *testing.T) {
	var mode string
	var synchronous int
	check(t, openIn(t, t.TempDir()).writer.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&mode, &synchronous))
	equal(t, mode, "wal")
	equal(t, synchronous, 2) // FULL
}

func TestSecondServerIsRefused(t *testing.T) {
	dir := t.TempDir()
	first := openIn(t, dir)
	_, err := Open(dir)
	refused(t, err, ErrInUse)
	says(t, err, dir)
	register(first, "ada")
	check(t, first.Close())
	openIn(t, dir)
}

// tamper runs SQL on the database file at path, creating it if need be.
func tamper(t testing.TB, path, query string) {
	db := must(connect(path, 1, "mode=rwc"))
	must(db.Exec(query))
	check(t, db.Close())
}

func TestUnusableDatabaseIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(path string)
		want  string
	}{
		"newer":     {func(p string) { tamper(t, p, `PRAGMA user_version = 999`) }, "newer version of the arcade (format 999"},
		"foreign":   {func(p string) { tamper(t, p, `PRAGMA application_id = 0; PRAGMA journal_mode = DELETE`) }, "not an arcade's database"},
		"text":      {func(p string) { check(t, os.WriteFile(p, []byte("Dear diary\n"), 0o600)) }, "not an arcade's database"},
		"cut short": {func(p string) { check(t, os.Truncate(p, 6000)) }, "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			check(t, openIn(t, dir).Close())
			c.spoil(filepath.Join(dir, databaseFile))
			before := contents(dir)
			says(t, errOf(Open(dir)), c.want)
			says(t, errOf(Open(dir)), c.want) // The lock was released.
			says(t, errOf(OpenReadOnly(dir)), c.want)
			equal(t, contents(dir), before)
		})
	}
}

func TestUnusableFolder(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	check(t, os.WriteFile(file, nil, 0o600))
	says(t, errOf(Open(file)), "cannot create the data folder "+file)

	if os.Geteuid() <= 0 {
		t.Skip("a folder's mode binds neither root nor Windows")
	}
	locked := filepath.Join(dir, "locked")
	check(t, os.Mkdir(locked, 0o500))
	says(t, errOf(Open(locked)), "cannot write to the data folder "+locked+": permission denied")
}

func TestOpenReadOnly(t *testing.T) {
	dir := t.TempDir()
	refused(t, errOf(OpenReadOnly(dir)), fs.ErrNotExist)
	refused(t, errOf(OpenReadOnly(filepath.Join(dir, "missing"))), fs.ErrNotExist)
	equal(t, len(contents(dir)), 0)

	server := openIn(t, dir)
	visitor := must(OpenReadOnly(dir))
	ada := register(server, "ada")
	equal(t, must(visitor.AccountByName("ada")), ada)
	refused(t, visitor.DeleteAccount(ada.ID), errReadOnly)
	check(t, visitor.Close())
	check(t, server.Close())

	before := contents(dir)
	visitor = must(OpenReadOnly(dir))
	equal(t, must(visitor.AccountByName("ada")), ada)
	check(t, visitor.Close())
	equal(t, contents(dir), before)
}

// A copy of the files of an open store is what a crash would leave.
func TestCrashLosesNothing(t *testing.T) {
	dir, crashed := t.TempDir(), t.TempDir()
	s := openIn(t, dir)
	l := journal(result("m", register(s, "ada"), register(s, "bo")))
	check(t, s.BeginJournal(l))
	check(t, os.CopyFS(crashed, os.DirFS(dir)))

	visitor := must(OpenReadOnly(crashed))
	equal(t, must(visitor.Journals()), []Journal{l})
	check(t, visitor.Close())
	equal(t, must(openIn(t, crashed).Journals()), []Journal{l})
}

func TestReadsDoNotWaitForAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openIn(t, t.TempDir())
		ada := register(s, "ada")
		var wg sync.WaitGroup
		wg.Go(func() {
			equal(t, s.write("stall", func(tx *sql.Tx) error {
				defer time.Sleep(time.Hour)
				return changeOne(tx, `UPDATE accounts SET name = 'Ada'`)
			}), nil)
		})
		synctest.Wait()
		equal(t, must(s.AccountByName("ada")), ada)
		wg.Wait()
		equal(t, must(s.AccountByName("ada")).Name, "Ada")
	})
}

func TestConcurrentUse(t *testing.T) {
	s := fresh(t)
	ada, bo := register(s, "ada"), register(s, "bo")
	const matches = 10
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() {
			for i := range matches {
				must(s.Finish(result(fmt.Sprint(i), ada, bo)))
				if top := must(s.Top("connect4", 2)); top[0].Played != top[1].Played {
					t.Errorf("saw half of a result: %+v", top)
				}
			}
		})
	}
	wg.Wait()
	equal(t, len(must(s.SeenBy(Viewer{}).History(0, 100))), matches)
	equal(t, must(s.Top("connect4", 1))[0].Played, matches)
}

func TestFullDatabaseRecovers(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	ada, bo := register(s, "ada"), register(s, "bo")
	check(t, s.Ping())
	must(s.writer.Exec(`PRAGMA max_page_count = 1`)) // That is, no more than it has.

	stored := 0
	var r Result
	var err error
	for ; stored < 1000; stored++ {
		r = result(fmt.Sprint(stored, strings.Repeat("x", 200)), ada, bo)
		if _, err = s.Finish(r); err != nil {
			break
		}
	}
	if !hasCode(err, sqlite3.SQLITE_FULL) {
		t.Fatalf("after %d matches: got error %v, want a full database", stored, err)
	}
	says(t, s.Ping(), "store a result: database or disk is full")
	check(t, s.DropJournal("none")) // A write that needs no room proves nothing.
	says(t, s.Ping(), "store a result")
	says(t, s.SaveWorld("w", []game.Record{{Key: "a", Value: []byte("small")}, {Key: "b", Value: make([]byte, 1e5)}}), "full")

	// What failed left no trace, and reading goes on.
	equal(t, must(s.World("w")), nil)
	equal(t, len(must(s.SeenBy(Viewer{}).History(ada.ID, 1000))), stored)
	equal(t, must(s.Top("connect4", 1))[0].Played, stored)

	must(s.writer.Exec(`PRAGMA max_page_count = 1000000`))
	check(t, s.Ping())
	equal(t, must(s.Finish(r)).ID, int64(stored+1))
	check(t, checkDatabase(filepath.Join(dir, databaseFile)))
}

func TestTextStaysText(t *testing.T) {
	s := fresh(t)
	for _, text := range []string{`'); DROP TABLE accounts; --`, `"\`, "%", "_", "?1", "007", "7", "1e3", "NULL", "a\x00b", "a\x00c", "\x1b[2J\u202e", "名前"} {
		a := must(s.CreateAccount(text, text, text))
		a.Settings = Settings{Settings: update.Settings{Colour: text}, Ignored: []Ignored{{text, text}}}
		check(t, s.SaveSettings(a.ID, a.Settings))
		equal(t, must(s.AccountByName(text)), a)
		equal(t, must(s.AccountByKey(text)).Name, text)

		r := result(text, a, Account{Name: "guest " + text})
		r.Game, r.Table, r.Scores, r.Replay.Events[0].Text = text, text, []int{1, 0}, text
		check(t, s.BeginJournal(journal(r)))
		equal(t, must(s.Journals()), []Journal{journal(r)})
		m, replay, err := s.SeenBy(Viewer{}).Replay(must(s.Finish(r)).ID)
		check(t, err)
		equal(t, names(m), []string{text, "guest " + text})
		equal(t, replay.Events, r.Replay.Events)
		equal(t, must(s.Top(text, 5)), []Standing{{Table: text, Name: text, Score: 1}})
	}
}
