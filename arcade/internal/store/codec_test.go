package store

import (
	"math/rand/v2"
	"testing"
	"time"

	"ssharcade/games/game"
)

func TestEventsSurviveEncoding(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		r := game.Replay{Version: rng.IntN(1000), Setup: game.Setup{Seed: rng.Uint64()}}
		var at time.Duration
		unit := []time.Duration{time.Millisecond, time.Second / 60}[rng.IntN(2)]
		for range rng.IntN(30) {
			at += time.Duration(rng.Int64N(1<<rng.IntN(32))) * unit
			e := game.Event{
				At:    at,
				Kind:  []game.Kind{game.Leave, game.Act, game.Timer}[rng.IntN(3)],
				Seat:  game.Seat(rng.IntN(200) - 1),
				Text:  []string{"", "4", "left", "名\xff\x00"}[rng.IntN(4)],
				Admin: rng.IntN(2) == 0,
				Muted: rng.IntN(2) == 0,
				Lag:   time.Duration(rng.IntN(501)) * time.Millisecond,
			}
			equal(t, must(decodeEntry(must(encodeEntry(e)))), e)
			r.Events = append(r.Events, e)
		}
		equal(t, must(decodeReplay(must(encodeReplay(r)), nil)), r)
	}
}

func TestTruncationIsNoticed(t *testing.T) {
	r := result("m").Replay
	replay, entry := must(encodeReplay(r)), must(encodeEntry(r.Events[0]))
	for n := range replay {
		refused(t, errOf(decodeReplay(replay[:n], nil)), errDamaged)
	}
	for n := range entry {
		refused(t, errOf(decodeEntry(entry[:n])), errDamaged)
	}
}

func TestReplaysAreCompact(t *testing.T) {
	const ticks = 1800 // Three minutes of Snake.
	rng := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ turns, limit int }{{0, 100}, {ticks / 2, 4500}} {
		var r game.Replay
		for i := range ticks {
			at := time.Duration(i) * 100 * time.Millisecond
			r.Events = append(r.Events, game.Event{At: at, Kind: game.Timer})
			if i%2 == 0 && i/2 < c.turns {
				r.Events = append(r.Events, game.Event{
					At:   at + time.Duration(rng.IntN(100))*time.Millisecond,
					Kind: game.Act,
					Seat: game.Seat(rng.IntN(4)),
					Text: []string{"up", "down", "left", "right"}[rng.IntN(4)],
				})
			}
		}
		size := len(must(encodeReplay(r)))
		t.Logf("%d ticks and %d turns take %d bytes", ticks, c.turns, size)
		if size > c.limit {
			t.Errorf("want at most %d", c.limit)
		}
	}
}
