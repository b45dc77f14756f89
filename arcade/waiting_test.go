package arcade_test

import (
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/update"
)

// waits checks what a session is waiting for, and how long that can last.
func (v *venue) waits(s *arcade.Session, want update.Wait, left time.Duration) {
	v.pass(0)
	if left != 0 {
		want.Until = time.Now().Add(left)
	}
	now := s.Now()
	equal(v, "the wait of "+now.Me.Name, now.WaitOf(now.Me.Name), want)
}

func TestRoomSaysWhatItWaitsFor(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.ok(ada.Create("connect4", "den", nil, false))
		v.waits(ada, update.Wait{For: update.ForPlayers, Missing: 1, Bots: true}, 0)

		v.ok(bo.Join("den", nil))
		v.waits(ada, update.Wait{For: update.ForDecision, Who: "bo", Missing: 1, Bots: true}, 0)
		v.waits(bo, update.Wait{For: update.ForAcceptance, Who: "ada", Missing: 1, Bots: true}, 0)
		v.ok(accept(ada, "bo"))
		v.waits(bo, update.Wait{For: update.ForStart, Who: "ada"}, 0)

		v.ok(ada.Start())
		v.waits(bo, update.Wait{}, 0)
		v.alternate(ada, bo, firstWins)
		v.ok(ada.Again())
		v.waits(ada, update.Wait{For: update.ForRematch}, 0)
		v.waits(bo, update.Wait{}, 0)

		v.ok(bo.Again())
		bo.Close()
		v.waits(ada, update.Wait{For: update.ForReturn, Who: "bo"}, ada.Now().Room.Plan.Grace)
	})
}

func TestQuickRoomSaysWhenItsWaitEnds(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada := v.guest("ada")
		v.ok(ada.Play("connect4", nil))
		v.waits(ada, update.Wait{For: update.ForPlayers, Missing: 1, Bots: true}, ada.Now().Room.Plan.Wait)
	})
}
