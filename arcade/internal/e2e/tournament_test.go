package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/contest/tournament"
	"ssharcade/games/connect4"
)

func TestTournamentOnTheScreen(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").screen("tournaments", "New tournament")
	press(ada, arcadetest.Enter, "Which game?")
	press(ada, arcadetest.Down+arcadetest.Enter, "connect4-cup", "knockout")
	press(ada, arcadetest.Enter, "Nobody has joined yet", "tournament join connect4-cup")
	press(ada, arcadetest.Enter, "1 player so far")
	bo := guest(t, server, "bo").screen("tournament join connect4-cup", "2 players so far", "starts when ada says")
	projector := guest(t, server, "wall").screen("tournament show connect4-cup", "ada", "bo")
	press(ada, arcadetest.Enter, "ada v bo: starts in")
	ada.WaitFor("connect4-cup-1")
	bo.WaitFor("connect4-cup-1")
	projector.WaitFor("● ada v bo")
	press(projector, arcadetest.Enter, "Watch a match")
	press(projector, arcadetest.Enter, "connect4-cup-1")
	slash(bo, "leave", "won by ada")
	for _, s := range []*arcadetest.Screen{ada, projector} {
		s.WaitFor("won by ada", "├─ ★ ada")
	}
}

// playOn makes random moves in every match of Connect 4 that the player is taken
// to, until the link is cut. It calls moved after each.
func playOn(api *arcadetest.API, rng *rand.Rand, moved func(room string, took time.Duration)) {
	myTurn := func(r arcadetest.Room) bool {
		var view connect4.View
		return r.Phase == "playing" && json.Unmarshal(r.View, &view) == nil && view.Turn == api.Hello.Name
	}
	for {
		r, ok := api.AwaitRoom(myTurn)
		if !ok {
			return
		}
		start := time.Now()
		if _, err := api.Do(fmt.Sprint("do ", 1+rng.IntN(7))); err == nil {
			moved(r.Room, time.Since(start))
			api.AwaitRoom(func(next arcadetest.Room) bool { return !bytes.Equal(next.View, r.View) })
		}
	}
}

// TestKilledServerKeepsItsTournament kills the server at random points in the
// matches of a knockout, and between them.
func TestKilledServerKeepsItsTournament(t *testing.T) {
	t.Parallel()
	server, rng := arcadetest.Start(t), rand.New(rand.NewPCG(4, 0))
	var players []player
	for _, name := range strings.Fields("ada bo cy di") {
		p := member(t, server, name)
		if players = append(players, p); name == "ada" {
			p.run("tournament create cup connect4")
		}
		p.run("tournament join cup")
	}
	show := func() command.Tournament {
		return arcadetest.Decode[command.Tournament](t, []byte(players[0].run("tournament show cup --json")))
	}
	players[0].run("tournament start cup")

	killed := 0
	for ; show().Phase != "over"; killed++ {
		moved := make(chan struct{}, 1000)
		var wg sync.WaitGroup
		for i, p := range players {
			api, own := p.api(), rand.New(rand.NewPCG(uint64(killed), uint64(i)))
			wg.Go(func() { playOn(api, own, func(string, time.Duration) { moved <- struct{}{} }) })
		}
		for n := 1 + rng.IntN(8); n > 0; {
			select {
			case <-moved:
				n--
			case <-time.After(time.Second):
				if show().Phase == "over" {
					n = 0
				}
			}
		}
		time.Sleep(time.Duration(rng.IntN(2000)) * time.Microsecond)
		server.Kill()
		wg.Wait()
		server.Restart()
	}

	table := show().Standings
	for _, p := range players {
		counted := table[slices.IndexFunc(table, func(s tournament.Standing) bool { return s.Name == p.name })]
		var played [3]int
		for _, m := range p.history() {
			mine := slices.IndexFunc(m.Players, func(x command.MatchPlayer) bool { return x.Name == p.name })
			played[1+m.Players[mine].Rank-m.Players[1-mine].Rank]++
		}
		if got := [3]int{counted.Won, counted.Drawn, counted.Lost}; got != played || got == [3]int{} {
			t.Errorf("%s won, drew and lost %v, but the table says %v", p.name, played, got)
		}
	}
	if killed < 4 {
		t.Errorf("only %d kills, which proves little", killed)
	}
}

// BenchmarkArena runs an arena of one minute for 500 API players, who move at
// random and at once.
func BenchmarkArena(b *testing.B) {
	const players = 500
	for b.Loop() {
		server := arcadetest.Start(b)
		apis := make([]*arcadetest.API, players)
		for i := range apis {
			if apis[i] = arcadetest.Dial(b, server.Addr, fmt.Sprint("p", i), arcadetest.NewKey(b)).API(); i == 0 {
				apis[0].Must("tournament create cup connect4 format=arena minutes=1")
			}
			apis[i].Must("tournament join cup")
		}
		apis[0].Must("tournament start cup")

		var mu sync.Mutex
		var moves, gaps []time.Duration
		var wg sync.WaitGroup
		for i, api := range apis {
			lastRoom, lastMove := "", time.Now()
			wg.Go(func() {
				playOn(api, rand.New(rand.NewPCG(5, uint64(i))), func(room string, took time.Duration) {
					mu.Lock()
					defer mu.Unlock()
					if moves = append(moves, took); room != lastRoom {
						gaps = append(gaps, time.Since(lastMove))
					}
					lastRoom, lastMove = room, time.Now()
				})
			})
		}
		var table command.Tournament
		for looker := arcadetest.Dial(b, server.Addr, "looker", nil).API(); table.Snapshot == nil || table.Phase != "over"; time.Sleep(time.Second) {
			table = arcadetest.Decode[command.Tournament](b, looker.Must("tournament show cup"))
		}
		server.Stop()
		wg.Wait()

		seats := 0
		for _, s := range table.Standings {
			seats += s.Won + s.Drawn + s.Lost
		}
		if seats != len(gaps) {
			b.Fatalf("the table counts %d seats of the %d played", seats, len(gaps))
		}
		slices.Sort(moves)
		slices.Sort(gaps)
		b.ReportMetric(float64(seats/2), "matches")
		b.ReportMetric(gaps[len(gaps)/2].Seconds(), "s-between-matches")
		b.ReportMetric(gaps[len(gaps)*99/100].Seconds(), "s-between-matches-p99")
		b.ReportMetric(moves[len(moves)*99/100].Seconds()*1000, "ms-a-move-p99")
	}
}
