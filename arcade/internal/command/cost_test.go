package command_test

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/guess"
)

func TestEveryCommandThatReadsAReplayIsChargedForIt(t *testing.T) {
	const loading = 500 * time.Millisecond
	slow := *guess.Game
	slow.New = func(s game.Setup) (game.State, error) {
		time.Sleep(loading)
		return guess.Game.New(s)
	}
	synctest.Test(t, func(t *testing.T) {
		st, err := store.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer st.Close()
		_, err = st.Finish(store.Result{
			Token: "one", Game: slow.ID, Ended: time.Now(), Accounts: []int64{0}, Ranks: []int{1},
			Replay: game.Replay{Version: slow.Version, Setup: game.Setup{Players: []game.Player{{Name: "cy", Guest: true}}}},
		})
		if err != nil {
			t.Fatal(err)
		}
		a, err := arcade.New(arcade.Config{Games: []*game.Def{&slow}, Store: st})
		if err != nil {
			t.Fatal(err)
		}
		defer a.Close("")
		for _, line := range []string{"replay 1", "export 1", "review 1"} {
			meter := limit.NewBudgets(limit.Supply{Scale: 1}).Open(netip.MustParseAddr("192.0.2.1"))
			s, err := a.Enter(t.Context(), people.Visitor{Meter: meter})
			if err != nil {
				t.Fatal(err)
			}
			before := meter.Afford(time.Hour)
			said := answer(t, command.Env{Arcade: a, Store: st, Session: s}, line)
			if charged := before - meter.Afford(time.Hour); charged.Round(time.Millisecond) != loading {
				t.Errorf("%s was charged %v, want %v; it said %q", line, charged, loading, said)
			}
			s.Close()
		}
	})
}
