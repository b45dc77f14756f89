package arcade_test

import (
	"strings"
	"testing"
	"time"

	"ssharcade/arcade"
)

func errOf(_ arcade.Reach, err error) error { return err }

func TestAGuestsSanctionSparesASharedAddress(t *testing.T) {
	const school = "198.51.100.7"
	for name, c := range map[string]struct {
		before func(*venue)
		shared bool
	}{
		"alone":            {func(*venue) {}, false},
		"on a second link": {func(v *venue) { v.named(from(school, visitor("troll", ""))).Close() }, false},
		"with a guest":     {func(v *venue) { v.named(from(school, visitor("pupil", ""))) }, true},
		"with a member":    {func(v *venue) { v.named(from(school, visitor("pupil", "key-of-pupil"))) }, true},
		"after a guest":    {func(v *venue) { v.named(from(school, visitor("pupil", ""))).Close() }, true},
		"long after one":   {func(v *venue) { v.named(from(school, visitor("pupil", ""))).Close(); v.pass(2 * time.Hour) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			inVenue(t, func(v *venue) {
				c.before(v)
				v.named(from(school, visitor("troll", "")))
				muted, err := v.admin().Mute("troll", 0, "")
				v.ok(err)
				banned, err := v.admin().Ban("troll", 0, "")
				v.ok(err)
				covers, spared := "the name, all guests from "+school, ""
				if c.shared {
					covers, spared = "the name, guests who ask for the name from "+school, school
				}
				for _, reach := range []arcade.Reach{muted, banned} {
					equal(v, "what is covered", strings.Join(reach.Covers, ", "), covers)
					equal(v, "what is spared", strings.Join(reach.Spared, ", "), spared)
				}

				v.restart(0)
				v.keptOut(from(school, visitor("troll", "")), "banned")
				if !c.shared {
					v.keptOut(from(school, visitor("another", "")), "banned")
					v.ok(v.admin().Unban(school))
					v.ok(v.admin().Unmute(school))
				}
				v.ok(v.named(from(school, visitor("another", ""))).Say("hello"))
			})
		})
	}
}

func TestABanFindsSomeoneWhoHasJustLeft(t *testing.T) {
	inVenue(t, func(v *venue) {
		v.named(from("198.51.100.1", visitor("early", ""))).Close()
		v.pass(time.Hour)
		v.named(from("198.51.100.2", visitor("troll", ""))).Close()
		v.ok(v.named(from("198.51.100.3", visitor("shifty", ""))).Rename("angel"))
		vandal := v.named(from("198.51.100.4", visitor("vandal", "key-of-vandal")))
		v.ok(vandal.DeleteAccount())
		vandal.Close()
		v.pass(time.Minute)

		admin := v.admin()
		v.refused(errOf(admin.Ban("early", 0, "")), "left within the hour")
		for _, name := range []string{"Troll", "shifty", "vandal"} {
			v.ok(errOf(admin.Ban(name, 0, "")))
		}
		for _, addr := range []string{"198.51.100.2", "198.51.100.3", "198.51.100.4"} {
			v.keptOut(from(addr, visitor("another", "a-new-key")), "banned")
		}
		v.keptOut(from("203.0.113.1", visitor("another", "key-of-vandal")), "banned")
		v.enter(from("198.51.100.1", visitor("another", "")))
	})
}
