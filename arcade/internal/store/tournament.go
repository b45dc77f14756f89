package store

import (
	"database/sql"
	"time"

	"ssharcade/arcade/internal/share"
	"ssharcade/games/game"
)

// A Tournament is all that is stored of one.
type Tournament struct {
	ID                 int64
	Name, Game, Format string
	Options            game.Options
	Private            bool
	Minutes            int
	// FirstRules marks one that started in format 2, and is scored as it was then.
	FirstRules bool
	// Organiser is an account, or zero once that has been deleted.
	Organiser     int64
	OrganiserName string
	// Origin is where it was created, and Barred lists those from which nobody may join.
	Origin share.Origin
	Barred []share.Origin
	// Due is when it starts by itself. All but Created may be zero.
	Created, Due, Started, Ended time.Time

	Entries   []Entry
	Bouts     []Bout
	Programme Programme
}

// A Programme is a party's rounds, and how far it has got. In any other tournament it has only Final.
type Programme struct {
	// Games has each round's if the host Named them, and otherwise those that have begun.
	Games []string `json:"games,omitempty"`
	Named bool     `json:"named,omitempty"`
	// Packs has the pack of each named round, which is empty for the standard one.
	Packs []string `json:"packs,omitempty"`
	// Done counts the rounds that are over, and Skipped lists those, from 1, that do not count.
	Done    int   `json:"done,omitempty"`
	Skipped []int `json:"skipped,omitempty"`
	// Lineup holds the entries that have begun the round at hand.
	Lineup []int `json:"lineup,omitempty"`
	// FirstBout is the index of the first since the party was last run again.
	FirstBout int `json:"first_bout,omitempty"`
	// Lot is drawn when the party ends, and settles what nothing else does.
	Lot uint64 `json:"lot,omitempty"`
	// GuestHost names a host who has no account.
	GuestHost string `json:"guest_host,omitempty"`
	// Final is the table of an arena that has been archived, best first. It is read
	// in place of the bouts, which can be many.
	Final []Placing `json:"final,omitempty"`
}

// A Placing is one line of a final table.
type Placing struct {
	Entry  int `json:"entry"`
	Place  int `json:"place"`
	Points int `json:"points"`
	Won    int `json:"won"`
	Drawn  int `json:"drawn"`
	Lost   int `json:"lost"`
}

// An Entry is a player in a tournament.
type Entry struct {
	// Account is zero for a guest, and for a deleted account, which has no Name.
	Account int64
	Name    string
	Program bool
	Status  string
	Origin  share.Origin
}

// A Bout is a match of a tournament, or a forfeit that stands in for one.
type Bout struct {
	Round int
	// Players holds indexes of entries, by seat. Ranks is nil until it ends.
	Players, Ranks []int
	// Idle lists the seats whose players made no move.
	Idle []int
	Room string
	Void bool
}

// CreateTournament stores a tournament without entries or bouts, and returns its ID.
func (s *Store) CreateTournament(t Tournament) (id int64, err error) {
	err = s.write("create a tournament", func(tx *sql.Tx) error {
		id, err = selectOne[int64](tx, `
			INSERT INTO tournaments (name, game, format, options, private, minutes, organiser, origin, programme, created, due)
			VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?) RETURNING id`,
			t.Name, t.Game, t.Format, asJSON(&t.Options), t.Private, t.Minutes, t.Organiser, t.Origin, asJSON(&t.Programme), t.Created.UnixMilli(),
			sql.NullInt64{Int64: t.Due.UnixMilli(), Valid: !t.Due.IsZero()})
		if err != nil {
			return err
		}
		return Publishing(id, nil)(tx)
	})
	return id, err
}

// Tournaments returns the IDs of all that are not archived, oldest first.
func (s *Store) Tournaments() ([]int64, error) {
	return read(s, "list the tournaments", func(tx *sql.Tx) ([]int64, error) {
		return selectAll(tx, column[int64], `SELECT id FROM tournaments WHERE archived IS NULL ORDER BY id`)
	})
}

// ArchivedTournament returns the ID of the one that was archived under a name, or [ErrNotFound].
func (s *Store) ArchivedTournament(folded string) (int64, error) {
	return read(s, "look up a tournament", func(tx *sql.Tx) (int64, error) {
		return selectOne[int64](tx, `SELECT id FROM tournaments WHERE archived = ?`, folded)
	})
}

