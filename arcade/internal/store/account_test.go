package store

import (
	"strings"
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestNamesAndKeysAreUnique(t *testing.T) {
	s := fresh(t)
	refused(t, errOf(s.AccountByKey("SHA256:Ada")), ErrNotFound)
	ada, bo := register(s, "Ada"), register(s, "bo")
	equal(t, must(s.AccountByKey("SHA256:Ada")), ada)
	if age := time.Since(ada.Created); age < 0 || age > time.Hour {
		t.Errorf("created at %v", ada.Created)
	}
	refused(t, errOf(s.CreateAccount("ADA", "ada", "new")), ErrNameTaken)
	refused(t, errOf(s.CreateAccount("cy", "cy", "SHA256:bo")), ErrKeyInUse)
	refused(t, errOf(s.AccountByName("cy")), ErrNotFound)

	refused(t, s.Rename(bo.ID, "ADA", "ada"), ErrNameTaken)
	check(t, s.Rename(ada.ID, "ADA", "ada"))
	check(t, s.Rename(ada.ID, "Cy", "cy"))
	check(t, s.Rename(bo.ID, "ada", "ada"))
	equal(t, must(s.AccountByName("ada")).ID, bo.ID)
	equal(t, must(s.AccountByKey("SHA256:Ada")).Name, "Cy")
	check(t, s.Ping())
}

func TestDeletedAccountIsNeverSeenAgain(t *testing.T) {
	s := fresh(t)
	old := register(s, "ada")
	check(t, s.DeleteAccount(old.ID))
	if again := register(s, "ada"); again.ID == old.ID {
		t.Fatalf("ID %d was used twice", old.ID)
	}
	refused(t, s.Rename(old.ID, "bo", "bo"), ErrNotFound)
	refused(t, s.SaveSettings(old.ID, Settings{}), ErrNotFound)
	refused(t, s.LinkKey(old.ID, "SHA256:ada"), ErrNotFound)
	refused(t, s.UnlinkKey(old.ID, "SHA256:ada"), ErrNotFound)
	refused(t, s.DeleteAccount(old.ID), ErrNotFound)
	refused(t, errOf(s.RecordScore("snake", "endless", old.ID, 1)), ErrNotFound)
	check(t, errOf(s.AccountByKey("SHA256:ada")))
}

func TestLinkAndUnlink(t *testing.T) {
	s := fresh(t)
	ada := register(s, "ada")
	register(s, "ada2")
	for _, key := range []string{"phone", "SHA256:ada2", "phone"} {
		check(t, s.LinkKey(ada.ID, key))
	}
	equal(t, must(s.AccountByKey("SHA256:ada2")).Keys, []string{"SHA256:ada", "phone", "SHA256:ada2"})
	refused(t, errOf(s.AccountByName("ada2")), ErrNotFound)

	refused(t, s.UnlinkKey(register(s, "bo").ID, "phone"), ErrNotFound)
	check(t, s.UnlinkKey(ada.ID, "SHA256:ada"))
	check(t, s.UnlinkKey(ada.ID, "SHA256:ada2"))
	refused(t, s.UnlinkKey(ada.ID, "phone"), ErrLastKey)
	refused(t, errOf(s.AccountByKey("SHA256:ada")), ErrNotFound)
}

func TestLinkSparesAnAccountInUse(t *testing.T) {
	s := fresh(t)
	ada := register(s, "ada")
	for name, use := range map[string]func(Account) error{
		"keys":    func(a Account) error { return s.LinkKey(a.ID, "second") },
		"match":   func(a Account) error { return errOf(s.Finish(result("over", a))) },
		"score":   func(a Account) error { return errOf(s.RecordScore("snake", "endless", a.ID, 3)) },
		"playing": func(a Account) error { return s.BeginJournal(journal(result("live", a))) },
	} {
		other := register(s, name)
		check(t, use(other))
		refused(t, s.LinkKey(ada.ID, other.Keys[0]), ErrKeyInUse)
		equal(t, must(s.AccountByKey(other.Keys[0])).Name, name)
	}
}

func TestDeletionErasesThePlayer(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	ada, zelda, yorick := register(s, "ada"), register(s, "zelda"), register(s, "yorick")
	r := result("m", zelda, ada, yorick)
	r.Table, r.Scores = "points", []int{3, 2, 1}
	check(t, s.BeginJournal(journal(r)))
	id := must(s.Finish(r)).ID
	check(t, s.DeleteAccount(zelda.ID))
	check(t, s.DeleteAccount(yorick.ID))

	want := []string{"(deleted)", "ada", "(deleted 2)"}
	equal(t, names(must(s.SeenBy(Viewer{}).History(ada.ID, 1))[0]), want)
	_, replay, err := s.SeenBy(Viewer{}).Replay(id)
	check(t, err)
	equal(t, each(replay.Setup.Players, func(p game.Player) string { return p.Name }), want)
	equal(t, each(must(s.Top("connect4", 9)), func(x Standing) string { return x.Name }), []string{"ada", "ada"})
	equal(t, len(must(s.Standings(zelda.ID))), 0)
	equal(t, must(s.SeenBy(Viewer{}).History(zelda.ID, 9)), nil)

	for file, data := range contents(dir) {
		if strings.Contains(data, "zelda") || strings.Contains(data, "yorick") {
			t.Errorf("%s still holds a deleted name", file)
		}
	}
}
