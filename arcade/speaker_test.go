package arcade_test

import (
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/games/game"
)

func TestASpeakerIsLimitedWhateverItsPlan(t *testing.T) {
	// Only the notebook's methods as a Speaker, so that it is no lasting world.
	type speaker struct{ game.Speaker }
	def := &game.Def{
		ID: "cough", Title: "Cough", Version: 1,
		Plan: func(game.Options) game.Plan { return game.Plan{MaxSeats: 8, DropIn: true} },
		New: func(s game.Setup) (game.State, error) {
			n, err := notebookGame.New(s)
			return speaker{n.(game.Speaker)}, err
		},
	}
	inVenue(t, func(v *venue) {
		ada := v.player("ada")
		v.ok(ada.Play("cough", nil))
		for range 8 {
			v.ok(ada.Do("cough"))
		}
		v.refused(ada.Do("cough"), "too fast")
		v.pass(time.Minute)
		v.ok(ada.Do("cough"))
		v.ok(errOf(v.admin().Mute("ada", 0, "noise")))
		v.refused(ada.Do("cough"), "muted: noise")
		v.ok(ada.Do("look"))
	}, func(cfg *arcade.Config) { cfg.Games = append(cfg.Games, def) })
}
