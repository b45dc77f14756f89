package e2e

import (
	"fmt"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

// readers are the commands that take the number of a finished match.
var readers = []string{"replay", "review", "export"}

// wantHidden checks that p cannot tell match 1, which ada played, from one that does not exist.
func wantHidden(t *testing.T, p player) {
	t.Helper()
	for _, command := range readers {
		got, missing := p.dial().Run(command+" 1"), p.dial().Run(command+" 9")
		if missing.Stderr = strings.ReplaceAll(missing.Stderr, "9", "1"); got != missing || got.Status == 0 {
			t.Errorf("%s: %s gave %+v, want %+v", p.name, command, got, missing)
		}
	}
	for _, line := range []string{"history", "history ada", "profile ada"} {
		if got := p.run(line + " --json"); strings.Contains(got, `"ranks"`) || strings.Contains(got, `"course"`) {
			t.Errorf("%s: %s shows the match: %s", p.name, line, got)
		}
	}
}

// wantShown checks that p can read match 1, which ada played.
func wantShown(t *testing.T, p player) {
	t.Helper()
	for _, command := range readers {
		p.run(command + " 1")
	}
	for _, line := range []string{"history ada", "profile ada"} {
		if got := p.run(line + " --json"); !strings.Contains(got, `"ranks"`) {
			t.Errorf("%s: %s lacks the match: %s", p.name, line, got)
		}
	}
}

// foolsMate plays the shortest game of chess over days.
func foolsMate(room string, a, b player) {
	if !a.matches()[0].YourTurn {
		a, b = b, a
	}
	for i, move := range []string{"f3", "e5", "g4", "Qh4"} {
		[]player{a, b}[i%2].run(fmt.Sprint("move ", room, " ", move))
	}
}

func TestAPrivateMatchStaysPrivate(t *testing.T) {
	t.Parallel()
	server, root := startWithAdmin(t)
	ada, bo, cy := member(t, server, "ada"), member(t, server, "bo"), member(t, server, "cy")
	cy.run("name cy")
	room := ada.api("create chess den days=1 private=yes")
	offer := arcadetest.Decode[[]struct{ Room string }](t, room.Must("offers"))[0].Room
	bo.run("join " + offer)
	room.Close()
	server.Kill()
	server.Restart()
	foolsMate(offer, ada, bo)

	wantHidden(t, cy)
	wantHidden(t, guest(t, server, "visitor"))
	for _, p := range []player{ada, bo, root} {
		wantShown(t, p)
	}
}

func TestAGuestReadsTheirOwnPrivateMatch(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").api("create chess den private=yes", "bot easy", "start")
	ada.WaitRoom(inPhase("playing"))
	ada.Must("do resign")
	ada.WaitRoom(inPhase("over"))
	ada.Must("replay 1")
	if got := string(ada.Must("history")); !strings.Contains(got, `"ranks"`) {
		t.Errorf("ada's history is %s", got)
	}
	wantHidden(t, guest(t, server, "visitor"))
}

func TestAChallengeIsUnlistedAndThenPublic(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo, visitor := member(t, server, "ada"), member(t, server, "bo"), guest(t, server, "visitor")
	rival := bo.api("name bo")
	screen := ada.screen("challenge bo chess", "CHESS  challenge")
	rival.Must("accept ada")
	room := rival.WaitRoom(inPhase("playing")).Room
	if got := visitor.run("rooms --json"); strings.Contains(got, room) || strings.Contains(screen.String(), "private") {
		t.Errorf("the rooms are %s, and ada sees\n%s", got, screen)
	}
	rival.Must("do resign")
	rival.WaitRoom(inPhase("over"))
	wantShown(t, visitor)
}

func TestAPrivateTournamentsMatchesStayPrivate(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo, visitor := member(t, server, "ada"), member(t, server, "bo"), guest(t, server, "visitor")
	ada.run("tournament create cup chess days=1 private=yes")
	cup := arcadetest.Decode[[]struct{ Name string }](t, []byte(ada.run("tournaments --json")))[0].Name
	for _, p := range []player{ada, bo} {
		p.run("tournament join " + cup)
	}
	ada.run("tournament start " + cup)
	eventually(t, func() error {
		if len(ada.matches()) == 0 {
			return fmt.Errorf("%s has begun no match", cup)
		}
		return nil
	})
	foolsMate(ada.matches()[0].Room, ada, bo)
	wantHidden(t, visitor)
	wantShown(t, bo)
}
