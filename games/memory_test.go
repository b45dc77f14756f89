package games_test

import (
	"context"
	"runtime"
	"testing"

	"ssharcade/games"
	"ssharcade/games/game"
)

// The tables of every game count together, since one process keeps them all.
func TestAllThinkingFitsIn64MiB(t *testing.T) {
	const limit, matches, moves = 64 << 20, 2, 40
	hurried, cancel := context.WithCancel(t.Context())
	cancel()
	var bots []game.Bot
	before := heapInUse()
	for _, cabinet := range games.All() {
		def := cabinet.Game
		if def.Analyse == nil { // It has no engine.
			continue
		}
		options := game.Options{}
		for _, o := range def.Options {
			options[o.Name] = o.Default
		}
		for seed := range uint64(matches) {
			state, err := def.New(game.Setup{Options: options, Players: []game.Player{{Name: "ada"}, {Name: "bo"}}})
			if err != nil {
				t.Fatal(err)
			}
			bot := def.Bot(game.Hard, seed)
			bots = append(bots, bot)
			for n := 0; n < moves && !state.Status().Over(); n++ {
				seat := state.Status().Turn[0]
				if err := state.Apply(game.Event{Kind: game.Act, Seat: seat, Text: bot.Move(hurried, state.View(seat), seat)}); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if after := heapInUse(); after > before+limit {
		t.Errorf("thinking keeps %d MiB", (after-before)>>20)
	}
	runtime.KeepAlive(bots)
}

func heapInUse() uint64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return m.HeapAlloc
}
