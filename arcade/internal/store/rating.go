package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"ssharcade/arcade/internal/glicko"
	"ssharcade/games/game"
)

// ratingPeriod is the time in which a rating's deviation grows by one step. At
// this rate a settled rating becomes provisional again in 12 to 17 months.
const ratingPeriod = 5 * 24 * time.Hour

// Ratings names a game's own table of ratings.
const Ratings = "ratings"

// RatingTable names the table of a plan's Rating, in the words that players see.
func RatingTable(rating string) string { return strings.TrimSpace(rating + " " + Ratings) }

const programPrefix = "bot "

// TableOf returns where a player goes who feeds a table of ratings or scores.
// Programs have a table of their own beside each of the people's.
func TableOf(p game.Player, table string) string {
	if p.Program {
		return programPrefix + table
	}
	return table
}

// OfPrograms reports whether a table lists programs.
func OfPrograms(table string) bool { return strings.HasPrefix(table, programPrefix) }

// A storedRating is a rating as of the player's latest rated match.
type storedRating struct {
	glicko.Rating
	last time.Time
}

func (r *storedRating) fields() []any {
	return []any{&r.Value, &r.Deviation, &r.Volatility, asTime{&r.last}}
}

// at returns the rating, made less certain by the time since.
func (r storedRating) at(now time.Time) glicko.Rating {
	return r.Idle(float64(now.Sub(r.last)) / float64(ratingPeriod))
}

// establishedUntil returns the Unix millisecond at which the rating becomes
// provisional, or 0 if it is so already.
func (r storedRating) establishedUntil() int64 {
	if r.Provisional() {
		return 0
	}
	return r.last.UnixMilli() + int64(r.EstablishedFor()*float64(ratingPeriod.Milliseconds()))
}

// Rating returns an account's rating in a table as it is now, which without a
// rated match is a newcomer's.
func (s *Store) Rating(account int64, gameID, table string) (glicko.Rating, error) {
	return read(s, "read a rating", func(tx *sql.Tx) (glicko.Rating, error) {
		return ratingAt(tx, account, gameID, table, time.Now())
	})
}

func ratingAt(tx *sql.Tx, account int64, gameID, table string, now time.Time) (glicko.Rating, error) {
	var r storedRating
	err := tx.QueryRow(`SELECT rating, deviation, volatility, last_played FROM ratings WHERE account = ? AND game = ? AND board = ?`,
		account, gameID, table).Scan(r.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return glicko.Initial(), nil
	}
	return r.at(now), err
}

// Rates reports whether a game against opponent moves p's rating, if both have
// accounts. A game against a program moves no person's rating.
func Rates(p, opponent game.Player) bool { return p.Program || !opponent.Program }

// rate takes every two of the accounts, which are indexed by seat, to have played
// a game that the better rank won.
func rate(tx *sql.Tx, r Result, accounts []int64) ([]Change, error) {
	players := r.Replay.Setup.Players
	before := make([]glicko.Rating, len(accounts))
	for seat, account := range accounts {
		var err error
		if before[seat], err = ratingAt(tx, account, r.Game, r.ratingTable(seat), r.Ended); err != nil {
			return nil, err
		}
	}

	changes := make([]Change, len(accounts))
	for seat, account := range accounts {
		var games []glicko.Game
		for other, opponent := range accounts {
			if opponent != 0 && opponent != account && Rates(players[seat], players[other]) {
				score := float64(1+cmp.Compare(r.Ranks[other], r.Ranks[seat])) / 2
				games = append(games, glicko.Game{Opponent: before[other], Score: score})
			}
		}
		if account == 0 || len(games) == 0 {
			continue
		}
		after := before[seat].Update(games)
		if err := saveRating(tx, account, r.Game, r.ratingTable(seat), storedRating{after, r.Ended}); err != nil {
			return nil, err
		}
		changes[seat] = Change{Rated: true, Before: before[seat].Value, After: after.Value, Provisional: after.Provisional()}
	}
	return changes, nil
}

func (r Result) ratingTable(seat int) string {
	return TableOf(r.Replay.Setup.Players[seat], RatingTable(r.Rating))
}

func saveRating(tx *sql.Tx, account int64, gameID, table string, r storedRating) error {
	_, err := tx.Exec(`
		INSERT INTO ratings (account, game, board, rating, deviation, volatility, established_until, last_played, played)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 1)
		ON CONFLICT DO UPDATE SET
			rating = ?4, deviation = ?5, volatility = ?6, established_until = ?7, last_played = ?8, played = played + 1`,
		account, gameID, table, r.Value, r.Deviation, r.Volatility, r.establishedUntil(), r.last.UnixMilli())
	return err
}

// A Step is what one match did to a rating.
type Step struct {
	Game, Table   string
	Before, After float64
}

// Steps returns the rated among an account's latest matches, oldest first.
func (a Archive) Steps(account int64, matches int) ([]Step, error) {
	fields := func(x *Step) []any { return []any{&x.Game, &x.Table, &x.Before, &x.After} }
	steps, err := read(a.store, "read the course of ratings", func(tx *sql.Tx) ([]Step, error) {
		ids, err := a.visible(tx, matches, latestOfOne, account)
		if err != nil {
			return nil, err
		}
		return selectAll(tx, fields, `
			SELECT game, board, rating_before, rating_after FROM seats JOIN matches ON id = match
			WHERE account = ? AND match IN (SELECT value FROM json_each(?)) AND rated ORDER BY match DESC`, account, asJSON(&ids))
	})
	slices.Reverse(steps)
	return steps, err
}
