package tui

import (
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
)

func TestThreeKeysToPlay(t *testing.T) {
	t.Parallel()
	ada := newHall(t).visit("ada", "")
	ada.WaitFor("Your name  ada", "belong to your SSH key")
	ada.press(enter, inLobby, "Welcome to the tests", "SNAKE", "CONNECT 4", "Rooms 0", "Online 1")
	ada.press(enter, "The computer", "Anyone", "A friend")
	ada.press(enter, "steer", "[bot]")
}

func TestNameIsCheckedInPlace(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("ada")
	guest := h.visitAs("ada", "", "")
	guest.WaitFor("NEW GUEST", "ada2", advice.Guest)
	guest.press(arcadetest.Backspace+enter, "the name ada is taken")
	guest.press(clearField+enter, "a name cannot be empty")
	guest.press("zoe"+enter, inLobby, "zoe (guest)")
}

func TestDirectCommands(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	for line, want := range map[string][]string{
		"who":             {"WHO IS ONLINE", "in the lobby"},
		"rooms":           {"Free rooms", "Full rooms"},
		"top snake":       {"LEADERBOARD", "be the first"},
		"history":         {"HISTORY", "No finished matches yet"},
		"profile":         {"PROFILE", advice.Guest},
		"help":            {"HELP", "go back"},
		"help guess":      {"Rules", "players="},
		"guess players=1": {"GUESS", "esc leave"},
		"join nowhere":    {inLobby, `there is no room called "nowhere"`},
		"replay 99":       {inLobby, "there is no match 99"},
	} {
		h.visitAs("guest", "", line).WaitFor(want...)
	}
}

func TestWaysToLeave(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	for user, leave := range map[string]func(window){
		"interrupt": func(w window) { w.Type(arcadetest.CtrlC) },
		"command":   func(w window) { w.Type("/quit", enter) },
		"menu": func(w window) {
			w.press(esc, "Sign out?")
			w.press(enter, inLobby) // Enter alone stays.
			w.press(tab+left+enter, "Trophies")
			w.press(strings.Repeat(down, 20)+enter, "Sign out?")
			w.Type(down, enter)
		},
	} {
		w := h.lobby(user)
		leave(w)
		if status := w.WaitExit(); status != 0 || !w.Restored() {
			t.Errorf("leaving by %s: status %d, terminal restored %v", user, status, w.Restored())
		}
	}
}

func TestLobbyChat(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	bo := h.script("bo", "say said before")
	ada := h.lobby("ada")
	ada.WaitFor("bo: said before")
	ada.press("thi bo"+enter, "ada: hi bo")
	ada.command("ignore bo", "You will not hear from bo")
	ada.WaitGone("said before")
	bo.run("create snake den")
	ada.press(right, "bo is waiting to play Snake in den", "1 playing", "Join Snake in den", "Rooms 1")
	ada.press(tab+right+right+enter, "CHAT", "ada: hi bo", "» bo is waiting")
	ada.command("history", "HISTORY")
	ada.press("tunseen"+enter, "You said: unseen")
}

func TestPasteNeverActs(t *testing.T) {
	t.Parallel()
	ada := newHall(t).lobby("ada")
	ada.Paste("qy\n/quit\n")
	ada.WaitFor("To paste, first press t")
	ada.press("t", "Say to all")
	ada.Paste("/quit\nleave\n")
	ada.WaitFor("/quit leave", "enter send")
	ada.press(enter, "ada: /quit leave", inLobby)
}

func TestCommandLine(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	h.script("bobby")
	ada := h.lobby("ada")
	ada.WaitFor("Online 2")
	ada.press("/chal", "challenge NAME GAME")
	ada.press(tab+"B"+tab+"conn"+tab, "/challenge bobby connect4")
	ada.press(esc, inLobby)
	ada.command("snak", `did you mean snake?`)
	ada.press("/"+up, "/snak")
}

func TestNoticesReachEveryScreen(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	var windows []window
	for _, line := range []string{"", "help", "create snake den", "guess players=1", "adventure"} {
		w := h.visitAs("guest", "", line)
		w.WaitFor("esc ")
		windows = append(windows, w)
	}
	h.script("root", "announce back in five")
	for _, w := range windows {
		w.WaitFor("Announcement: back in five")
	}
	// A key pressed before it can have been read does not dismiss it.
	windows[0].press("x", "Your name  x", "back in five")
}

func TestAdminsAnswers(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	bo := h.lobby("bo")
	root := h.lobby("root")
	root.command("mute bo 1h shouting")
	bo.WaitFor("An admin muted", "shouting")
	root.command("bans", "BANS", "shouting")
	root.command("kick bo")
	if status := bo.WaitExit(); status != 1 || !bo.Restored() {
		t.Errorf("after a kick: status %d, terminal restored %v", status, bo.Restored())
	}
}

func TestProfile(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada := h.lobby("ada")
	ada.press("p", "PROFILE", keyOf("ada"))
	ada.press(enter, "Your name  ada")
	ada.press(right+"m"+enter, "─ adam ─")
	ada.command("set bell=on", "Bell         ‹ on ›")
	ada.press(down+down+right, "ASCII only   < on >", "- adam -")
	settings := len(command.Choices.Options)
	ada.press(strings.Repeat(down, settings)+enter, "run this on your other device", "/link ")
	_, code, _ := strings.Cut(ada.String(), "example.org link ")
	code, _, _ = strings.Cut(code, "\n")

	phone := h.lobby("phone")
	phone.press("p", "PROFILE")
	phone.press(strings.Repeat(down, settings+3)+enter, "Get it from the profile")
	phone.press(enter, "type the code first")
	phone.Type(esc)
	phone.WaitGone("type the code first")

	laptop := h.visit("laptop", "link "+code)
	laptop.WaitFor("you are adam here too")
	laptop.press("p", "Key 2")
	laptop.press(strings.Repeat(down, settings+1)+enter, "Unlink this key?", keyOf("ada"))
	laptop.press("y", "is unlinked")
	ada.WaitExit()

	laptop.press("\x1b[F"+enter, "Delete your account?")
	laptop.press(enter, "nothing is deleted")
	laptop.Type("adam", enter)
	laptop.WaitExit()
	h.script("adam") // The name is free again.
}

func TestTypingReplacesASuggestion(t *testing.T) {
	t.Parallel()
	cy := newHall(t).visit("cy", "")
	cy.WaitFor("Your name  cy")
	cy.press("Cyrus"+enter, "Hello, Cyrus")
	cy.press("c", "Cyruss-room")
	cy.Type(down)
	cy.Paste("den")
	cy.press(enter, "example.org join den")
}
