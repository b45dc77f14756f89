package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"ssharcade/games"
)

func TestClicksReachTheLobbysControls(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("bo")
	ada := h.lobby("ada")

	ada.Click("CONNECT 4")
	ada.WaitFor("The computer")
	ada.Click("esc back")
	ada.Click("More")
	ada.WaitFor("Sign out")
	ada.Click("Leaderboard")
	ada.WaitFor("LEADERBOARD")
	ada.Click("Guess")
	ada.WaitFor("GUESS")
	ada.Click("esc back")

	ada.Click("Online 2")
	ada.WaitFor("challenge and more")
	x, y := ada.Find("Online 2")
	ada.ClickAt(x, y+2)
	ada.WaitFor("Challenge")
	ada.ClickAt(0, 0)
	ada.Click("back")
	ada.WaitGone("Challenge")
	ada.Click("esc back")

	ada.Click("t chat")
	ada.WaitFor("Say to all")
	ada.Click("Bring a friend") // It closes the prompt, and types nothing.
	ada.WaitGone("Say to all")

	ada.Click("esc games")
	ada.Click("CONNECT 4")
	ada.Click("A friend")
	ada.WaitFor("Room name")
	ada.Click("7x6")
	ada.WaitFor("‹ 8x7 ›")
	ada.Click("‹ 8x7")
	ada.WaitFor("‹ 7x6 ›")
	ada.Click("Room name")
	ada.press("den", "den")
	ada.Click("enter invite")
	ada.WaitFor("Waiting for players")

	ada.Click("ssh -t")
	ada.WaitFor("Copied")
	if want := ansi.SetSystemClipboard("ssh -t -p 2222 example.org join den"); strings.Count(ada.Raw(), want) != 1 {
		t.Errorf("the terminal was not sent %q once", want)
	}

	ada.Click("Add a bot")
	ada.WaitGone("free seat")
}

func TestConnect4ByMouse(t *testing.T) {
	t.Parallel()
	ada, bo := newHall(t).duel()
	for range 4 {
		ada.WaitFor("Your turn")
		x, y := ada.Find("6     7")
		ada.ClickAt(x+6, y-5)
		if ada.WaitGone("Your turn"); bo.Session.Now().Room.Result == nil {
			bo.run("do 1")
		}
	}
	ada.WaitFor("YOU WIN", "q lobby")
	x, y := ada.Find("Lobby")
	ada.ClickAt(x+2, y+1) // Just under it.
	ada.WaitFor(inLobby)
}

func TestChessByMouse(t *testing.T) {
	t.Parallel()
	h := newHallOf(t, games.All())
	ada := h.visit("ada", "create chess den side=white")
	ada.WaitFor("Waiting for players")
	bo := h.script("bo", "join den")
	ada.Click("Accept bo")
	ada.WaitFor("Ready when you are")
	ada.Click("Start")
	ada.WaitFor("Your turn")
	a, _ := ada.Find(" a  ")
	b, files := ada.Find(" b  ")
	square := func(name string) (x, y int) {
		return a + 1 + int(name[0]-'a')*(b-a), files - 2*int(name[1]-'0')
	}

	ada.ClickAt(square("e2"))
	ada.ClickAt(square("e4"))
	ada.WaitFor("1. e4")
	fromX, fromY := square("g1")
	toX, toY := square("f3")
	ada.Drag(fromX, fromY, toX, toY)
	ada.WaitFor("Premove")
	bo.run("do e5")
	ada.WaitFor("Nf3")
}

func TestWheelScrolls(t *testing.T) {
	t.Parallel()
	ada := newHall(t).lobby("ada")
	ada.Click("? help")
	ada.WaitFor("arrows, enter")
	ada.Wheel(0, 0, 3)
	ada.WaitGone("arrows, enter")
	ada.Wheel(10, 10, -3)
	ada.WaitFor("arrows, enter")
}

func TestMouseOffIsKept(t *testing.T) {
	t.Parallel()
	const on, off = "\x1b[?1002h\x1b[?1006h", "\x1b[?1002l\x1b[?1006l"
	h := newHall(t)
	ada := h.lobby("ada")
	ada.command("set mouse off", "mouse=off")
	if raw := ada.Raw(); !strings.Contains(raw, on) || strings.LastIndex(raw, off) < strings.LastIndex(raw, on) {
		t.Error("the mouse was not taken and then given back")
	}
	ada.Drop()

	ada = h.visit("ada", "")
	ada.Click(inLobby)
	ada.press("p", "PROFILE")
	if strings.Contains(ada.Raw(), on) {
		t.Error("the next visit asked for the mouse")
	}
}

func TestAPhonesPlayMenuHasTallTargets(t *testing.T) {
	t.Parallel()
	ada := newHall(t).lobby("ada")
	ada.Resize(45, 36)
	ada.WaitFor("▌Bring a friend") // As a narrow lobby has it.
	ada.press(enter, "Start at once, against bots.", "Rules")
	x, y := ada.Find("A friend")
	ada.ClickAt(x, y+1)
	ada.WaitFor("Room name")
}
