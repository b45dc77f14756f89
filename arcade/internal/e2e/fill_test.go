package e2e

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/name"
	"ssharcade/games"
)

// A database is an arcade's, opened behind its back to fill it in bulk. Most rows are
// copies of those that real play left, so they keep up with the format.
type database struct {
	*sql.DB
	tb testing.TB
}

func openDatabase(tb testing.TB, dir string) database {
	db, err := sql.Open("sqlite", filepath.Join(dir, "arcade.db"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	db.SetMaxOpenConns(1)
	d := database{db, tb}
	d.exec(`PRAGMA busy_timeout = 30000; PRAGMA synchronous = OFF; PRAGMA cache_size = -400000; PRAGMA temp_store = MEMORY`)
	return d
}

// exec returns how many rows a statement changed.
func (d database) exec(query string, args ...any) int64 {
	d.tb.Helper()
	result, err := d.Exec(query, args...)
	if err != nil {
		d.tb.Fatalf("%v in %s", err, query)
	}
	n, _ := result.RowsAffected() // The driver always knows.
	return n
}

// each runs a statement that adds rows from the table n, whose column i counts from first to last.
func (d database) each(first, last int, query string) {
	d.tb.Helper()
	const count = `WITH RECURSIVE n (i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i < ?) `
	if first <= last && d.exec(count+query, first, last) == 0 {
		d.tb.Fatalf("no rows came of %s", query)
	}
}

// copy adds to a table, for each i from first to last, the rows that where selects
// with some changes, such as "id = i".
func (d database) copy(table string, first, last int, where string, changes ...string) {
	d.tb.Helper()
	var list string
	if err := d.QueryRow(`SELECT group_concat(name) FROM pragma_table_info(?)`, table).Scan(&list); err != nil {
		d.tb.Fatal(err)
	}
	values := strings.Split(list, ",")
	for _, change := range changes {
		column, value, _ := strings.Cut(change, " = ")
		values[slices.Index(values, column)] = "(" + value + ")"
	}
	d.each(first, last, fmt.Sprintf(`INSERT INTO %[1]s SELECT %s FROM n CROSS JOIN %[1]s WHERE %[3]s`, table, strings.Join(values, ", "), where))
}

// copyOpenMatch copies the first match over days, for an account and the one after it.
func (d database) copyOpenMatch(first, last int, account string) {
	d.copy("journals", first, last, "id = 1", "id = i", "token = 't' || i", "room = 'r' || i", "folded = 'r' || i", "due = due - i",
		fmt.Sprintf("accounts = json_array(%s, %[1]s + 1)", account))
	d.copy("journal_events", first, last, "journal = 1", "journal = i")
	d.copy("journal_seats", first, last, "journal = 1", "journal = i", "account = "+account+" + seat")
	d.each(first, last, `INSERT INTO inbox (account, at, kind, topic, guest, room, match, text)
		SELECT account, 0, 'turn', 'turn:r' || i, '', 'r' || i, 0, 'Your turn' FROM n JOIN journal_seats ON journal = i WHERE turn`)
}

// fillArcade makes an arcade in dir with so many accounts and ten times as many matches.
// All else that has no limit grows with them, and most of what has one is at it.
//
// With no accounts it has only what commands need to succeed: ada and bo, a game of chess
// (match 1), one of Connect 4, one over days in the room first, an offer and the tournament marathon.
func fillArcade(tb testing.TB, dir string, accounts int) {
	server := arcadetest.StartIn(tb, dir)
	ada := arcadetest.Dial(tb, server.Addr, "ada", arcadetest.NewKey(tb)).API()
	bo := arcadetest.Dial(tb, server.Addr, "bo", arcadetest.NewKey(tb)).API()
	playLive(tb, ada, bo, "chess one side=white", operaGame+" Nxb8 Rd8")
	playLive(tb, ada, bo, "connect4 two", "1 2 1 2 1 2 1")
	ada.Must("create chess first side=white days=14")
	bo.Must("join first")
	for i, move := range strings.Fields(operaGame)[:30] {
		[]*arcadetest.API{ada, bo}[i%2].Must("move first " + move)
	}
	bo.Must("create connect4 offer days=3")
	bo.Must("tournament create marathon chess format=arena")
	server.Stop()
	if accounts == 0 {
		return
	}
	d := openDatabase(tb, dir)
	defer d.Close()
	d.exec(`PRAGMA journal_mode = OFF`)
	d.fillPeople(accounts)
	d.fillMatches(accounts)
	d.fillTries(accounts)
	d.fillTournaments(accounts)
	d.copyOpenMatch(2, 19, "1")
	d.copyOpenMatch(20, accounts/20, "i * 2")
	d.copy("offers", 3, accounts/20, "room = 'offer'", "id = i", "room = 'o' || i", "folded = 'o' || i", "maker = 2 + i * 9", "origin = 1 + i % 1000")
	d.exec(`UPDATE cursors SET match = (SELECT max(id) FROM matches)`)
}

func (d database) fillPeople(n int) {
	d.copy("accounts", 3, n, "id = 1", "id = i", "name = 'player' || i", "skeleton = 'player' || i",
		`settings = iif(i % 50, settings, json_set(settings, '$.ignored', json('[{"id":"a2","name":"bo"}]')))`)
	d.each(3, n, `INSERT INTO keys (fingerprint, account) SELECT printf('SHA256:%043d', i), i FROM n`)
	d.each(3, min(n, 102), `INSERT INTO friends SELECT 1, i FROM n`)
	d.each(3, n/10, `INSERT INTO friends SELECT i * 10, 1 FROM n`)
	d.each(1, n/1000, `INSERT INTO sanctions SELECT 'ban', 'account:' || (i * 1000), 'player' || (i * 1000), 'spam', 'ada', NULL FROM n`)
	// ada's inbox is full, and so is one in a hundred.
	d.each(0, n-1, `INSERT INTO inbox (account, at, kind, topic, sender, guest, room, match, text, seen)
		SELECT 1 + i / 100 * 100, unixepoch() * 1000, 'message', '', 2 + i % 100, '', '', 0, 'Good game! Another one tomorrow?', i % 2 FROM n`)

	// Every rating of chess has gone stale, and half of those of Connect 4.
	stale := "iif(game = 'chess' OR i % 2, 700, 0) * 86400000"
	d.copy("ratings", 3, n, "account = 1", "account = i", "rating = 1000 + i * 7919 % 1009", "deviation = 60", "played = 20",
		"last_played = last_played - "+stale, "established_until = last_played + 390 * 86400000 - "+stale)
	d.each(1, n, `INSERT INTO scores SELECT NULL, i, 'snake', iif(i % 2, 'endless', 'wilds'), 1 + i * 7919 % 503 FROM n`)
	d.each(3, n-1, `INSERT INTO versus SELECT i, i + 1, 'chess', 5, 0, 5 FROM n UNION ALL SELECT 1, i, 'chess', 1, 0, 0 FROM n WHERE i % 10 = 0`)
}

// fillMatches gives one match in 50 to ada, all of them chess. Hers and the latest tenth have replays.
func (d database) fillMatches(n int) {
	last, like := 10*n, " = 1 + i % 2"
	d.copy("matches", 3, last, "id"+like, "id = i", "token = printf('%026d', i)", "private = i % 10 = 3",
		"tag = iif(i % 500 = 0, 'tournament:1:' || (i / 500), '')", fmt.Sprintf("ended = ended - (%d - i) * 30000", last))
	d.copy("seats", 3, last, "match"+like, "match = i", fmt.Sprintf("account = iif(i %% 50 = 0 AND seat = 0, 1, 3 + (i * 7919 + seat) %% %d)", n-2))
	d.copy("replays", 3, last, fmt.Sprintf("match%s AND (i %% 50 = 0 OR i > %d)", like, last-n), "match = i")
}

// fillTries has one account in 20 play each of today's challenges, and ada all of them for a year.
func (d database) fillTries(n int) {
	for _, cabinet := range games.All() {
		if def := cabinet.Game; def.Daily != nil {
			const try = `INSERT INTO tries (account, game, day, tag, room, score, length) SELECT %s, '%s', date('now', %s), '', '', i %% 7, i * 7919 %% 60013 FROM n`
			d.each(n-n/20+1, n, fmt.Sprintf(try, "i", def.ID, "'0 days'"))
			d.each(1, min(365, n/20), fmt.Sprintf(try, "1", def.ID, "(1 - i) || ' days'"))
		}
	}
	d.exec(`
		UPDATE tries SET tag = printf('daily:%s %s %d', day, game, account);
		INSERT INTO matches (token, game, tag, options, ended, length) SELECT tag, game, tag, '{}', unixepoch(day) * 1000, length FROM tries ORDER BY day;
		UPDATE tries SET match = (SELECT id FROM matches WHERE token = tries.tag);
		INSERT INTO seats (match, seat, account, guest, bot, options, rank, score, rated, rating_before, rating_after, provisional, best, new_best)
		SELECT match, 0, account, 0, '', 'null', 1, score, 0, 0, 0, 0, 0, 0 FROM tries;
		INSERT INTO tried_keys SELECT day, randomblob(16), account FROM tries WHERE day = date('now')`)
}

// fillTournaments has 100 wait, which leaves room for new ones, and lists 50 that are over. The rest
// are archived, among them marathon, which with 100,000 accounts is the largest that an arena can be.
func (d database) fillTournaments(n int) {
	last := n / 20
	d.copy("tournaments", 2, last, "id = 1", "id = i", "name = 'cup' || i", "organiser = i",
		"started = iif(i > 101, created, NULL)", "ended = iif(i > 101, created, NULL)", "archived = iif(i > 151, 'cup' || i, NULL)")
	d.exec(`UPDATE tournaments SET started = created, ended = created, archived = ? WHERE id = 1`, name.Fold("marathon"))
	const enter = `INSERT INTO entries (tournament, n, account, guest, program, status) SELECT %s, i %% %d, 1 + i %% %d, '', 0, '' FROM n`
	const play = `INSERT INTO bouts (tournament, n, round, players, room, ranks) SELECT %s, 0, json_array(i %% %d, (i + 1 + i / %[2]d %% 9) %% %[2]d), '', '[1,2]' FROM n`
	d.each(0, max(10, n/100)-1, fmt.Sprintf(enter, "1", max(10, n/100), n))
	d.each(0, n/5-1, fmt.Sprintf(play, "1, i", max(10, n/100)))
	d.exec(`
		UPDATE tournaments SET programme = json_object('final', json((
			SELECT json_group_array(json_object('entry', n, 'place', n + 1, 'points', 40, 'won', 20, 'drawn', 0, 'lost', 20)) FROM entries WHERE tournament = 1)))
		WHERE id = 1`)
	d.each(2*32, (last+1)*32-1, fmt.Sprintf(enter, "i / 32", 32, n))
	d.each(102*100, (min(last, 151)+1)*100-1, fmt.Sprintf(play, "i / 100, i % 100", 32))
}
