package arcade_test

import (
	"fmt"
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestNoClockRunsWhileItsScreenIsHeldBack(t *testing.T) {
	for _, c := range []struct {
		sent, left int // MiB, of which 16 are free and 2 are repaid each second; milliseconds.
	}{{16 + 20, 58_000}, {16 + 200, 30_000}} {
		t.Run(fmt.Sprint(c.sent), func(t *testing.T) {
			inVenue(t, func(v *venue) {
				ada, bo := v.metered("ada"), v.player("bo")
				v.ok(ada.Play("connect4", game.Options{"clock": "1+0"}))
				v.ok(bo.Play("connect4", game.Options{"clock": "1+0"}))
				v.ok(ada.Do("4"))
				ada.Meter().Spend(0, c.sent<<20)
				v.ok(bo.Do("4"))
				v.pass(min(ada.Meter().Delay(), time.Minute) + time.Duration(60_000-c.left)*time.Millisecond)
				v.ok(ada.Do("4"))
				v.pass(0)
				equal(v, "the time left", timeLeft(v, ada), [2]int{c.left, 60_000})
			})
		})
	}
}
