package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"
)

// A preparing connector gives connections that keep their statements, since to compile
// one often costs more than to run it. The store's queries are constants, so they are few.
type preparing struct{ driver.Connector }

// sqliteConn is what database/sql uses of the driver's connections.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

// sqliteStmt is the same of its statements.
type sqliteStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// Connect implements [driver.Connector].
func (p preparing) Connect(ctx context.Context) (driver.Conn, error) {
	c, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &preparedConn{c.(sqliteConn), map[string]sqliteStmt{}}, nil
}

// A preparedConn is used by one goroutine at a time, like any [driver.Conn].
type preparedConn struct {
	sqliteConn
	idle map[string]sqliteStmt // By query.
}

// Prepare is called for every query, as the connection has no other way to run one.
func (c *preparedConn) Prepare(query string) (driver.Stmt, error) {
	stmt, ok := c.idle[query]
	if delete(c.idle, query); !ok {
		fresh, err := c.sqliteConn.Prepare(query)
		if err != nil || strings.HasPrefix(query, "PRAGMA") { // Some take effect as they are compiled.
			return fresh, err
		}
		stmt = fresh.(sqliteStmt)
	}
	return lentStmt{stmt, c, query}, nil
}

// Close implements [driver.Conn].
func (c *preparedConn) Close() error {
	var errs []error
	for _, stmt := range c.idle {
		errs = append(errs, stmt.Close())
	}
	return errors.Join(append(errs, c.sqliteConn.Close())...)
}

// A lentStmt is in use until it is closed, which is after its rows are.
type lentStmt struct {
	sqliteStmt
	conn  *preparedConn
	query string
}

// Close gives the statement back, unless a second with its query has taken its place.
func (s lentStmt) Close() error {
	if s.conn.idle[s.query] != nil {
		return s.sqliteStmt.Close()
	}
	s.conn.idle[s.query] = s.sqliteStmt
	return nil
}
