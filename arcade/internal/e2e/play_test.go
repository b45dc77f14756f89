package e2e

import (
	"fmt"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

func TestSnakeOnScreens(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	owner := member(t, server, "ada")
	ada := owner.screen("create snake pit players=2 speed=fast", "join pit")
	watcher := guest(t, server, "cy").screen("watch pit", "watching")
	referee := guest(t, server, "referee").api("watch pit")
	bo := guest(t, server, "bo").screen("join pit")

	heading := func(r arcadetest.Room) string {
		type snake struct{ Name, Heading string }
		snakes := arcadetest.Decode[struct{ Snakes []snake }](t, r.View).Snakes
		return snakes[slices.IndexFunc(snakes, func(s snake) bool { return s.Name == "ada" })].Heading
	}
	for round := 1; round <= 2; round++ {
		key, turned := arcadetest.Up, "up"
		if h := heading(referee.WaitRoom(inPhase("playing"))); h == "up" || h == "down" {
			key, turned = arcadetest.Left, "left"
		}
		ada.WaitFor(inSnake)
		ada.Type(key)
		bo.WaitFor(inSnake, "ada", "bo")
		watcher.WaitGone(" wins")
		watcher.WaitFor("kills", "ada", "bo")

		// Nobody steers again, so a crash is certain.
		end := referee.WaitRoom(inPhase("over"))
		if h := heading(end); h != turned {
			t.Errorf("round %d: ada steered %v, but her snake ended heading %v", round, turned, h)
		}
		for name, s := range map[string]*arcadetest.Screen{"ada": ada, "bo": bo} {
			switch {
			case end.Ranks["ada"] == end.Ranks["bo"]:
				s.WaitFor(atResult, "Nobody wins")
				watcher.WaitFor("Nobody wins")
			case end.Ranks[name] == 1:
				s.WaitFor(atResult, "Congratulations")
				watcher.WaitFor(name + " wins")
			default:
				s.WaitFor(atResult, "You lost")
			}
		}
		if round == 1 {
			ada.Type("p")
			bo.Type("p")
		}
	}
	if n := len(owner.history()); n != 2 {
		t.Errorf("the history has %d matches, want 2", n)
	}
}

func TestConnect4OnScreens(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").screen("create connect4 den", "join den")
	bo := member(t, server, "bo").screen("join den", "Waiting for ada")
	ada.WaitFor("bo asks to join")
	press(ada, "y", "Ready")
	press(ada, "s", inConnect4)
	bo.WaitFor(inConnect4)
	press(bo, "1", "not your turn")
	watcher := guest(t, server, "cy").screen("watch den", "watching", "ada to move")

	// Whoever moves first stacks one column, and wins.
	game := func(first, second *arcadetest.Screen) {
		for range 3 {
			first.WaitFor(yourTurn)
			first.Type("4")
			first.WaitGone(yourTurn)
			second.WaitFor(yourTurn)
			second.Type("1")
			second.WaitGone(yourTurn)
		}
		first.WaitFor(yourTurn)
		press(first, "4", "Congratulations", "Rating", atResult)
		second.WaitFor("You lost", "Rating", atResult)
	}
	game(ada, bo)
	watcher.WaitFor("ada wins")

	ada.Type("p")
	bo.WaitFor("ada wants a rematch")
	bo.Type("p")
	watcher.WaitFor("bo to move")
	game(bo, ada)
	watcher.WaitFor("bo wins")

	press(ada, "q", inLobby)
	slash(ada, "top connect4", "ada", "bo", "provisional")
}

func TestGuessOnScreens(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	players := []*arcadetest.Screen{member(t, server, "ada").lobby(), guest(t, server, "bo").lobby()}
	for _, s := range players {
		s.Type("/guess players=2", enter)
	}
	cy := guest(t, server, "cy")
	for round := 1; round <= 2; round++ {
		for _, s := range players {
			s.WaitFor(inGuess, "ada", "bo")
		}
		people := arcadetest.Decode[command.People](t, []byte(cy.run("who --json")))
		watcher := cy.screen("watch "+people[0].Room, "watching")

		press(players[0], "x", "digit")
		secret := solve(players[0])
		players[1].WaitFor("solved", inGuess)
		watcher.WaitFor("solved", "stay hidden")
		players[1].Type("e")

		answer := fmt.Sprint("The number was ", secret)
		players[0].WaitFor("Congratulations", atResult)
		players[1].WaitFor(answer, "exited", atResult)
		watcher.WaitFor(answer, "ada wins")
		watcher.Type(arcadetest.CtrlC)
		watcher.WaitExit()
		if round == 1 {
			players[0].Type("p")
			players[1].Type("p")
		}
	}
}

// solve finds Guess's number by halves, which four guesses are enough for.
func solve(s *arcadetest.Screen) int {
	for low, high := 0, 9; ; {
		n := (low + high) / 2
		answer := regexp.MustCompile(fmt.Sprintf("Congratulations|guess %d is (bigger|smaller)", n))
		var clue []string
		s.Type(strconv.Itoa(n))
		s.WaitUntil("the guess was answered", func(screen string) bool {
			clue = answer.FindStringSubmatch(screen)
			return clue != nil
		})
		switch clue[1] {
		case "bigger":
			high = n - 1
		case "smaller":
			low = n + 1
		default:
			return n
		}
	}
}

func TestAFriendUsesANewVerb(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").screen("adventure", "ADVENTURE")
	bo := guest(t, server, "bo").screen("adventure", "ADVENTURE")
	do := func(s *arcadetest.Screen, line string, texts ...string) {
		s.Paste(line)
		press(s, enter, texts...)
	}
	do(ada, "dig north The Belfry", "You dig")
	do(ada, "north")
	do(ada, "make brass gong")
	do(ada, `on thwack gong: say "Pigeons scatter."`)
	do(ada, "rules gong", "rules gong")

	do(bo, "north", "Belfry", "brass gong")
	do(bo, "make drum", "key")
	press(ada, "say half a li", "say half a li")
	do(bo, "THWACK the gong", "Pigeons scatter.")
	ada.WaitUntil("she heard the gong, with her line intact", func(s string) bool {
		return regexp.MustCompile(`[^"]Pigeons scatter`).MatchString(s) && strings.Contains(s, "say half a li")
	})
	press(ada, "ne"+enter)
	bo.WaitFor("half a line")
}

func TestKeysFromSSHToPlaying(t *testing.T) {
	t.Parallel()
	t.Run("three from the lobby", func(t *testing.T) {
		t.Parallel()
		ada := member(t, arcadetest.Start(t), "ada").screen("", "Your name", "ada")
		press(ada, enter, inLobby)
		press(ada, enter, "The computer")
		press(ada, enter, inSnake, "[bot]")
	})
	t.Run("none with a command", func(t *testing.T) {
		t.Parallel()
		server := arcadetest.Start(t)
		bo, cy := member(t, server, "bo").screen("connect4"), guest(t, server, "cy").screen("guess")
		guest(t, server, "ada").screen("snake", inSnake, "[bot]")
		bo.WaitFor(inConnect4, "[bot]")
		cy.WaitFor(inGuess)
	})
}

func TestPastedInvitation(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t, "--public-host", "127.0.0.1")
	ada := member(t, server, "ada").screen("create guess den players=2 private=yes")
	var words []string
	invitation := regexp.MustCompile(`ssh -t -p (\d+) (\S+) (join den\S+) *\n`)
	ada.WaitUntil("it showed an invitation", func(s string) bool { words = invitation.FindStringSubmatch(s); return words != nil })

	stranger := guest(t, server, "cy")
	if rooms := stranger.run("rooms"); strings.Contains(rooms, "den") {
		t.Errorf("the private room is listed:\n%s", rooms)
	}
	mustRefuse(t, stranger.api(), "join den", "no room")

	bo := arcadetest.OpenSSH.Screen(t, arcadetest.Login{Addr: net.JoinHostPort(words[2], words[1]), User: "bo", Command: words[3]})
	bo.WaitFor(inGuess, "ada")
	ada.WaitFor(inGuess, "bo")
}
