package store

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"ssharcade/keys"
)

// serving returns an open store that has a host key, and its folder.
func serving(t *testing.T) (*Store, string) {
	dir := filepath.Join(t.TempDir(), "old #1")
	must(keys.Host(dir))
	return openIn(t, dir), dir
}

func hostKey(dir string) string { return keys.Fingerprint(must(keys.Host(dir)).PublicKey()) }

func TestBackupAndRestore(t *testing.T) {
	s, dir := serving(t)
	fillFixture(t, s)
	out := t.TempDir()
	file := filepath.Join(out, "it's a backup")
	check(t, os.WriteFile(file, nil, 0o644))
	check(t, Backup(dir, file, 0))
	hasMode(t, file, 0o600)
	equal(t, len(contents(out)), 1)

	to := filepath.Join(t.TempDir(), "new", "data")
	check(t, errOf(Restore(to, file, false)))
	equal(t, slices.Sorted(maps.Keys(contents(to))), []string{databaseFile, lockFile, keys.HostFile, idFile})
	hasMode(t, filepath.Join(to, databaseFile), 0o600)
	hasMode(t, filepath.Join(to, keys.HostFile), 0o600)
	equal(t, hostKey(to), hostKey(dir))
	checkFixture(t, openIn(t, to), latestFormat)

	check(t, s.Close())
	before := contents(dir)
	check(t, Backup(dir, file, 0))
	equal(t, contents(dir), before)
}

func TestBackupDuringPlayIsConsistent(t *testing.T) {
	s, dir := serving(t)
	ada, bo := register(s, "ada"), register(s, "bo")
	must(s.Finish(result("first", ada, bo)))
	file, to := filepath.Join(t.TempDir(), "backup"), t.TempDir()

	var wg sync.WaitGroup
	done := make(chan error, 1)
	wg.Go(func() { done <- Backup(dir, file, 0) })
	for i := 0; len(done) == 0 && i < 1000; i++ {
		must(s.Finish(result(fmt.Sprint(i), ada, bo)))
	}
	wg.Wait()
	check(t, <-done)

	check(t, errOf(Restore(to, file, false)))
	restored := openIn(t, to)
	equal(t, must(restored.Top("connect4", 1))[0].Played, len(must(restored.SeenBy(Viewer{}).History(0, 2000))))
}

func TestBackupRefusals(t *testing.T) {
	out := t.TempDir()
	file := filepath.Join(out, "backup")
	says(t, Backup(t.TempDir(), file, 0), "there is no arcade in")

	_, dir := serving(t)
	says(t, Backup(dir, out, 0), "not an ordinary file")
	says(t, Backup(dir, filepath.Join(dir, databaseFile), 0), "the arcade's own files")
	says(t, Backup(dir, filepath.Join(dir, keys.HostFile), 0), "the arcade's own files")
	refused(t, Backup(dir, filepath.Join(out, "missing", "backup"), 0), fs.ErrNotExist)
	check(t, os.Truncate(filepath.Join(dir, keys.HostFile), 100))
	says(t, Backup(dir, file, 0), "host key")
	equal(t, len(contents(out)), 0)
}

func TestRestoreOverAnArcade(t *testing.T) {
	s, dir := serving(t)
	fillFixture(t, s)
	file := filepath.Join(t.TempDir(), "backup")
	check(t, Backup(dir, file, 0))

	other, running := serving(t)
	register(other, "newer")
	refused(t, errOf(Restore(running, file, true)), ErrInUse)

	crashed := t.TempDir() // It has a write-ahead log.
	check(t, os.CopyFS(crashed, os.DirFS(running)))
	before := contents(crashed)
	refused(t, errOf(Restore(crashed, file, false)), ErrExists)
	equal(t, contents(crashed), before)

	check(t, errOf(Restore(crashed, file, true)))
	equal(t, hostKey(crashed), hostKey(dir))
	restored := openIn(t, crashed)
	refused(t, errOf(restored.AccountByName("newer")), ErrNotFound)
	checkFixture(t, restored, latestFormat)
}

func zipped(t *testing.T, files map[string]string) []byte {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for name, data := range files {
		must(must(z.Create(name)).Write([]byte(data)))
	}
	check(t, z.Close())
	return b.Bytes()
}

func TestRestoreChecksTheWholeFile(t *testing.T) {
	s, dir := serving(t)
	fillFixture(t, s)
	check(t, s.Close())
	before := contents(dir)
	db, key := before[databaseFile], before[keys.HostFile]
	archive := func(db, key string) []byte {
		return zipped(t, map[string]string{databaseFile: db, keys.HostFile: key})
	}
	after := func(query string) string {
		path := filepath.Join(t.TempDir(), databaseFile)
		check(t, os.WriteFile(path, []byte(db), 0o600))
		tamper(t, path, query)
		return string(must(os.ReadFile(path)))
	}
	good := archive(db, key)
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 0x10

	file := filepath.Join(t.TempDir(), "backup")
	refused(t, errOf(Restore(dir, file, true)), fs.ErrNotExist)
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":         {nil, "not an arcade backup"},
		"bare database": {[]byte(db), "not an arcade backup"},
		"half":          {good[:len(good)/2], "cut short"},
		"flipped bit":   {flipped, "damaged"},
		"other archive": {zipped(t, map[string]string{"photo.jpg": "x"}), "not an arcade backup"},
		"no key":        {zipped(t, map[string]string{databaseFile: db}), "not an arcade backup"},
		"bad key":       {archive(db, key[:100]), "its host key: it is damaged"},
		"no database":   {archive("", key), "its database: it is empty"},
		"blank page":    {archive(db[:len(db)-4096]+string(make([]byte, 4096)), key), "its database: it is damaged"},
		"newer":         {archive(after(`PRAGMA user_version = 999`), key), "newer version"},
		"bad index": {archive(after(`PRAGMA writable_schema = ON;
			UPDATE sqlite_schema SET sql = 'CREATE INDEX keys_by_account ON keys (fingerprint)' WHERE name = 'keys_by_account'`), key), "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, os.WriteFile(file, c.data, 0o600))
			says(t, errOf(Restore(dir, file, true)), c.want)
			equal(t, maps.Equal(contents(dir), before), true)
		})
	}
}
