package e2e

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/games/connect4"
)

var killsFlag = flag.Int("kills", 50, "how many times TestKilledServerLosesNothing kills the server")

func kills() int {
	if testing.Short() {
		return min(*killsFlag, 15)
	}
	return *killsFlag
}

// A pair plays Connect 4 over and over, and keeps its own account of each game.
type pair struct {
	names [2]string
	keys  [2]*arcadetest.Key
	apis  [2]*arcadetest.API
	rng   *rand.Rand

	games [][]int // The finished ones.
	// moves are those acknowledged in the game under way, and unanswered the one
	// sent as the server died, which may or may not have been stored.
	moves      []int
	unanswered int
}

// TestKilledServerLosesNothing sends SIGKILL at random points in play. Every
// acknowledged move must be there afterwards, and every result exactly once.
func TestKilledServerLosesNothing(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	pairs := make([]*pair, 3)
	for i := range pairs {
		pairs[i] = &pair{
			names: [2]string{fmt.Sprint("ada", i), fmt.Sprint("bo", i)},
			keys:  [2]*arcadetest.Key{arcadetest.NewKey(t), arcadetest.NewKey(t)},
			rng:   rand.New(rand.NewPCG(1, uint64(i))),
		}
	}

	rng := rand.New(rand.NewPCG(2, 0))
	for range kills() {
		for _, p := range pairs {
			p.reconnect(t, server.Addr)
		}
		// The kill comes after a random number of moves, with others in flight.
		moved := make(chan struct{}, 1000)
		var wg sync.WaitGroup
		for _, p := range pairs {
			wg.Go(func() { p.playUntilCut(t, moved) })
		}
		go func() {
			wg.Wait()
			close(moved)
		}()
		for range rng.IntN(30) {
			<-moved
		}
		time.Sleep(time.Duration(rng.IntN(2000)) * time.Microsecond)
		server.Kill()
		wg.Wait()
		server.Restart()
	}

	finished := 0
	for _, p := range pairs {
		p.reconnect(t, server.Addr)
		finished += len(p.games)
	}
	if finished < kills()/10 {
		t.Errorf("only %d games were finished, which proves little", finished)
	}
	t.Logf("%d kills, %d finished games", kills(), finished)
}

// reconnect checks all that the server has kept, and leaves the pair in a game.
func (p *pair) reconnect(t *testing.T, addr string) {
	for i := range p.apis {
		p.apis[i] = arcadetest.Dial(t, addr, p.names[i], p.keys[i]).API()
	}
	first := p.apis[0]
	history := arcadetest.Decode[[]command.Match](t, first.Must("history"))
	people := arcadetest.Decode[command.People](t, first.Must("who"))
	resumed := slices.ContainsFunc(people, func(who command.Person) bool { return who.Name == p.names[0] && who.Room != "" })

	var stored []int
	switch {
	case resumed:
		stored = arcadetest.Decode[connect4.View](t, first.WaitRoom(inPhase("playing")).View).Moves
	case len(history) == len(p.games)+1:
		for _, m := range arcadetest.Decode[command.Replay](t, first.Must(fmt.Sprint("replay ", history[0].ID))).Moves {
			stored = append(stored, int(m.Text[0]-'0'))
		}
		p.games = append(p.games, stored)
	}
	if !slices.Equal(stored, p.moves) && !slices.Equal(stored, append(slices.Clone(p.moves), p.unanswered)) {
		t.Fatalf("%v were acknowledged and %d unanswered, but the server has %v", p.moves, p.unanswered, stored)
	}
	if len(history) != len(p.games) {
		t.Fatalf("%d games were finished, but the history has %d", len(p.games), len(history))
	}

	p.moves, p.unanswered = stored, 0
	if !resumed {
		p.moves = nil
		first.Must("create connect4 " + p.names[0])
		p.apis[1].Must("join " + p.names[0])
		first.Must("accept")
		first.Must("start")
	}
}

// playUntilCut makes random moves until the game or the connection ends.
func (p *pair) playUntilCut(t *testing.T, moved chan<- struct{}) {
	for {
		p.unanswered = 1 + p.rng.IntN(7)
		_, err := p.apis[len(p.moves)%2].Do(fmt.Sprint("do ", p.unanswered))
		if errors.Is(err, arcadetest.ErrEnded) {
			return
		}
		column := p.unanswered
		p.unanswered = 0
		switch {
		case err == nil:
			p.moves = append(p.moves, column)
			moved <- struct{}{}
		case strings.Contains(err.Error(), "over"):
			return
		case !strings.Contains(err.Error(), "full"):
			t.Errorf("do %d after %v: %v", column, p.moves, err)
			return
		}
	}
}

// TestKilledServerKeepsTheWorld does the same to someone building in the adventure.
func TestKilledServerKeepsTheWorld(t *testing.T) {
	t.Parallel()
	server, key := arcadetest.Start(t), arcadetest.NewKey(t)
	ada := arcadetest.Dial(t, server.Addr, "ada", key).API()
	for _, line := range []string{"adventure", "do dig north Room 0", "do north", "do make brass gong", "do take gong"} {
		ada.Must(line)
	}

	rng, acknowledged := rand.New(rand.NewPCG(3, 0)), 0
	for range max(1, kills()/10) {
		cut := make(chan struct{})
		go func() {
			defer close(cut)
			for {
				if _, err := ada.Do(fmt.Sprint("do rename here to Room ", acknowledged+1)); err != nil {
					if !errors.Is(err, arcadetest.ErrEnded) {
						t.Error(err)
					}
					return
				}
				acknowledged++
			}
		}()
		time.Sleep(time.Duration(20+rng.IntN(30)) * time.Millisecond)
		server.Kill()
		<-cut
		server.Restart()

		ada = arcadetest.Dial(t, server.Addr, "ada", key).API()
		ada.Must("adventure")
		var view struct{ Place string }
		ada.WaitRoom(func(r arcadetest.Room) bool { return json.Unmarshal(r.View, &view) == nil })
		if view.Place == fmt.Sprint("Room ", acknowledged+1) {
			acknowledged++
		} else if view.Place != fmt.Sprint("Room ", acknowledged) {
			t.Fatalf("Room %d was acknowledged, but ada is in %q", acknowledged, view.Place)
		}
	}
	ada.Must("do drop gong")
}
