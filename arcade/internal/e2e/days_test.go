package e2e

import (
	"errors"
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

func (p player) matches() command.OpenMatches {
	return arcadetest.Decode[command.OpenMatches](p.t, []byte(p.run("matches --json")))
}

func TestMatchOverDaysIsPlayedFromTheShell(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo, cy := member(t, server, "ada"), member(t, server, "bo"), member(t, server, "cy")
	bo.run("name bo")
	ada.refused("challenge BO connect4", "bo is away, but can play over days: challenge bo connect4 days=3")
	ada.refused("challenge bo snake", "is online")
	ada.refused("challenge bo connect4 3 days", "not an option")
	ada.refused("play connect4 days=off", "needs a screen")
	ada.run("challenge BO connect4 Days=2")
	bo.run("accept ada")
	m := ada.matches()[0]
	if left := time.Until(m.Deadline); !m.YourTurn || !slices.Equal(m.Players, []string{"ada", "bo"}) || left < 47*time.Hour || left > 48*time.Hour {
		t.Fatalf("ada's match is %+v", m)
	}
	bo.refused("move "+m.Room+" 4", "not your turn")
	cy.refused("move "+m.Room+" 4", "not yours")
	for i, column := range "1212121" {
		[]player{ada, bo}[i%2].run(fmt.Sprintf("move %s %c", m.Room, column))
	}
	if open := bo.matches(); len(open) > 0 {
		t.Errorf("bo still has %+v", open)
	}
	bo.screen("", "You lost to ada at Connect 4")
}

func TestAnEmptyListGivesAdviceOnlyToItsOwner(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	ada.run("name ada")
	bo.run("name bo")
	for line, want := range map[string]string{
		"matches ADA": "Start one with", "matches bo": "bo has no public matches over days.\n", "matches bo --json": "[]\n",
		"history ADA": "Play one", "history bo": "bo has finished no matches yet.\n",
	} {
		if got := ada.run(line); !strings.Contains(got, want) {
			t.Errorf("%s answered %q, want %q", line, got, want)
		}
	}
	ada.screen("matches bo", "bo has no public matches")
}

func TestOfferIsTakenFromTheShell(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	ada.run("create connect4 Den days=2")
	bo.refused("play connect4", "needs a screen")
	ada.refused("profile bo", "no player called") // A refusal makes no account.
	if got := bo.run("join den"); !strings.Contains(got, "The match has started in Den.") {
		t.Errorf("join answered %q", got)
	}
	if open := bo.matches(); len(open) != 1 || open[0].Opponent != "ada" {
		t.Errorf("bo has %+v", open)
	}
	bo.refused("join den", "needs a screen")
}

// TestKilledServerKeepsMatchesOverDays sends SIGKILL while sleeping matches are
// being woken, moved in and put back to sleep.
func TestKilledServerKeepsMatchesOverDays(t *testing.T) {
	t.Parallel()
	// These moves fill the board without a line of four.
	const columns = "121212212121343434434343565656656565777777"
	server := arcadetest.Start(t)
	players := []player{member(t, server, "ada"), member(t, server, "bo")}
	acknowledged := make([]int, 3)
	for i := range acknowledged {
		players[0].run(fmt.Sprintf("create connect4 game%d days=1", i))
		players[1].api(fmt.Sprint("join game", i)).Close()
	}
	first := map[string]int{} // By room, which of the players moves first.
	for _, m := range players[1].matches() {
		if m.YourTurn {
			first[m.Room] = 1
		}
	}

	rng := rand.New(rand.NewPCG(4, 0))
	for range max(5, kills()/5) {
		var wg sync.WaitGroup
		moved := make(chan struct{}, 3*len(columns))
		for i := range acknowledged {
			apis := []*arcadetest.API{players[0].api(), players[1].api()}
			wg.Go(func() {
				for n := &acknowledged[i]; *n < len(columns)-1; *n++ {
					if _, err := apis[(*n+first[fmt.Sprint("game", i)])%2].Do(fmt.Sprintf("move game%d %c", i, columns[*n])); err != nil {
						if !errors.Is(err, arcadetest.ErrEnded) {
							t.Errorf("move %d of game %d: %v", *n, i, err)
						}
						return
					}
					moved <- struct{}{}
				}
			})
		}
		go func() {
			wg.Wait()
			close(moved)
		}()
		for range 1 + rng.IntN(6) {
			<-moved
		}
		time.Sleep(time.Duration(rng.IntN(2000)) * time.Microsecond)
		server.Kill()
		wg.Wait()
		server.Restart()

		for _, m := range players[0].matches() {
			api, n := players[0].api("join "+m.Room), &acknowledged[m.Room[len("game")]-'0']
			stored := len(arcadetest.Decode[connect4.View](t, api.WaitRoom(inPhase("playing")).View).Moves)
			if stored != *n && stored != *n+1 || m.YourTurn != (stored%2 == first[m.Room]) {
				t.Fatalf("%d moves were acknowledged, but %d are stored in %+v", *n, stored, m)
			}
			*n = stored
			api.Close()
		}
		if open := players[1].matches(); len(open) != len(acknowledged) {
			t.Fatalf("bo has only %+v", open)
		}
	}
}
