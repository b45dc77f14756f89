package store

import (
	"database/sql"
	"errors"
	"testing"
)

func TestEachReaderHearsEachResultOnce(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	next := s.NextResult()
	for _, tag := range []string{"first", "second"} {
		r := result(tag, Account{Name: "cy"})
		r.Tag = tag
		must(s.Finish(r))
	}
	<-next
	unread := func(reader string) (tags []string) {
		for _, m := range must(s.Unread(reader, 9)) {
			tags = append(tags, m.Tag)
		}
		return tags
	}

	counted := 0
	count := func(*sql.Tx) error { counted++; return nil }
	check(t, s.MarkRead("counter", 1, count))
	check(t, s.MarkRead("counter", 1, count))
	equal(t, counted, 1)
	says(t, s.MarkRead("counter", 2, func(*sql.Tx) error { return errors.New("no room") }), "no room")

	check(t, s.Close())
	s = openIn(t, dir)
	equal(t, unread("counter"), []string{"second"})
	equal(t, unread("another"), []string{"first", "second"})
}
