package sshd

import (
	"strings"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/limit"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/snake"
)

// storeReplay stores match 1: practice Snake, with so many moves before the first tick.
func (f *fixture) storeReplay(moves int) {
	f.t.Helper()
	r := game.Replay{Version: snake.Game.Version, Setup: game.Setup{
		Options: snake.Game.RoomOptions(game.Options{"players": "1"}),
		Players: []game.Player{{ID: "ada", Name: "ada"}},
	}}
	for range moves {
		r.Events = append(r.Events, game.Event{Kind: game.Act, Text: "up"})
	}
	_, err := f.cfg.Store.Finish(store.Result{
		Token: "long", Game: snake.Game.ID, Ended: time.Now(), Accounts: []int64{0}, Ranks: []int{1}, Replay: r,
	})
	check(f.t, err)
}

// meter returns one on the budget of the tests' clients.
func (f *fixture) meter() *limit.Meter {
	c := f.login()
	defer c.Close()
	m := f.transport.newest.Load().Meter().Fork()
	f.t.Cleanup(m.Close)
	return m
}

// leaveMemory takes all but so many MiB of the address's 32.
func (f *fixture) leaveMemory(mib int) {
	f.t.Helper()
	_, err := f.meter().Hold((32 - mib) << 20)
	check(f.t, err)
}

func TestOpenReplaysShareTheMemoryOfAnAddress(t *testing.T) {
	const open = "replay #1"
	f := start(t)
	f.storeReplay(11_000)
	f.leaveMemory(4) // Enough for a few sessions and one copy.

	first := f.guest("ada").Screen("replay 1")
	first.WaitFor(open)
	second := f.guest("bo").Screen("replay 1")
	second.WaitFor("too much is open")
	contains(t, f.guest("cy").Run("replay 1").Stderr, limit.ErrMemory.Error())

	first.Type(arcadetest.Esc)
	first.WaitFor("sign out")
	second.Type("/replay 1", arcadetest.Enter)
	second.WaitFor(open)
}

func TestAnAnswerIsChargedUntilItIsRead(t *testing.T) {
	f := start(t)
	f.storeReplay(11_000)
	f.leaveMemory(4)
	for _, name := range []string{"ada", "bo", "cy"} { // Each stays, and keeps nothing.
		api := f.guest(name).API()
		api.Must("replay 1")
		api.Must("who")
	}

	c, err := handshake(f.link(""))
	check(t, err)
	deaf := openChannel(t, c)
	request(t, deaf, "exec", execRequest{"api"})
	_, err = deaf.Write([]byte(strings.Repeat("replay 1\n", 20)))
	check(t, err)
	probe := f.meter()
	eventually(t, "an unread answer to take the memory", func() bool {
		defer probe.HoldAnswer(0) //nolint:errcheck // Zero always fits.
		return f.Stats().BytesSent > 3<<20 && probe.HoldAnswer(2<<20) != nil
	})
}

func TestRepeatedAnswersAreSlowedToTheBudget(t *testing.T) {
	const perSecond, atOnce = 2 << 20, 16 << 20
	f := start(t)
	f.storeReplay(5_000)
	api := f.guest("ada").API()

	began, sent := time.Now(), 0
	f.meter().Spend(0, atOnce)
	for range 8 {
		sent += len(api.Must("replay 1"))
	}
	api.Must("who") // It waits until the last answer is paid for.
	if took, least := time.Since(began), time.Duration(sent)*time.Second/perSecond; took < least/2 {
		t.Errorf("%d bytes came in %v, and the budget allows them in %v", sent, took, least)
	}
}
