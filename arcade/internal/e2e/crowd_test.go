package e2e

import (
	"fmt"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestAMatchOfFortyIsShownRatedAndReplayed(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	first := member(t, server, "p00").api("create guess den players=40 mode=code")
	crowd := []*arcadetest.API{first}
	for i := 1; i < 38; i++ {
		crowd = append(crowd, member(t, server, fmt.Sprintf("p%02d", i)).api("join den"))
	}
	zoe := member(t, server, "zoe").screen("join den", "39 of 40 seated", "● zoe", "more")
	last := member(t, server, "yan").api("join den")
	if r := last.WaitRoom(inPhase("playing")); len(r.Players) != 40 {
		t.Fatalf("the room names %d players", len(r.Players))
	}
	zoe.WaitFor("40 of 40 still guessing", "zoe")
	zoe.Type("e")
	zoe.WaitFor("39 of 40 still guessing")
	for range 8 { // All in turn, so that nobody is idle for long.
		for _, player := range append(crowd, last) {
			_, _ = player.Do("do 0123") // It is refused once that has been the code.
		}
	}
	zoe.WaitFor("40. zoe", "Rating 1500")
	end := last.WaitRoom(inPhase("over"))
	if len(end.Ranks) != 40 {
		t.Errorf("%d are ranked", len(end.Ranks))
	}
	if history := string(last.Must("history")); !strings.Contains(history, "p37") {
		t.Errorf("the stored match is %s", history)
	}
	guest(t, server, "cy").screen("replay 1", "40 of 40 still guessing")
}

func TestAFirstGameWaitsForTheFirstKey(t *testing.T) {
	t.Parallel()
	const prompt = "Press an arrow key to start"
	ada := guest(t, arcadetest.Start(t), "ada").screen("snake players=1 speed=fast", prompt, "YOU 3")
	ada.Type(arcadetest.Up)
	ada.WaitGone(prompt)
	ada.WaitFor("YOU 1")
}
