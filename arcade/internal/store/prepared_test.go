package store

import (
	"database/sql"
	"testing"
)

func TestAKeptStatementServesEachUseAfresh(t *testing.T) {
	const query = `SELECT name FROM accounts WHERE id >= ? ORDER BY id`
	s := fresh(t)
	for _, name := range []string{"ada", "bo", "cy"} {
		register(s, name)
	}
	for range 2 {
		var pairs []string
		check(t, s.write("read within a read", func(tx *sql.Tx) error {
			return selectWhile(tx, column[string], func(outer string) bool {
				pairs = append(pairs, outer+" "+must(selectOne[string](tx, query, 2))) // This leaves rows unread.
				return true
			}, query, 1)
		}))
		equal(t, pairs, []string{"ada bo", "bo bo", "cy bo"})
	}
	conn := must(s.writer.Conn(t.Context()))
	defer conn.Close()
	check(t, conn.Raw(func(c any) error {
		equal(t, c.(*preparedConn).idle[query] != nil, true)
		return nil
	}))
}
