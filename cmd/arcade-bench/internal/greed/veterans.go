package greed

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	_ "modernc.org/sqlite" // The arcade's driver.
)

// veteranMatches is how many matches the veterans of one attack have between them.
const veteranMatches = 20_000

// Veterans names the accounts that are deleted from so many addresses.
func Veterans(addresses int) []string {
	names := make([]string, addresses)
	for i := range names {
		names[i] = fmt.Sprintf("old%dof%d", i, addresses)
	}
	return names
}

// AddHistory shares 20,000 matches among accounts, in the data folder of an arcade that
// has stopped. Playing them would take hours.
func AddHistory(ctx context.Context, data string, names []string) (err error) {
	db, err := sql.Open("sqlite", filepath.Join(data, "arcade.db"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	for _, name := range names {
		_, err := db.ExecContext(ctx, `
			BEGIN;
			WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $matches)
			INSERT INTO matches (token, game, options, ended, length) SELECT $name || '-' || i, 'snake', '{}', i, 60000 FROM n;
			INSERT INTO seats (match, seat, account, guest, bot, options, rank, score, rated, rating_before, rating_after, provisional, best, new_best)
			SELECT id, 0, (SELECT id FROM accounts WHERE name = $name), 0, '', 'null', 1, 9, 0, 0, 0, 0, 0, 0
			FROM matches ORDER BY id DESC LIMIT $matches;
			UPDATE cursors SET match = (SELECT max(id) FROM matches); -- They are not news.
			COMMIT`, sql.Named("name", name), sql.Named("matches", veteranMatches/len(names)))
		if err != nil {
			return fmt.Errorf("give %s a history: %w", name, err)
		}
	}
	return nil
}
