package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssharcade/games/game"
)

// A Result is a match that has just ended.
type Result struct {
	// Token is unique to the match.
	Token, Game string
	// Tag is passed on to the readers of results.
	Tag   string
	Ended time.Time
	// Private closes the match to all but its players and admins.
	Private bool
	// Accounts is indexed by seat, with 0 for guests and bots.
	Accounts []int64
	// Ranks and Scores are indexed by seat. Scores may be empty.
	Ranks, Scores []int
	// Rated asks for the seats with accounts to be rated against each other.
	// Rating is that of the game's plan.
	Rated  bool
	Rating string
	// Absent lists the seats whose players are not there to see the result.
	Absent []game.Seat
	// Idle lists the seats whose players made no move.
	Idle []game.Seat
	// Table names the table of best scores that Scores feeds, if any.
	Table string
	// Replay also supplies the options and the players.
	Replay game.Replay
}

// A Receipt says what storing a result did.
type Receipt struct {
	// ID is the match's number in the history.
	ID    int64
	Seats []Change
	// Versus has each seat's record against the other, this match included, in a
	// match of two accounts.
	Versus []Tally
}

// A Change is what a match did to one player's standing.
type Change struct {
	// Before, After and Provisional describe the rating, if Rated.
	Rated         bool
	Before, After float64
	Provisional   bool
	// Best is the player's best score in the result's table, this match included.
	Best    int
	NewBest bool
}

// Finish stores a match with its replay, ratings and best scores, and drops its
// journal, all or nothing. A second call with the same token only returns the
// receipt. A player who has deleted their account meanwhile counts as a guest.
func (s *Store) Finish(r Result) (Receipt, error) {
	const what = "store a result"
	if err := r.check(); err != nil {
		return Receipt{}, s.failed(what, forWriting, err)
	}
	if len(r.Scores) == 0 {
		r.Scores = make([]int, len(r.Ranks))
	}
	replay, err := encodeReplay(r.Replay)
	if err != nil {
		return Receipt{}, s.failed(what, forWriting, err)
	}

	var receipt Receipt
	err = s.write(what, func(tx *sql.Tx) error {
		id, err := selectOne[int64](tx, `SELECT id FROM matches WHERE token = ?`, r.Token)
		if errors.Is(err, ErrNotFound) {
			id, err = s.addMatch(tx, r, replay)
		}
		if err != nil {
			return err
		}
		if receipt, err = loadReceipt(tx, id); err != nil {
			return err
		}
		receipt.Versus, err = rivalry(tx, r)
		return err
	})
	if err != nil {
		return Receipt{}, err
	}
	s.results.raise()
	return receipt, nil
}

func (r Result) check() error {
	if r.Token == "" {
		return errors.New("it has no token")
	}
	n := len(r.Replay.Setup.Players)
	if len(r.Accounts) != n || len(r.Ranks) != n || len(r.Scores) != n && len(r.Scores) != 0 {
		return fmt.Errorf("it has %d accounts, %d ranks and %d scores for %d players", len(r.Accounts), len(r.Ranks), len(r.Scores), n)
	}
	return nil
}

func (s *Store) addMatch(tx *sql.Tx, r Result, replay []byte) (int64, error) {
	length, err := s.lengthOf(tx, r)
	if err != nil {
		return 0, err
	}
	id, err := selectOne[int64](tx, `INSERT INTO matches (token, game, tag, private, options, ended, length) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		r.Token, r.Game, r.Tag, r.Private, asJSON(&r.Replay.Setup.Options), r.Ended.UnixMilli(), length.Milliseconds())
	if err != nil {
		return 0, err
	}
	if err := s.addSeats(tx, id, r); err != nil {
		return 0, err
	}
	if err := endTry(tx, id, r, length); err != nil {
		return 0, err
	}
	if err := tally(tx, id, r.Game); err != nil {
		return 0, err
	}
	if _, err := tx.Exec(`INSERT INTO replays (match, ended, data) VALUES (?, ?, ?)`, id, r.Ended.UnixMilli(), replay); err != nil {
		return 0, err
	}
	_, err = tx.Exec(dropJournal, r.Token)
	return id, err
}

// addSeats stores how each player fared, and moves their standings.
func (s *Store) addSeats(tx *sql.Tx, match int64, r Result) error {
	accounts, err := surviving(tx, r.Accounts)
	if err != nil {
		return err
	}
	changes := make([]Change, len(accounts))
	if r.Rated {
		if changes, err = rate(tx, r, accounts); err != nil {
			return err
		}
	}
	for seat, p := range r.Replay.Setup.Players {
		c, account := changes[seat], accounts[seat]
		if r.Table != "" && account != 0 {
			if c.Best, c.NewBest, err = s.keepBest(tx, r.Game, TableOf(p, r.Table), account, r.Scores[seat]); err != nil {
				return err
			}
		}
		name := sql.NullString{String: p.Name, Valid: r.Accounts[seat] == 0}
		_, err := tx.Exec(`
			INSERT INTO seats (match, seat, account, name, guest, bot, options, rank, score,
				rated, rating_before, rating_after, provisional, best, new_best, board, program, absent, idle)
			VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			match, seat, account, name, p.Guest, p.Bot, asJSON(&p.Options), r.Ranks[seat], r.Scores[seat],
			c.Rated, c.Before, c.After, c.Provisional, c.Best, c.NewBest,
			r.ratingTable(seat), p.Program, slices.Contains(r.Absent, game.Seat(seat)), slices.Contains(r.Idle, game.Seat(seat)))
		if err != nil {
			return err
		}
	}
	return nil
}

// surviving returns accounts with 0 in place of those that have been deleted.
func surviving(tx *sql.Tx, accounts []int64) ([]int64, error) {
	left := make([]int64, len(accounts))
	for seat, id := range accounts {
		if err := checkAccount(tx, id); err == nil {
			left[seat] = id
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	return left, nil
}

func loadReceipt(tx *sql.Tx, match int64) (Receipt, error) {
	fields := func(c *Change) []any {
		return []any{&c.Rated, &c.Before, &c.After, &c.Provisional, &c.Best, &c.NewBest}
	}
	seats, err := selectAll(tx, fields, `
		SELECT rated, rating_before, rating_after, provisional, best, new_best
		FROM seats WHERE match = ? ORDER BY seat`, match)
	return Receipt{ID: match, Seats: seats}, err
}
