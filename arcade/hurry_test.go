package arcade_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"ssharcade/arcade"
	"ssharcade/games/chess"
	"ssharcade/games/game"
)

// A ponderer uses all the time that it is allowed, of a usual second.
type ponderer struct {
	game.Bot
	allowed time.Duration
}

func (p ponderer) Move(ctx context.Context, v game.View, me game.Seat) string {
	limited, done := game.ThinkFor(ctx, p.allowed, time.Second)
	defer done()
	<-limited.Done()
	return p.Bot.Move(ctx, v, me)
}

func TestAHurriedBotGivesNoTrophy(t *testing.T) {
	for trophies, allowed := range []time.Duration{100 * time.Millisecond, 500 * time.Millisecond} {
		t.Run(allowed.String(), func(t *testing.T) {
			inVenue(t, func(v *venue) {
				ada := v.player("ada")
				v.ok(ada.Create("chess", "den", nil, false))
				v.ok(ada.AddBot(game.Hard))
				v.ok(ada.Start())
				for _, move := range []string{"e4", "d4", "Qh5"} {
					v.ok(ada.Do(move))
					v.pass(5 * time.Second)
				}
				v.ranked(ada, "ada=1 hard[bot]=2")
				equal(v, fmt.Sprint("the trophies after thoughts of ", allowed), len(v.feats("ada")), trophies)
			}, func(cfg *arcade.Config) {
				def := *chess.Game
				def.Bot = func(level game.Level, seed uint64) game.Bot {
					return ponderer{fool{chess.Game.Bot(level, seed)}, allowed}
				}
				cfg.Games = []*game.Def{&def}
			})
		})
	}
}
