package store

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestSanctions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := fresh(t)
		start := time.UnixMilli(time.Now().UnixMilli())
		ban := Sanction{Kind: "ban", Target: "t", Label: "bo", Reason: "spam", By: "ada"}
		mute := Sanction{Kind: "mute", Target: "t", Until: start.Add(time.Hour)}
		for _, x := range []Sanction{{Kind: "ban", Target: "t", Reason: "replaced"}, mute, ban} {
			check(t, s.PutSanction(x))
		}
		equal(t, must(s.Sanctions(start)), []Sanction{ban, mute})
		equal(t, must(s.Sanctions(mute.Until)), []Sanction{ban})
		check(t, s.DeleteSanction("ban", "t"))
		equal(t, must(s.Sanctions(start)), []Sanction{mute})

		time.Sleep(time.Hour)
		check(t, s.PutSanction(ban))
		equal(t, must(s.Sanctions(start)), []Sanction{ban}) // The mute is forgotten.
	})
}
