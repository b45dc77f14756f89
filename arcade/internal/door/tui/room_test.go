package tui

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/update"
)

func TestCreateAskAndAccept(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo := h.lobby("ada"), h.lobby("bo")
	ada.press(right+"c", "Connect 4 with a friend", "adas-room")
	ada.press(down+clearField+"a=b"+enter, "a room name cannot contain '='")
	ada.press(clearField+"den"+down+down+right+down+right+enter, "8x7", "ada yellow", "example.org join den")

	ask := func() {
		bo.WaitFor(inLobby)
		bo.press("j", "Connect 4 8x7 in den", "enter join or watch")
		bo.press(enter, "Connect 4 with ada (8x7)")
		bo.press(down+right+right, "‹ green ›") // Yellow is skipped.
		bo.press(enter, "Waiting for ada to accept you")
		ada.WaitFor("bo asks to join")
	}
	ask()
	bo.press("q", inLobby)
	ada.WaitGone("bo asks")
	ask()
	ada.Type("n")
	bo.WaitFor("ada rejected your request")
	ask()
	ada.Type(enter)
	bo.WaitFor("Waiting for ada to start", "bo green")
	bo.press(down+right, "bo blue")
	ada.WaitFor("bo blue", "Ready when you are")
}

func TestBotsInTheWaitingRoom(t *testing.T) {
	t.Parallel()
	ada := newHall(t).visit("ada", "create snake den private=yes")
	ada.WaitFor("private", "join den-")
	ada.press(enter, "Snake needs 2 players to start")
	ada.press(down+right+enter, "Remove hard[bot]", "2 of 4 seated")
	ada.press(down+enter, "1 of 4 seated")
}

func TestQueue(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("bo", "guess")
	h.visit("ada", "guess").WaitFor("you are number 2 in the queue", "Starting in")
}

func TestChallenge(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo := h.lobby("ada"), h.lobby("bo")
	ada.WaitFor("Online 2")
	ada.press(tab+right+enter+down+enter, "bo is in the lobby")
	ada.press(down+enter, "Challenge bo to Connect 4")
	ada.press(enter, "Waiting for bo to answer your challenge")

	bo.WaitFor("ada challenges you to Connect 4")
	bo.press("h", "HISTORY", "! to answer") // The key went where it was meant to.
	bo.press("!", "Decline")
	bo.Type("n")
	ada.WaitFor("bo declined your challenge")

	ada.command("challenge bo connect4")
	bo.press(esc, "ada challenges you to Connect 4", inLobby)
	bo.press(up+enter, "Accept")
	bo.press(enter, "resign")

	h.script("cy", "challenge bo snake")
	h.script("root", "announce after the challenge")
	bo.WaitFor("after the challenge")
	bo.press("!thi", " Say  hi")
	if strings.Contains(bo.String(), "challenges you") {
		t.Errorf("a challenge shows during a match:\n%s", bo)
	}
}

func TestMatchResultAndRecords(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo := h.duel()
	cy := h.lobby("cy")
	cy.WaitFor("Watch Connect 4 in den")
	cy.press("w", "you are watching")
	ada.WaitFor("1 watcher")

	win(ada, bo)
	ada.WaitFor("Congratulations!", "Rating 1500 → 1662 provisional", "1. ada +162", "2. bo -162", "four in a row", "p play again")
	cy.WaitFor("ada wins.", "1. ada +162")
	bo.run("again")
	ada.WaitFor("bo wants a rematch")
	ada.press(enter, "resign")
	bo.run("do 1")
	ada.WaitFor("Your turn")
	ada.press("1", "bo to move")
	ada.press("r", "y resign")
	ada.press("y", "You lost. Better luck", "v view replay")
	ada.press("v", "replay #2")
	ada.press(esc, "p play again")
	ada.press("q", inLobby)

	ada.press(right+"l", "Connect 4: ratings", "provisional", "2 played")
	ada.press(left, "Nobody is listed yet")
	ada.press(esc, inLobby)
	ada.press("h", "won  +162", "lost")
	ada.press(down+enter, "replay #1")
	ada.press("\x1b[F", "7/7", "the end")
	ada.press(left+left, "5/7", "paused")
	ada.press(up+up+up+" ", "8x", "7/7")
}

func TestReplayJumpsToTheNote(t *testing.T) {
	t.Parallel()
	h := newHallOf(t, reviewedCabinets())
	ada, bo := h.duel()
	win(ada, bo)
	ada.WaitFor("v view replay")
	ada.press("v", "n key move")
	ada.press("n", "6/7", "This lost it.", "oops")
}

func TestEscAsksBeforeForfeiting(t *testing.T) {
	t.Parallel()
	ada, bo := newHall(t).duel()
	ada.press(esc, "Leave and forfeit")
	ada.press(enter, "resign")
	ada.press("?", "Invite a friend", "example.org join den", "Take turns")
	ada.press(esc, "resign")
	if phase := bo.Session.Now().Room.Phase; phase != update.Playing {
		t.Fatalf("the match is %s", phase)
	}
	ada.press(esc, "Leave and forfeit")
	ada.press("y", inLobby, "bo beat ada, who left")
}

func TestTypingIsNotPlaying(t *testing.T) {
	t.Parallel()
	ada, bo := newHall(t).duel()
	ada.Paste("4")
	ada.WaitFor("To paste")
	ada.press("t4 r"+left+right+enter, "ada: 4 r", "Your turn")
	if _, err := bo.Run("do 1"); err == nil {
		t.Error("typing made a move")
	}
	ada.Type("4")
	ada.WaitGone("Your turn")
	ada.press("4", "not your turn")
	bo.run("say one", "say two")
	ada.press("\x1b[5~", "CHAT", "bo: one", "bo: two")
}

func TestWindowTooSmall(t *testing.T) {
	t.Parallel()
	ada, bo := newHall(t).duel()
	ada.Resize(30, 10)
	ada.WaitFor("Enlarge the window to 38x16", "1  2  3  4  5  6  7")
	bo.run("say one", "say two")
	ada.Resize(100, 34)
	ada.WaitFor("Your turn", "bo: one", "bo: two")
}

func TestHeldSeat(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo := h.duel()
	bo.Session.Close()
	ada.WaitFor("bo is away: seat held 5") // It has counted down from 60.
	h.visit("bo", "snake").WaitFor("CONNECT 4", "in the middle of a match")
	ada.WaitGone("is away")
}

func TestBell(t *testing.T) {
	t.Parallel()
	ada, bo := newHall(t).duel()
	turn := func() int {
		ada.Type("4")
		ada.WaitGone("Your turn")
		bo.run("do 4")
		ada.WaitFor("Your turn")
		ada.command("invite", "join den") // A later frame than the bell's.
		return strings.Count(ada.Raw(), "\a")
	}
	if rings := turn(); rings != 0 {
		t.Errorf("it rang %d times unasked", rings)
	}
	ada.command("set bell=on", "bell=on")
	if rings := turn(); rings != 1 {
		t.Errorf("it rang %d times for one turn", rings)
	}
}

func TestPromptTakesLetters(t *testing.T) {
	t.Parallel()
	ada := newHall(t).visit("ada", "adventure")
	ada.WaitFor("ADVENTURE", "esc leave")
	ada.press("take that quoit", "take that quoit")
	ada.press(enter, `you see no "quoit" here`)
	ada.press(esc, "Leave adventure?")
	ada.press("y", inLobby)
}
