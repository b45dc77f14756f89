package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on the size of files makes the system refuse writes as a failing disk
// does: at the commit, after every statement has succeeded.
func TestFailedCommitRecovers(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	ada, bo := register(s, "ada"), register(s, "bo")
	r := result("m", ada, bo)
	check(t, s.BeginJournal(journal(r)))

	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	log := must(os.Stat(filepath.Join(dir, databaseFile+"-wal")))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(log.Size()) + 6000, Max: usual.Max}))
	_, failure := s.Finish(r)
	ping := s.Ping()
	journals, err := s.Journals()
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	says(t, failure, "store a result: disk I/O error")
	refused(t, ping, failure)
	check(t, err)
	equal(t, journals, []Journal{journal(r)})
	equal(t, must(s.SeenBy(Viewer{}).History(0, 9)), nil)

	equal(t, rounded(must(s.Finish(r))), []float64{1662, 1338})
	check(t, s.Ping())
	check(t, s.Close())
	equal(t, ids(must(openIn(t, dir).SeenBy(Viewer{}).History(0, 9))), []int64{1})
}
