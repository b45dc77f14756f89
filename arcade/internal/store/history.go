package store

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"ssharcade/games/game"
)

// A Match is a finished match.
type Match struct {
	ID   int64
	Game string
	// Tag is the one that the match was started with.
	Tag string
	// Void marks a tagged match that was given up. It has no options or players,
	// and only the feed of results holds it.
	Void bool
	// Private marks a match that only its players and admins may learn of.
	Private bool
	Options game.Options
	Ended   time.Time
	Length  time.Duration
	// Players is indexed by seat.
	Players   []MatchPlayer
	HasReplay bool
}

// A MatchPlayer is how one seat of a match fared.
type MatchPlayer struct {
	// Name is the account's current name, if the player has one. No two in a
	// match are the same.
	Name string
	// Account is zero for a guest, a bot or a deleted account.
	Account    int64
	Guest, Bot bool
	// Level is a bot's.
	Level       game.Level
	Rank, Score int
	// Program marks a player that declared itself one, and Absent a player who
	// was not there to see the result.
	Program, Absent bool
	// Idle marks a player who could have moved, and made no move.
	Idle bool
	// Before and After are the player's ratings, if Rated.
	Rated         bool
	Before, After float64
}

// The queries of History. Each reads its rows in order, and is stopped when it has enough.
// The bound on id makes the plan a search, which a test can tell from a full scan.
const (
	latestMatches = `SELECT ` + accessColumns + ` FROM matches WHERE id > 0 ORDER BY id DESC`
	latestOfOne   = `
		SELECT ` + accessColumns + ` FROM seats JOIN matches ON id = match
		WHERE account = ? GROUP BY match ORDER BY match DESC`
	latestTagged = `SELECT ` + accessColumns + ` FROM matches WHERE tag = ? AND tag != '' ORDER BY id DESC`
	laterOfOne   = `
		SELECT ` + accessColumns + ` FROM seats JOIN matches ON id = match
		WHERE account = ? AND match > ? GROUP BY match ORDER BY match`
	chosenMatches = `
		SELECT ` + accessColumns + ` FROM (SELECT key, value FROM json_each(?)) JOIN matches ON id = value ORDER BY key`
	oneMatch = `
		SELECT game, tag, void, private, options, ended, length, EXISTS (SELECT 1 FROM replays WHERE match = id)
		FROM matches WHERE id = ?`
	seatsOfMatch = `
		SELECT coalesce(accounts.name, seats.name), coalesce(account, 0), guest, bot, options,
			rank, score, rated, rating_before, rating_after, program, absent, idle
		FROM seats LEFT JOIN accounts ON accounts.id = account WHERE match = ? ORDER BY seat`
)

// History returns up to limit matches of an account, or of everyone if account
// is 0, newest first.
func (a Archive) History(account int64, limit int) ([]Match, error) {
	if account != 0 {
		return a.list(limit, latestOfOne, account)
	}
	return a.list(limit, latestMatches)
}

// LatestTagged returns the latest match with a tag, if there is one.
func (a Archive) LatestTagged(tag string) ([]Match, error) { return a.list(1, latestTagged, tag) }

// After returns up to limit matches of an account whose IDs are above id, oldest first.
func (a Archive) After(id, account int64, limit int) ([]Match, error) {
	return a.list(limit, laterOfOne, account, id)
}

// Matches returns those of the given matches that exist, in the order given.
func (a Archive) Matches(ids []int64) ([]Match, error) {
	return a.list(len(ids), chosenMatches, asJSON(&ids))
}

func (a Archive) list(limit int, query string, args ...any) ([]Match, error) {
	return read(a.store, "read the history", func(tx *sql.Tx) ([]Match, error) {
		ids, err := a.visible(tx, limit, query, args...)
		if err != nil {
			return nil, err
		}
		return loadMatches(tx, ids)
	})
}

func loadMatches(tx *sql.Tx, ids []int64) ([]Match, error) {
	var matches []Match
	for _, id := range ids {
		if m, _, err := loadMatch(tx, id); err == nil {
			matches = append(matches, m)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	return matches, nil
}

// A seatRow is a MatchPlayer with the rest of what is stored about the seat.
type seatRow struct {
	MatchPlayer
	stored  sql.NullString // The name, unless its account was deleted.
	options game.Options
}

// SeatID is the ID of a seat's player in every replay that is read back. A match
// that will be stored must be played with the same, so that it replays alike.
func SeatID(seat int) string { return fmt.Sprint("seat-", seat) }

// loadMatch returns a match, and its players as a replay needs them.
func loadMatch(tx *sql.Tx, id int64) (Match, []game.Player, error) {
	m := Match{ID: id}
	var length int64
	if err := tx.QueryRow(oneMatch, id).Scan(&m.Game, &m.Tag, &m.Void, &m.Private, asJSON(&m.Options), asTime{&m.Ended}, &length, &m.HasReplay); err != nil {
		return Match{}, nil, notFound(err)
	}
	m.Length = time.Duration(length) * time.Millisecond

	fields := func(r *seatRow) []any {
		return []any{
			&r.stored, &r.Account, &r.Guest, &r.Level, asJSON(&r.options),
			&r.Rank, &r.Score, &r.Rated, &r.Before, &r.After, &r.Program, &r.Absent, &r.Idle,
		}
	}
	seats, err := selectAll(tx, fields, seatsOfMatch, id)
	if err != nil {
		return Match{}, nil, err
	}
	nameSeats(seats)
	players := make([]game.Player, len(seats))
	for i, r := range seats {
		r.Bot = r.Level != ""
		m.Players = append(m.Players, r.MatchPlayer)
		players[i] = game.Player{ID: SeatID(i), Name: r.Name, Guest: r.Guest, Bot: r.Level, Program: r.Program, Options: r.options}
	}
	return m, players, nil
}

// nameSeats gives each seat a different name, as games and the API expect. Names
// can come to clash after a match: two players may delete their accounts, or one
// take the name that a guest had. An account keeps its name, and others yield.
func nameSeats(seats []seatRow) {
	taken := make(map[string]bool, len(seats))
	for _, registered := range []bool{true, false} {
		for i := range seats {
			r := &seats[i]
			if (r.Account != 0) != registered {
				continue
			}
			r.Name = numbered(r.stored, 1)
			for n := 2; taken[r.Name]; n++ {
				r.Name = numbered(r.stored, n)
			}
			taken[r.Name] = true
		}
	}
}

// Deleted stands for the name of an account that has been deleted.
const Deleted = "(deleted)"

// numbered returns what to call the nth player of a match to have a name.
func numbered(name sql.NullString, n int) string {
	switch {
	case name.Valid && n == 1:
		return name.String
	case name.Valid:
		return fmt.Sprintf("%s (%d)", name.String, n)
	case n == 1:
		return Deleted
	}
	return fmt.Sprintf("(deleted %d)", n)
}
