package store

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestHistoryPages(t *testing.T) {
	s := fresh(t)
	ada, bo, cy := register(s, "ada"), register(s, "bo"), register(s, "cy")
	for i, opponent := range []Account{bo, cy, bo, cy, bo} {
		must(s.Finish(result(fmt.Sprint(i), ada, opponent)))
	}
	equal(t, ids(must(s.SeenBy(Viewer{}).History(0, 2))), []int64{5, 4})
	equal(t, ids(must(s.SeenBy(Viewer{}).History(bo.ID, 2))), []int64{5, 3})
	equal(t, ids(must(s.SeenBy(Viewer{}).History(0, -1))), nil)
	equal(t, ids(must(s.SeenBy(Viewer{}).Matches([]int64{2, 99, 4, 1}))), []int64{2, 4, 1})
}

func TestNamesFollowRenamesAndStayDistinct(t *testing.T) {
	s := fresh(t)
	ada := register(s, "ada")
	must(s.Finish(result("m", Account{Name: "bo"}, ada)))
	check(t, s.Rename(ada.ID, "bo", "bo"))
	equal(t, names(must(s.SeenBy(Viewer{}).History(ada.ID, 1))[0]), []string{"bo (2)", "bo"})
}

// replayError returns only the error of s.Replay.
func replayError(s *Store, id int64) error {
	_, _, err := s.SeenBy(Viewer{}).Replay(id)
	return err
}

func TestMissingAndDamagedReplays(t *testing.T) {
	s := fresh(t)
	refused(t, replayError(s, 1), ErrNotFound)
	must(s.Finish(result("m", register(s, "ada"))))
	must(s.writer.Exec(`UPDATE replays SET data = substr(data, 1, 12)`))
	says(t, replayError(s, 1), "read replay 1: the stored events are damaged")
	must(s.writer.Exec(`UPDATE replays SET data = x'09'`))
	says(t, replayError(s, 1), "encoding 9")
}

func TestPruneReplays(t *testing.T) {
	s := fresh(t)
	ada := register(s, "ada")
	const matches = 2*pruneBatch + 20
	day := func(n int) time.Time { return noon.Add(time.Duration(n) * 24 * time.Hour) }
	for i := 1; i <= matches; i++ {
		r := result(fmt.Sprint(i), ada)
		r.Ended = day(i)
		must(s.Finish(r))
	}
	size := int64(len(must(encodeReplay(result("", ada).Replay))))

	equal(t, must(s.PruneReplays(time.Time{}, 0)), 0)
	equal(t, must(s.PruneReplays(day(1), matches*size)), 0)
	equal(t, must(s.PruneReplays(day(4), 0)), 3)
	equal(t, must(s.PruneReplays(time.Time{}, 3*size)), matches-6)
	equal(t, must(s.PruneReplays(day(matches-1), 100*size)), 1)

	history := must(s.SeenBy(Viewer{}).History(ada.ID, 1000))
	equal(t, len(history), matches)
	for i, m := range history {
		equal(t, m.HasReplay, i < 2)
	}
	m, _, err := s.SeenBy(Viewer{}).Replay(history[2].ID)
	refused(t, err, ErrReplayExpired)
	equal(t, m, history[2])
}

func TestPrunedSpaceIsReused(t *testing.T) {
	s := fresh(t)
	r := result("", register(s, "ada"))
	noise := make([]byte, 50_000)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	r.Replay.Events = []game.Event{{Kind: game.Act, Text: string(noise)}}
	var pages [10]int
	for i := range pages {
		r.Token = fmt.Sprint(i)
		must(s.Finish(r))
		must(s.PruneReplays(time.Time{}, 60_000))
		check(t, s.writer.QueryRow(`PRAGMA page_count`).Scan(&pages[i]))
	}
	equal(t, pages[9], pages[2])
}