// Tournament returns one, without the bouts before the one with index from.
func (s *Store) Tournament(id int64, from int) (Tournament, error) {
	return read(s, "read a tournament", func(tx *sql.Tx) (Tournament, error) {
		t := Tournament{ID: id}
		err := tx.QueryRow(`
			SELECT t.name, game, format, options, private, minutes, first_rules, coalesce(organiser, 0), coalesce(accounts.name, ''),
				origin, barred, programme, t.created, due, started, ended
			FROM tournaments t LEFT JOIN accounts ON accounts.id = organiser WHERE t.id = ?`, id).Scan(
			&t.Name, &t.Game, &t.Format, asJSON(&t.Options), &t.Private, &t.Minutes, &t.FirstRules, &t.Organiser, &t.OrganiserName,
			&t.Origin, asJSON(&t.Barred), asJSON(&t.Programme), asTime{&t.Created}, asTime{&t.Due}, asTime{&t.Started}, asTime{&t.Ended})
		if err != nil {
			return t, notFound(err)
		}
		t.Entries, err = selectAll(tx, func(e *Entry) []any { return []any{&e.Account, &e.Name, &e.Program, &e.Status, &e.Origin} }, `
			SELECT coalesce(account, 0), coalesce(name, guest), program, status, origin
			FROM entries LEFT JOIN accounts ON accounts.id = account WHERE tournament = ? ORDER BY n`, id)
		if err != nil || t.Programme.Final != nil {
			return t, err
		}
		t.Bouts, err = selectAll(tx, func(b *Bout) []any {
			return []any{&b.Round, asJSON(&b.Players), asJSON(&b.Ranks), asJSON(&b.Idle), &b.Room, &b.Void}
		}, `SELECT round, players, ranks, idle, room, void FROM bouts WHERE tournament = ? AND n >= ? ORDER BY n`, id, from)
		return t, err
	})
}

// RoundOf returns the name of a tournament and the round of its bout with index n, or [ErrNotFound].
func (s *Store) RoundOf(id int64, n int) (name string, round int, err error) {
	name, err = read(s, "read a bout", func(tx *sql.Tx) (name string, err error) {
		err = tx.QueryRow(`
			SELECT name, coalesce(round, 0) FROM tournaments LEFT JOIN bouts ON tournament = id AND n = ?2 WHERE id = ?1`, id, n).Scan(&name, &round)
		return name, notFound(err)
	})
	return name, round, err
}

// statement is the effect of one query.
func statement(query string, args ...any) Effect {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	}
}

// SetProgramme replaces a tournament's.
func SetProgramme(id int64, p Programme) Effect {
	return statement(`UPDATE tournaments SET programme = ? WHERE id = ?`, asJSON(&p), id)
}

// StartTournament notes that one has started, or started again.
func StartTournament(id int64, at time.Time) Effect {
	return statement(`UPDATE tournaments SET started = ?, ended = NULL WHERE id = ?`, at.UnixMilli(), id)
}

// EndTournament notes that one is over. Its open bouts then never count.
func EndTournament(id int64, at time.Time) Effect {
	return statement(`
		UPDATE tournaments SET ended = ?1 WHERE id = ?2;
		UPDATE bouts SET void = 1 WHERE tournament = ?2 AND ranks = 'null'`, at.UnixMilli(), id)
}

// ArchiveTournament leaves one out of [Store.Tournaments], to be found by its folded name.
func ArchiveTournament(id int64, folded string) Effect {
	return statement(`UPDATE tournaments SET archived = ? WHERE id = ?`, folded, id)
}

// RenameTournament gives one another name, and takes it out of the archive.
func RenameTournament(id int64, name string) Effect {
	return statement(`UPDATE tournaments SET name = ?, archived = NULL WHERE id = ?`, name, id)
}

// BarFromTournament replaces the origins from which nobody may join one.
func BarFromTournament(id int64, barred []share.Origin) Effect {
	return statement(`UPDATE tournaments SET barred = ? WHERE id = ?`, asJSON(&barred), id)
}

// DropTournament erases one. Its matches stay in the history.
func DropTournament(id int64) Effect { return statement(`DELETE FROM tournaments WHERE id = ?`, id) }

// SetEntries replaces a tournament's entries. Whoever has had the alert of its start gets no second.
func SetEntries(id int64, entries []Entry) Effect {
	var alerted []int64
	effects := []Effect{
		func(tx *sql.Tx) (err error) {
			alerted, err = selectAll(tx, column[int64], `SELECT account FROM entries WHERE tournament = ? AND alerted AND account IS NOT NULL`, id)
			return err
		},
		statement(`DELETE FROM entries WHERE tournament = ?`, id),
	}
	for n, e := range entries {
		effects = append(effects, PutEntry(id, n, e))
	}
	effects = append(effects,
		statement(`UPDATE entries SET alerted = 1 WHERE tournament = ? AND account IN (SELECT value FROM json_each(?))`, id, asJSON(&alerted)))
	return func(tx *sql.Tx) error { return apply(tx, effects) }
}

// PutEntry adds or replaces the entry with index n.
func PutEntry(id int64, n int, e Entry) Effect {
	if e.Account != 0 {
		e.Name = ""
	}
	return statement(`
		REPLACE INTO entries (tournament, n, account, guest, program, status, origin)
		VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?)`, id, n, e.Account, e.Name, e.Program, e.Status, e.Origin)
}

// AddBout adds the bout with index n.
func AddBout(id int64, n int, b Bout) Effect {
	return statement(`INSERT INTO bouts (tournament, n, round, players, ranks, room) VALUES (?, ?, ?, ?, ?, ?)`,
		id, n, b.Round, asJSON(&b.Players), asJSON(&b.Ranks), b.Room)
}

// EndBout gives a bout its ranks and idle seats, or makes it void if it has no ranks. It does
// nothing to a bout that has ended.
func EndBout(id int64, n int, ranks []int, idle ...int) Effect {
	return statement(`UPDATE bouts SET ranks = ?, idle = ?, void = ? WHERE tournament = ? AND n = ? AND ranks = 'null' AND NOT void`,
		asJSON(&ranks), asJSON(&idle), ranks == nil, id, n)
}
