package arcade_test

import (
	"fmt"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

func TestLeavingTheWildsGivesASummaryAndTrophies(t *testing.T) {
	def := *snake.Game
	def.Trophies = []game.Trophy{{ID: "fed", Deed: "ate", Earned: func(s game.Showing) bool { return s.Score > 3 }}}
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		for range 2 {
			v.ok(ada.Play("snake", game.Options{"mode": "wilds"}))
			v.pass(time.Second)
			equal(v, "the room", ada.Now().Room.Name, "wilds")
			mind, best := def.Bot(game.Medium, 1), 0
			for best <= 3 {
				v.pass(100 * time.Millisecond)
				now := ada.Now()
				if move := mind.Move(t.Context(), now.View, now.Seat); move != "" {
					v.ok(ada.Do(move))
				}
				best = now.View.(*snake.View).You.Best
			}
			equal(v, "a rival", ada.Now().View.(*snake.View).Snakes[1].Name, "Noodle[bot]")
			v.ok(ada.Leave())
			v.pass(time.Second)
			v.contains(ada.Now().Notices, fmt.Sprint("Your best run in wilds was ", best))
		}
		equal(v, "the number of trophies", len(v.feats("ada")), 1)
		inbox, err := v.cfg.Store.Inbox(v.account("ada"))
		v.ok(err)
		equal(v, "the size of the inbox", len(inbox), 1)
	}, func(cfg *arcade.Config) { cfg.Games = []*game.Def{&def} })
}

func TestTheQueueOfThreesIsApartFromLargerRounds(t *testing.T) {
	inVenue(t, func(v *venue) {
		ada, bo := v.player("ada"), v.player("bo")
		v.ok(ada.Play("guess", game.Options{"players": "40"}))
		v.ok(bo.Play("guess", nil))
		v.seated(bo, "bo")
	})
}
