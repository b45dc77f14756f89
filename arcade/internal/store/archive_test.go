package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWhoMaySeeAMatch(t *testing.T) {
	s := fresh(t)
	ada, bo, cy := register(s, "ada"), register(s, "bo"), register(s, "cy")
	for _, token := range []string{"before", "private", "after"} {
		r := result(token, ada, bo)
		r.Private, r.Rated = token == "private", true
		must(s.Finish(r))
	}
	for name, c := range map[string]struct {
		viewer Viewer
		want   []int64
	}{
		"a stranger":         {Viewer{}, []int64{3, 1}},
		"another account":    {Viewer{Account: cy.ID}, []int64{3, 1}},
		"a player":           {Viewer{Account: bo.ID}, []int64{3, 2, 1}},
		"a guest who played": {Viewer{Played: []int64{2}}, []int64{3, 2, 1}},
		"another guest":      {Viewer{Played: []int64{1}}, []int64{3, 1}},
		"an admin":           {Viewer{Admin: true}, []int64{3, 2, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			a := s.SeenBy(c.viewer)
			equal(t, ids(must(a.History(0, 9))), c.want)
			equal(t, ids(must(a.History(ada.ID, len(c.want)))), c.want) // What is hidden takes no place.
			equal(t, ids(must(a.Matches([]int64{3, 2, 1}))), c.want)
			equal(t, len(must(a.Steps(ada.ID, 9))), len(c.want))
			var replayed []int64
			for _, id := range []int64{3, 2, 1} {
				if m, _, err := a.Replay(id); err == nil {
					replayed = append(replayed, m.ID)
				} else {
					refused(t, err, ErrNotFound)
				}
			}
			equal(t, replayed, c.want)
		})
	}
}

func TestAnUpgradeClosesTheMatchesOfPrivateTournaments(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, databaseFile)
	check(t, os.WriteFile(file, must(os.ReadFile(fixturePath(2))), 0o600))
	db := must(connect(file, 1, "mode=rw"))
	must(db.Exec(`
		UPDATE matches SET tag = iif(id = 1, 'tournament:1:0', 'tournament:11:0'); -- Tournament 1 is private.
		UPDATE journals SET tag = 'daily:2026-01-01 guess 5', private = 1 WHERE folded = 'attic'`))
	check(t, db.Close())
	check(t, must(Init(dir)).Close()) // A fixture has no host key.

	s := openIn(t, dir)
	equal(t, ids(must(s.SeenBy(Viewer{}).History(0, 9))), []int64{2})
	equal(t, ids(must(s.SeenBy(Viewer{Admin: true}).History(0, 9))), []int64{2, 1})
	try := must(s.JournalIn("attic"))
	equal(t, []bool{try.Private, try.Unlisted}, []bool{false, true})
}
