package store

import (
	"database/sql"
	"fmt"
)

// A Tally is one player's record against another in a game. In a match of more
// than two, the better rank has won.
type Tally struct {
	Game  string `json:"game"`
	Won   int    `json:"won"`
	Drawn int    `json:"drawn"`
	Lost  int    `json:"lost"`
}

func (t Tally) String() string {
	return fmt.Sprintf("%d won, %d drawn, %d lost", t.Won, t.Drawn, t.Lost)
}

// Versus returns an account's record against another, in each game that they
// have played together.
func (s *Store) Versus(account, opponent int64) ([]Tally, error) {
	return read(s, "read a record", func(tx *sql.Tx) ([]Tally, error) {
		return selectAll(tx, (*Tally).fields, `SELECT game, won, drawn, lost FROM versus WHERE account = ? AND opponent = ? ORDER BY game`,
			account, opponent)
	})
}

func (t *Tally) fields() []any { return []any{&t.Game, &t.Won, &t.Drawn, &t.Lost} }

// tally adds a match, whose seats are stored, to the record of every two accounts in it.
func tally(tx *sql.Tx, match int64, gameID string) error {
	_, err := tx.Exec(`
		INSERT INTO versus (account, opponent, game, won, drawn, lost)
		SELECT a.account, b.account, ?2, a.rank < b.rank, a.rank = b.rank, a.rank > b.rank
		FROM seats a JOIN seats b USING (match) WHERE match = ?1 AND a.account != b.account
		ON CONFLICT DO UPDATE SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost`,
		match, gameID)
	return err
}

// rivalry returns each seat's record against the other, if r is a match for two
// that both played with accounts.
func rivalry(tx *sql.Tx, r Result) ([]Tally, error) {
	if len(r.Accounts) != 2 {
		return nil, nil
	}
	return selectAll(tx, (*Tally).fields, `
		SELECT game, won, drawn, lost FROM versus
		WHERE game = ?1 AND (account = ?2 AND opponent = ?3 OR account = ?3 AND opponent = ?2) ORDER BY account = ?3`,
		r.Game, r.Accounts[0], r.Accounts[1])
}
