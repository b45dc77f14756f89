package arcade_test

import (
	"testing"
	"time"
)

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
		v.refused(admin.Ban("early", 0, ""), "left within the hour")
		for _, name := range []string{"Troll", "shifty", "vandal"} {
			v.ok(admin.Ban(name, 0, ""))
		}
		for _, addr := range []string{"198.51.100.2", "198.51.100.3", "198.51.100.4"} {
			v.keptOut(from(addr, visitor("another", "a-new-key")), "banned")
		}
		v.keptOut(from("203.0.113.1", visitor("another", "key-of-vandal")), "banned")
		v.enter(from("198.51.100.1", visitor("another", "")))
	})
}
