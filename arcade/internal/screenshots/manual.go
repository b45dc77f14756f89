package main

import (
	"strconv"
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
	ada.shoot("welcome", "Your name")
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

	ada.press(right, "c")
	ada.WaitFor("Room name")
	ada.press("\x15", "den") // Ctrl+U clears the suggested name.
	ada.shoot("connect4-create", "den")
	ada.press(enter)
	ada.inspect("connect4-room", "Waiting for players")

	fay.press(right, "g")
	fay.shoot("connect4-page", "Free rooms", "den")
	fay.press(tab, enter)
	fay.inspect("connect4-join", "Watch")
	fay.press(enter)
	fay.inspect("connect4-asking", "Waiting for ada")
	ada.shoot("connect4-accept", "fay asks")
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
			gus.shoot("watching", "I see your plan")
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
	ada.shoot("connect4-win")
	ada.hold(12 * beat)
	fay.inspect("connect4-loss", "You lost")
	gus.inspect("connect4-watched", "ada wins")

	fay.press("v")
	fay.inspect("connect4-replay", "replay #")
	fay.WaitFor("key move")
	fay.press("n")
	fay.shoot("connect4-note", "paused")
	fay.Type(arcadetest.CtrlC)
	gus.Type(arcadetest.CtrlC)
	ada.leave()
}

// guessed is a player's view of Guess.
type guessed struct {
	Low, High int
	Guesses   []struct{ Clue string }
}

func (t *tour) guess() {
	ada := t.ada
	// A round that is solved with a first guess shows too little.
	for clued := false; !clued; {
		t.bo.Must("guess")
		ada.command("guess")
		ada.shoot("guess-queue", "in the queue")
		t.cy.Must("guess")
		ada.inspect("guess-start", "Guess my number")
		t.bo.Must("do 1")
		ada.press("7")
		ada.WaitGone("Guess my number")
		if clued = !strings.Contains(ada.String(), "solved"); clued {
			ada.shoot("guess-round", "than the number")
		}

		secret := t.solve(t.cy)
		t.solve(t.bo)
		if secret != 7 {
			ada.press(strconv.Itoa(secret))
		}
		ada.WaitFor("Play again")
		time.Sleep(keyGuard)
		ada.shoot("guess-result")
		ada.leave()
		t.bo.Must("leave")
		t.cy.Must("leave")
	}
}

// solve halves the range until a player has found the number or run out of
// guesses, and returns their last guess.
func (t *tour) solve(player *arcadetest.API) (last int) {
	for made := 0; ; {
		var v guessed
		player.WaitRoom(func(r arcadetest.Room) bool {
			v = arcadetest.Decode[guessed](t, r.View)
			return r.Phase != "waiting" && len(v.Guesses) >= made
		})
		made = len(v.Guesses)
		if made == 4 || made > 0 && v.Guesses[made-1].Clue == "correct" {
			return last
		}
		last, made = (v.Low+v.High)/2, made+1
		player.Must("do " + strconv.Itoa(last))
	}
}

func (t *tour) adventure() {
	ada := t.ada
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

// challenge has cy challenge ada, and then lose his link.
func (t *tour) challenge() {
	ada := t.ada
	t.cy.Must("challenge ada connect4")
	ada.inspect("challenge-banner", "challenges you")
	ada.press("!")
	ada.shoot("challenge", "Decline")
	ada.press("y")
	ada.WaitGone("Decline")
	t.cy.Must("do 4")
	ada.WaitFor("Your turn")
	t.cy.Drop()
	ada.shoot("dropped", "cy is away")

	t.cy = t.dial("cy").API()
	t.cy.Must("do resign")
	ada.WaitFor("YOU WIN")
	time.Sleep(keyGuard)
	ada.leave()
	t.cy.Must("leave")
}

func (t *tour) records() {
	ada := t.ada
	ada.command("top connect4")
	ada.shoot("leaderboard", "fay")
	ada.press(esc, "h")
	ada.shoot("history", "replay")
	ada.press(esc, "p")
	ada.shoot("profile", "Change name")
	ada.press(esc)
}
