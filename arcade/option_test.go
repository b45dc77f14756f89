package arcade_test

import (
	"testing"

	"ssharcade/games/game"
)

func TestQuickPlayKeepsToAnOptionThatOnlySomeRoomsHave(t *testing.T) {
	inVenue(t, func(v *venue) {
		p := v.players("ada bo")
		v.ok(p[0].Play("guess", game.Options{"mode": "code"}))
		v.ok(p[1].Play("guess", game.Options{"mode": "code", "rated": "no"}))
		equal(v, "bo's room is rated", p[1].Now().Room.Options["rated"], "no")
	})
}

func TestComingBackToASeatIgnoresNoOption(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, _ := v.duel()
		room := ada.Now().Room.Name
		v.player("ada") // The newer window takes the seat.
		v.refused(ada.Join(room, game.Options{"size": "9x7"}), "has size=7x6")
		v.refused(ada.Join(room, game.Options{"colour": "green"}), "leave out colour")
		v.ok(ada.Join(room, game.Options{"size": "7x6"}))
	})
}
