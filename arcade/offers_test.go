package arcade_test

import (
	"strings"
	"testing"
)

func TestOpponentOfADeletedAccountHearsTheResult(t *testing.T) {
	inVenue(t, func(v *venue) {
		room := v.overDays()
		v.ok(v.brief("ada").Forfeit(room))
		v.inInbox("bo", "You won against ada")
		v.overDays()
		v.ok(v.brief("ada").DeleteAccount())
		equal(v, "the results in bo's inbox", strings.Count(v.inbox("bo"), "You won against (deleted)"), 2)
	})
}

func TestOnePlayersOffersDoNotFillTheLobby(t *testing.T) {
	inVenue(t, func(v *venue) {
		for range 20 {
			v.propose("ada", "")
		}
		v.ok(v.player("bo").Create("connect4", "den", oneDay, false))
		rooms := v.Lobby().Rooms
		equal(v, "offers on show", len(rooms), 20)
		equal(v, "the first", rooms[0].Name, "den")
	})
}
