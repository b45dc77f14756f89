package e2e

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestDigitsOfOtherKeyboards(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").screen("create connect4 den size=８x٧ clock=०")
	bo := duel(ada, guest(t, server, "bo"))
	for i, key := range []string{"é", "&", "４", "٥"} {
		ada.WaitFor(yourTurn)
		ada.Type(key)
		waitMoves(t, bo, 2*i+1)
		ada.WaitGone(yourTurn)
		bo.Must("do " + []string{"７", "۸"}[i%2])
	}
	wantMoves(t, bo, 2, 7, 1, 8, 4, 7, 5, 8)
}

func TestLettersAreControlsOutsideText(t *testing.T) {
	t.Parallel()
	ada := guest(t, arcadetest.Start(t), "ada").screen("", "Your name")
	press(ada, "нина", "нина")
	press(ada, enter, inLobby)
	press(ada, "е", "send") // On the key of t.
	press(ada, "йцу é ４"+enter, "нина (guest): йцу é ４")
	press(ada, "з", "Change name") // On the key of p.
}

func TestNoStrayKeyCostsADraft(t *testing.T) {
	t.Parallel()
	ada := guest(t, arcadetest.Start(t), "ada").lobby()
	press(ada, "t", "send")
	press(ada, "a game"+arcadetest.Esc+arcadetest.Left+"quick ", "a quick game", "send")
	press(ada, arcadetest.Esc, inLobby)
	press(ada, "t", "a quick game", "send")
	press(ada, enter, "ada (guest): a quick game")
}

func TestMarksAndJoinersReachOtherScreens(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").lobby()
	words := []string{"किताब", "पानी", "می\u200cخواهم", "👩\u200d🚀", "🇯🇵"}
	guest(t, server, "bo").api("say " + strings.Join(words, " ") + " done")
	ada.WaitFor("done")
	for _, word := range words {
		if !strings.Contains(ada.Raw(), word) {
			t.Errorf("%+q did not reach the screen whole:\n%s", word, ada)
		}
	}
	if strings.Contains(ada.Raw(), "\n") {
		t.Error("a frame has a line feed, whose effect differs between terminals")
	}
}

func TestNameDrawnLikeAnotherIsRefused(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	member(t, server, "ada").run("name ada")
	for _, mark := range []string{"\u093e", "\u20dd"} {
		if got := member(t, server, "bo").dial().Run("name ada" + mark); got.Status != 1 {
			t.Errorf("ada with %+q gave %+v", mark, got)
		}
	}
}

func TestWindowChangeThatSaysNothingNew(t *testing.T) {
	t.Parallel()
	session, err := guest(t, arcadetest.Start(t), "ada").dial().NewSession()
	if err != nil {
		t.Fatal(err)
	}
	output, terminal := io.Pipe()
	session.Stdout = terminal
	keys, err := session.StdinPipe()
	if err := errors.Join(err, session.RequestPty("xterm", 40, 120, nil), session.Start("name ada")); err != nil {
		t.Fatal(err)
	}
	s := arcadetest.NewScreen(t, arcadetest.Terminal{Width: 120, Height: 40}, arcadetest.Link{Keys: keys, Output: output, Drop: func() { terminal.Close() }})
	s.WaitFor(inLobby)
	x, y := s.Find(inLobby)

	// OpenSSH sends the first when it resumes after ~^Z, by when a shell has used the screen.
	for _, size := range [][2]int{{40, 120}, {0, 0}} {
		fmt.Fprint(terminal, "\x1b[H\x1b[J$ fg")
		s.WaitGone(inLobby)
		if err := session.WindowChange(size[0], size[1]); err != nil {
			t.Fatal(err)
		}
		s.WaitFor(inLobby)
		if x2, y2 := s.Find(inLobby); x2 != x || y2 != y {
			t.Errorf("after %v the hints moved from %d,%d to %d,%d", size, x, y, x2, y2)
		}
	}
}
