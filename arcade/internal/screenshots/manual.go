package main

import (
	"strings"
	"time"

	"ssharcade/arcade/internal/arcadetest"
)

// arrive brings ada to a lobby in which others are already playing.
func (t *tour) arrive() {
	t.extra("eve", "say evening, all", "create connect4 attic clock=0", "bot hard", "start", "do 4")
	t.di = t.extra("di", "say found the lighthouse!", "adventure")
	t.cy = t.extra("cy", "say Connect 4 later?")
	t.bo = t.extra("bo", "say Snake, anyone?", "play snake players=6", "wait")

	t.ada = t.open(t.dial("ada"), "")
	ada := t.ada
	ada.inspect("welcome", "Your name")
	ada.hold(12 * beat)
	ada.press(enter)
	ada.shoot("lobby", inLobby, "Snake, anyone?")
	ada.hold(10 * beat)
	for _, key := range []string{right, left} {
		ada.press(key)
		ada.hold(5 * beat)
	}
}

func (t *tour) connect4() {
	ada, fay := t.ada, t.open(t.dial("fay"), "")
	fay.WaitFor("Your name")
	fay.press(enter)

	ada.press(right, "g", "f")
	ada.WaitFor("Room name")
	ada.press(down, "\x15", "den") // Ctrl+U clears the suggested name.
	ada.inspect("connect4-create", "den")
	ada.press(enter)
	ada.inspect("connect4-room", "Waiting for players")

	fay.press(right, "g")
	fay.inspect("connect4-page", "1 free", "den")
	fay.press(tab, enter)
	fay.inspect("connect4-join", "Watch")
	fay.press(enter)
	fay.inspect("connect4-asking", "Waiting for ada")
	ada.inspect("connect4-accept", "fay asks")
	ada.press("y")
	ada.inspect("connect4-ready", "Ready when you are")
	ada.press("s")

	// Ada wins along a slant. The film joins the game at its seventh move.
	const moves, filmed = "4435566767737", 6
	gus := t.open(t.dial("gus"), "watch den")
	for i, column := range moves {
		mover := []terminal{ada, fay}[i%2]
		mover.WaitFor("Your turn")
		if i == filmed+4 {
			fay.press("t", "I see your plan", enter)
			ada.shoot("connect4-play", "I see your plan")
			gus.inspect("watching", "I see your plan")
			ada.press("r")
			ada.inspect("connect4-resign", "play on")
			ada.press("n")
		}
		mover.Type(string(column))
		if i < filmed {
			time.Sleep(beat)
		} else {
			ada.roll(4 * beat)
		}
		mover.WaitGone("Your turn")
	}
	ada.WaitFor("YOU WIN")
	time.Sleep(keyGuard)
	ada.inspect("connect4-win")
	ada.hold(12 * beat)
	fay.inspect("connect4-loss", "You lost")
	gus.inspect("connect4-watched", "ada wins")

	fay.press("v")
	fay.inspect("connect4-replay", "replay #")
	fay.WaitFor("key move")
	fay.press("n")
	fay.inspect("connect4-note", "paused")
	fay.Type(arcadetest.CtrlC)
	gus.Type(arcadetest.CtrlC)
	ada.leave()
}

func (t *tour) adventure() {
	ada := t.ada
	t.di.Must("adventure") // Back from Sketch.
	ada.command("adventure")
	ada.inspect("adventure-start", "Harbour Steps")
	ada.press("east", enter, "north", enter)
	t.di.Must("do east")
	t.di.Must("do north")
	ada.WaitFor("di arrives from the south")
	ada.hold(12 * beat)
	ada.dictate("talk to pell")
	t.di.Must("do say We need that stamp.")
	ada.shoot("adventure", "claim form", "We need that stamp")
	ada.hold(28 * beat)
	for _, line := range []string{"map", "help", "help build", "help area", "areas"} {
		ada.press(line, enter)
		ada.inspect("adventure-" + strings.ReplaceAll(line, " ", "-"))
	}
	ada.press("home. w. open jar. take pin, then open chest", enter)
	ada.inspect("adventure-chest", "pamphlet")
	ada.press(esc)
	ada.inspect("adventure-leave", "Stay")
	ada.press("y")
	ada.WaitFor(inLobby)
}
