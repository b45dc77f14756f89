package arcade_test

import (
	"testing"
	"time"

	"ssharcade/arcade/internal/store"
)

func (v *venue) account(name string) int64 {
	v.Helper()
	a, err := v.cfg.Store.AccountByKey("key-of-" + name)
	v.ok(err)
	return a.ID
}

func (v *venue) feats(name string) []store.Feat {
	v.Helper()
	feats, err := v.cfg.Store.Feats(v.account(name))
	v.ok(err)
	return feats
}

func TestAFeatIsStoredOnceAndToldToItsAuthor(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo, guest := v.player("ada"), v.player("bo"), v.guest("cy")
		v.ok(ada.Play("notebook", nil))
		v.ok(bo.Play("notebook", nil))
		v.ok(guest.Play("notebook", nil))

		mend := v.breakDisk()
		v.refused(bo.Do("read all"), "not made")
		equal(v, "the news of a feat that was not stored", len(v.Lobby().Feed), 0)
		mend()
		v.pass(time.Minute)

		v.ok(guest.Do("read all"))
		v.ok(bo.Do("read all"))
		v.ok(bo.Do("read all"))
		v.pass(time.Second)
		v.contains(v.Lobby().Feed, "Notebook: a reader read it all.")

		v.restart(time.Hour)
		feats := v.feats("bo")
		equal(v, "the number of feats", len(feats), 1)
		equal(v, "the deed", feats[0].Deed, "read it all")
		inbox, err := v.cfg.Store.Inbox(v.account("ada"))
		v.ok(err)
		equal(v, "the size of the author's inbox", len(inbox), 1)
		equal(v, "the news", inbox[0].Text, "Notebook: bo read it all.")

		id := v.account("bo")
		v.ok(v.player("bo").DeleteAccount())
		feats, err = v.cfg.Store.Feats(id)
		v.ok(err)
		equal(v, "the feats of a deleted account", len(feats), 0)
	})
}
