package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"time"

	"ssharcade/games/game"
)

// ErrReplayExpired means that a match's result is kept, but not its replay.
var ErrReplayExpired = newRefusal("the replay of that match has expired")

// pruneBatch is how many replays one transaction deletes: few enough that a
// move waiting to be stored is not held up.
const pruneBatch = 64

// Replay returns a match and its replay, or [ErrNotFound]. With
// [ErrReplayExpired] it still returns the match. The replay's players have the
// names that the match shows, and IDs that mean nothing outside it.
func (a Archive) Replay(id int64) (Match, game.Replay, error) {
	return a.ReplayIf(id, func(int, int) error { return nil })
}

// ReplayIf is [Archive.Replay], but first tells admit how large the replay is. If
// admit returns an error, the events are not unpacked and that error is wrapped.
func (a Archive) ReplayIf(id int64, admit func(events, textBytes int) error) (Match, game.Replay, error) {
	var (
		what    = fmt.Sprintf("read replay %d", id)
		players []game.Player
		data    []byte
	)
	match, err := read(a.store, what, func(tx *sql.Tx) (Match, error) {
		if ids, err := a.visible(tx, 1, chosenMatches, asJSON(&[]int64{id})); len(ids) == 0 {
			return Match{}, cmp.Or(err, ErrNotFound)
		}
		m, seated, err := loadMatch(tx, id)
		if err != nil {
			return m, err
		}
		if !m.HasReplay {
			return m, ErrReplayExpired
		}
		players = seated
		data, err = selectOne[[]byte](tx, `SELECT data FROM replays WHERE match = ?`, id)
		return m, err
	})
	if err != nil {
		return match, game.Replay{}, err
	}
	// A long one is slow to decode, so that must not hold one of the few readers.
	replay, err := decodeReplay(data, func(events, textBytes int) error {
		if err := admit(events, textBytes); err != nil {
			return refusal{err}
		}
		return nil
	})
	if err != nil {
		return match, game.Replay{}, a.store.failed(what, forReading, err)
	}
	replay.Setup.Options, replay.Setup.Players = match.Options, players
	return match, replay, nil
}

// DeleteReplay deletes one match's replay, or returns [ErrNotFound]. Its result stays.
func (s *Store) DeleteReplay(id int64) error {
	return s.write("delete a replay", func(tx *sql.Tx) error { return changeOne(tx, `DELETE FROM replays WHERE match = ?`, id) })
}

// PruneReplays deletes replays, oldest first, until none ended before olderThan
// and the rest fit in maxBytes. A zero value sets no limit. It returns how many
// it deleted. The results of their matches stay.
func (s *Store) PruneReplays(olderThan time.Time, maxBytes int64) (int, error) {
	cutoff := int64(math.MinInt64)
	if !olderThan.IsZero() {
		cutoff = olderThan.UnixMilli()
	}
	if maxBytes <= 0 {
		maxBytes = math.MaxInt64
	}
	for total := 0; ; {
		var n int
		err := s.write("prune replays", func(tx *sql.Tx) (err error) {
			n, err = pruneSome(tx, cutoff, maxBytes)
			return err
		})
		if err != nil {
			return total, err
		}
		total += n
		if n < pruneBatch {
			return total, nil
		}
	}
}

func pruneSome(tx *sql.Tx, cutoff, maxBytes int64) (int, error) {
	for n := range pruneBatch {
		err := changeOne(tx, `
			DELETE FROM replays
			WHERE match = (SELECT match FROM replays ORDER BY ended, match LIMIT 1)
				AND (ended < ? OR (SELECT bytes FROM replay_space) > ?)`, cutoff, maxBytes)
		if errors.Is(err, ErrNotFound) {
			return n, nil
		} else if err != nil {
			return 0, err
		}
	}
	return pruneBatch, nil
}
