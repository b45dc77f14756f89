package main

import (
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

const end, pageDown = "\x1b[F", "\x1b[6~"

// sideTrips lead from the lobby to the pages and dialogs that the manual does not show.
var sideTrips = []struct {
	name, shows string
	keys        []string
}{
	{"lobby-today", "enter open", []string{up}},
	{"lobby-more", "Trophies", []string{"m"}},
	{"lobby-room", "Watch", []string{"j", enter}},
	{"lobby-person", "Ignore", []string{"n", down, enter}},
	{"lobby-chat", "CHAT", []string{"s"}},
	{"chat-prompt", "Say to all", []string{"t", "hello"}},
	{"command-prompt", "create GAME", []string{"/", "cre"}},
	{"command-refused", "did you mean", []string{"/", "snaek", enter}},
	{"who", "in the lobby", []string{"/", "who", enter}},
	{"rooms", "Free rooms", []string{"/", "rooms", enter}},
	{"link", "other device", []string{"/", "link", enter}},
	{"help", "HELP", []string{"?"}},
	{"sign-out", "Sign out?", []string{"q"}},
	{"snake-page", "The computer", []string{"g"}},
	{"snake-rules", "Steer with", []string{"g", "r"}},
	{"snake-create", "Room name", []string{"g", "f"}},
	{"snake-leaderboard", "LEADERBOARD", []string{"l"}},
	{"history", "replay", []string{"h"}},
	{"snake-replay", "replay #", []string{"h", end, enter, pageDown, pageDown, pageDown}},
	{"guess-page", "The computer", []string{right, right, "g"}},
	{"adventure-page", "Rules", []string{right, right, right, "g"}},
	{"inbox", "Find a player", []string{"/", "friend bo", enter, "i"}},
	{"inbox-item", "Reply", []string{"i", enter}},
	{"player", "You against bo", []string{"/", "profile bo", enter}},
	{"profile", "Change name", []string{"p"}},
	{"profile-name", "Your name", []string{"p", enter}},
	{"profile-delete", "Delete your account?", []string{"p", end, enter}},
}

// sidePages takes each side trip in a new window of ada's.
func (t *tour) sidePages() {
	t.bo.Must("create connect4 porch")
	t.cy.Must("say good game")
	t.cy.Must("tell ada same time tomorrow?")
	for _, trip := range sideTrips {
		ada := t.open(t.dial("ada"), "")
		ada.WaitFor(inLobby)
		ada.press(trip.keys...)
		ada.inspect(trip.name, trip.shows)
		ada.Type(arcadetest.CtrlC)
		ada.WaitExit()
	}
}

// soloGames plays alone, as a guest.
func (t *tour) soloGames() {
	guest := t.open(arcadetest.Dial(t, t.server.Addr, "hal", nil), "")
	guest.inspect("guest-welcome", "Your name")
	guest.press(enter)
	guest.inspect("guest-lobby", inLobby)
	guest.press("p")
	guest.inspect("guest-profile", "Change name")
	guest.press(esc, "h")
	guest.inspect("guest-history")
	guest.press(esc)

	guest.command("snake players=1")
	guest.inspect("snake-first", "Press an arrow key to start")
	guest.press(right)
	guest.WaitFor("Play again")
	time.Sleep(keyGuard)
	guest.inspect("snake-practice")
	guest.command("guess players=1")
	guest.inspect("guess-solo", "Guess my number")
	guest.press("x")
	guest.inspect("guess-refused")
	guest.press("e")
	guest.WaitFor("Play again")
	time.Sleep(keyGuard)
	guest.inspect("guess-solo-result")
	guest.command("connect4 size=9x7")
	guest.inspect("connect4-quick", "Start now")
	guest.press("s")
	guest.inspect("connect4-9x7", "Your turn")
	guest.Type(arcadetest.CtrlC)
}

// otherTerminals shows the lobby and a match where less can be shown.
func (t *tour) otherTerminals() {
	for name, term := range map[string]arcadetest.Terminal{
		"16-colours": {Term: "xterm"},
		"vt100":      {Term: "vt100"},
		"small":      {Width: 40, Height: 16},
	} {
		s := terminal{arcadetest.Dial(t, t.server.Addr, "ivy", nil).ScreenOn(term, ""), t}
		s.WaitFor("Your name")
		s.press(enter)
		s.inspect(name + "-lobby")
		s.command("snake mode=endless")
		time.Sleep(time.Second)
		s.inspect(name + "-snake")
		s.Type(arcadetest.CtrlC)
		s.WaitExit()
	}
}

// restart stops the server in the middle of a match, and comes back to it.
func (t *tour) restart() {
	t.bo.Must("challenge ada connect4")
	t.ada.command("accept bo")
	t.bo.Must("do 4")
	t.ada.WaitFor("Your turn")
	t.server.Restart()
	t.ada.WaitExit()
	if t.window == t.playWindow() { // A window whose session has ended cannot be resized.
		t.ada.inspect("restart-farewell")
	}
	t.open(t.dial("ada"), "").inspect("restart-resumed", "restarted")
}
