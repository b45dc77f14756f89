package store

import (
	"database/sql"
	"strconv"
	"strings"
	"time"

	"ssharcade/games/game"
)

// maxFeats is how many feats of one game an account keeps. Later ones are not
// recorded, so that none can be pushed out and then earned again.
const maxFeats = 200

// A Feat is a [game.Feat] as a profile shows it.
type Feat struct {
	Game string    `json:"game"`
	ID   string    `json:"id"`
	Deed string    `json:"deed"`
	At   time.Time `json:"at"`
}

// Awarding records a feat in a game, and tells its author. It does nothing if the
// player has no account, or has the feat already.
func (s *Store) Awarding(def *game.Def, f game.Feat) Effect {
	return func(tx *sql.Tx) error {
		account := AccountOf(f.Player.ID)
		result, err := tx.Exec(`
			INSERT OR IGNORE INTO feats (account, game, id, deed, at)
			SELECT id, ?2, ?3, ?4, ?5 FROM accounts
			WHERE id = ?1 AND (SELECT count(*) FROM feats WHERE account = ?1 AND game = ?2) < ?6`,
			account, def.ID, f.ID, f.Deed, time.Now().UnixMilli(), maxFeats)
		if err != nil {
			return err
		}
		if n, err := result.RowsAffected(); n == 0 || f.Author == "" {
			return err
		}
		return s.Posting(Item{To: AccountOf(f.Author), Kind: ItemNews, From: account, Text: def.Title + ": " + Sender + " " + f.Deed + "."})(tx)
	}
}

// AccountOf is the inverse of [PlayerID]. It returns zero for a guest's ID.
func AccountOf(playerID string) int64 {
	account, _ := strconv.ParseInt(strings.TrimPrefix(playerID, "a"), 10, 64) // The next line catches a failure.
	if PlayerID(account) != playerID {
		return 0
	}
	return account
}

// Feats returns an account's feats, the latest first.
func (s *Store) Feats(account int64) ([]Feat, error) {
	fields := func(f *Feat) []any { return []any{&f.Game, &f.ID, &f.Deed, asTime{&f.At}} }
	return read(s, "read feats", func(tx *sql.Tx) ([]Feat, error) {
		return selectAll(tx, fields, `SELECT game, id, deed, at FROM feats WHERE account = ? ORDER BY at DESC, game, id`, account)
	})
}
