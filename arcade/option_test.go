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
		room, other := ada.Now().Room.Name, v.player("ada")
		v.refused(other.Join(room, game.Options{"size": "9x7"}), "has size=7x6")
		v.refused(other.Join(room, game.Options{"colour": "green"}), "leave out colour")
		v.ok(other.Join(room, game.Options{"size": "7x6"}))
	})
}
