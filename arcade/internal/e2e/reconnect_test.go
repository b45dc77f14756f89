package e2e

import (
	"regexp"
	"strconv"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestSeatIsHeldWithACountdown(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada").screen(createDen), member(t, server, "bo")
	duel(ada, bo).Drop()

	countdown := regexp.MustCompile(`bo is away\D*(\d+) ?s`)
	left := 61
	for range 2 {
		ada.WaitUntil("the countdown was below "+strconv.Itoa(left), func(s string) bool {
			match := countdown.FindStringSubmatch(s)
			if match == nil {
				return false
			}
			was := left
			left, _ = strconv.Atoi(match[1])
			return left < was
		})
	}
	ada.Type("4")
	back := bo.screen("", yourTurn)
	ada.WaitGone("is away")
	ada.WaitFor("bo to move")
	back.Type("4")
	ada.WaitFor(yourTurn)
}

func TestTakeoverFromALingeringConnection(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada")
	old := ada.dial()
	bo := duel(old.Screen(createDen), member(t, server, "bo"))
	old.Freeze()

	fresh := ada.screen("", yourTurn)
	fresh.Type("4")
	wantMoves(t, bo, 4)
	if people := online(t, bo); len(people) != 2 {
		t.Errorf("these are online: %+v", people)
	}

	// When the old link does go, it takes nothing with it.
	old.Drop()
	bo.Must("do 1")
	fresh.Type("5")
	wantMoves(t, bo, 4, 1, 5)
}

func TestBackInTheMatchAfterAKill(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := member(t, server, "ada"), member(t, server, "bo")
	screen := ada.screen(createDen)
	rival := duel(screen, bo)
	for move := range 3 {
		screen.Type("4")
		waitMoves(t, rival, 2*move+1)
		rival.Must("do 1")
	}
	server.Kill()
	server.Restart()

	loser := bo.screen("", inConnect4)
	press(ada.screen("", yourTurn), "4", "Congratulations")
	loser.WaitFor("You lost")
	if matches := ada.history(); len(matches) != 1 || matches[0].Ranks["ada"] != 1 {
		t.Errorf("the history is %+v", matches)
	}
}
