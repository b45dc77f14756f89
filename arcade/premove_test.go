package arcade_test

import (
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/lobby"
	"ssharcade/games/chess"
)

func TestAMoveThatIsAnsweredAtOnceBeginsANewDay(t *testing.T) {
	inVenue(t, func(v *venue) {
		bo := v.brief("bo")
		outcome, err := v.brief("ada").Propose(lobby.Proposal{Game: "chess", Options: oneDay, Opponent: "bo"})
		v.ok(err)
		room := outcome.Room
		v.ok(accept(bo, "ada"))
		v.ok(v.brief("bo").Move(room, "premove e5"))
		v.pass(20 * time.Hour)
		v.ok(v.brief("ada").Move(room, "e4"))
		v.pass(20 * time.Hour)
		v.ok(v.brief("ada").Move(room, "Nf3"))
	}, func(c *arcade.Config) { c.Games = append(c.Games, chess.Game) })
}

func TestTheNewDayIsShownToAPlayerWhoStays(t *testing.T) {
	inVenue(t, func(v *venue) {
		bo := v.brief("bo")
		outcome, err := v.brief("ada").Propose(lobby.Proposal{Game: "chess", Options: oneDay, Opponent: "bo"})
		v.ok(err)
		room := outcome.Room
		v.ok(accept(bo, "ada"))
		v.ok(v.brief("bo").Move(room, "premove e5"))
		v.pass(20 * time.Hour)
		ada := v.player("ada")
		v.ok(ada.Join(room, nil))
		v.ok(ada.Do("e4"))
		v.pass(0)
		equal(v, "the time shown", time.Until(ada.Now().Room.Deadline), day)
	}, func(c *arcade.Config) { c.Games = append(c.Games, chess.Game) })
}
