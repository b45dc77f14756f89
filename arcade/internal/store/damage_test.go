package store

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ssharcade/games/game"
)

func TestAnEmptiedDatabaseIsRefused(t *testing.T) {
	s, dir := serving(t)
	register(s, "ada")
	file := filepath.Join(t.TempDir(), "backup")
	check(t, Backup(dir, file, 0))
	check(t, s.Close())
	good := must(os.ReadFile(file))
	for _, size := range []int64{1, 0} {
		check(t, os.Truncate(filepath.Join(dir, databaseFile), size))
		says(t, errOf(Open(dir)), "is missing or empty, although an arcade has run here")
		says(t, Backup(dir, file, 0), "is missing or empty")
		equal(t, must(os.ReadFile(file)), good)
	}
	check(t, errOf(Restore(dir, file, true)))
	must(openIn(t, dir).AccountByName("ada"))
}

func TestAFirstStartThatWasCutShortIsNoDamage(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, databaseFile), nil, 0o600))
	check(t, openIn(t, dir).Check(t.Context()))
}

func TestAZeroedPageIsNoticedAndNotBackedUp(t *testing.T) {
	s, dir := serving(t)
	check(t, s.SaveWorld("cave", []game.Record{{Key: "lamp", Value: []byte("a brass lantern")}}))
	file, path := filepath.Join(t.TempDir(), "backup"), filepath.Join(dir, databaseFile)
	check(t, Backup(dir, file, 0))
	check(t, s.Close())
	good, data := must(os.ReadFile(file)), must(os.ReadFile(path))
	const pageSize = 4096
	page := bytes.Index(data, []byte("a brass lantern")) / pageSize * pageSize
	clear(data[page : page+pageSize])
	check(t, os.WriteFile(path, data, 0o600))

	for how, notice := range map[string]func(*Store) error{
		"a check": func(s *Store) error { return s.Check(t.Context()) },
		"a read":  func(s *Store) error { return errOf(s.World("cave")) },
	} {
		s := must(Open(dir))
		if before := s.Damage(); before != nil || notice(s) == nil || s.Damage() == nil {
			t.Errorf("%s: damage was %v, and is %v", how, before, s.Damage())
		}
		check(t, s.Close())
	}
	says(t, Backup(dir, file, 3), "it is damaged")
	equal(t, contents(filepath.Dir(file)), map[string]string{"backup": string(good)})
}

func TestTheLastBackupsAreKept(t *testing.T) {
	s, dir := serving(t)
	out := t.TempDir()
	file := filepath.Join(out, "a.zip")
	files := func() []string { return slices.Sorted(maps.Keys(contents(out))) }
	var made []string
	for i := range 4 {
		register(s, fmt.Sprint("p", i))
		check(t, Backup(dir, file, 3))
		made = append(made, contents(out)["a.zip"])
	}
	equal(t, contents(out), map[string]string{"a.zip": made[3], "a.zip.1": made[2], "a.zip.2": made[1]})
	check(t, Backup(dir, file, 0))
	equal(t, files(), []string{"a.zip", "a.zip.1", "a.zip.2"})
	check(t, Backup(dir, file, 1))
	equal(t, files(), []string{"a.zip"})
}
