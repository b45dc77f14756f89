package store

import (
	"cmp"
	"database/sql"
	"errors"
	"time"

	"ssharcade/arcade/internal/glicko"
)

// idlePeriod is the time away that counts as one rating period. At this rate a
// settled rating becomes provisional again in about a year.
const idlePeriod = 5 * 24 * time.Hour

// rate treats a match as one rating period, in which every two seats with
// different accounts played a game that the better rank won.
func rate(tx *sql.Tx, r Result) ([]Change, error) {
	before := make([]glicko.Rating, len(r.Accounts))
	for seat, account := range r.Accounts {
		var err error
		if before[seat], err = ratingAt(tx, account, r.Game, r.Ended); err != nil {
			return nil, err
		}
	}

	changes := make([]Change, len(r.Accounts))
	for seat, account := range r.Accounts {
		var games []glicko.Game
		for other, opponent := range r.Accounts {
			if opponent != 0 && opponent != account {
				score := float64(1+cmp.Compare(r.Ranks[other], r.Ranks[seat])) / 2
				games = append(games, glicko.Game{Opponent: before[other], Score: score})
			}
		}
		if account == 0 || len(games) == 0 {
			continue
		}
		after := before[seat].Update(games)
		if err := saveRating(tx, account, r.Game, after, r.Ended); err != nil {
			return nil, err
		}
		changes[seat] = Change{Rated: true, Before: before[seat].Value, After: after.Value, Provisional: after.Provisional()}
	}
	return changes, nil
}

// ratingAt returns a player's rating, made less certain by their time away.
func ratingAt(tx *sql.Tx, account int64, gameID string, now time.Time) (glicko.Rating, error) {
	var r glicko.Rating
	var last time.Time
	err := tx.QueryRow(`SELECT rating, deviation, volatility, last_played FROM ratings WHERE account = ? AND game = ?`, account, gameID).
		Scan(&r.Value, &r.Deviation, &r.Volatility, asTime{&last})
	if errors.Is(err, sql.ErrNoRows) {
		return glicko.Initial(), nil
	}
	away := now.Sub(last)
	return r.Idle(float64(away) / float64(idlePeriod)), err
}

func saveRating(tx *sql.Tx, account int64, gameID string, r glicko.Rating, now time.Time) error {
	_, err := tx.Exec(`
		INSERT INTO ratings (account, game, rating, deviation, volatility, provisional, last_played, played)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 1)
		ON CONFLICT DO UPDATE SET
			rating = ?3, deviation = ?4, volatility = ?5, provisional = ?6, last_played = ?7, played = played + 1`,
		account, gameID, r.Value, r.Deviation, r.Volatility, r.Provisional(), now.UnixMilli())
	return err
}
