package tui

import (
	"regexp"
	"strings"
	"testing"
)

// foolsMate has ada lose at chess to bo, in match 1.
func foolsMate(h *hall) (ada, bo script) {
	ada, bo = h.script("ada", "name ada"), h.script("bo", "name bo")
	ada.run("challenge bo chess side=white clock=1+0")
	bo.run("accept ada")
	for i, move := range strings.Fields("f3 e5 g4 Qh4#") {
		[]script{ada, bo}[i%2].run("do " + move)
	}
	ada.run("leave")
	bo.run("leave")
	return ada, bo
}

// squareAt returns where the middle of a square is, with White at the bottom of a board at 80x24.
func (w window) squareAt(square string) (x, y int) {
	x, y = w.Find("a    b    c")
	return x + 5*int(square[0]-'a'), y - 2*int(square[1]-'0')
}

func TestOwnMovesInAReplayAreAnswered(t *testing.T) {
	h := newHall(t)
	foolsMate(h)
	ada := h.visit("ada", "replay 1")
	ada.WaitFor("replay #1")
	ada.press("\x1b[H", "0/4")
	ada.press("m", "trying moves in #1", "Your turn.")
	ada.press("e5"+enter, "e5", "pawn")
	ada.press("d4"+enter, "1. d4", "Engine's answer: ", "Your turn.")
	ada.press("<", "Make a move")
	ada.WaitGone("1. d4")
	ada.ClickAt(ada.squareAt("g1"))
	ada.ClickAt(ada.squareAt("f3"))
	ada.WaitFor("1. Nf3", "Engine's answer: ")
	ada.press(">", "Best: ", "2. ")
	ada.press(esc, "replay #1", "0/4")
	ada.press("z", "h    g    f")
}

func TestMistakesAreRetried(t *testing.T) {
	h := newHall(t)
	foolsMate(h)
	bo := h.visit("bo", "replay 1")
	bo.WaitFor("r retry")
	bo.press("r", "no mistake of yours")

	ada := h.visit("ada", "replay 1")
	ada.WaitFor("r retry")
	ada.press("r", "mistake 1 of", "Find a better move")
	ada.press("g4"+enter, "That was the mistake.", "Engine's answer: Qh4#.")
	ada.press("<", "Find a better move")
	ada.press("h3"+enter, "Not the best.", "Engine's answer: ")
	ada.press("<", "Find a better move")
	ada.press(">", " was the move. Engine's answer: ")
	better := regexp.MustCompile(`(\S+) was the move`).FindStringSubmatch(ada.String())[1]
	ada.press("<", "Find a better move")
	ada.press(map[bool]string{true: "e4", false: "Nc3"}[better == "Nc3"]+enter, "Yes, that is as good as "+better+".")
	ada.press("<", "Find a better move")
	ada.press(better+enter, "Yes, "+better+" was the move.")
	ada.Type(enter)
	ada.WaitUntil("what follows", func(s string) bool {
		return strings.Contains(s, "mistake 2 of") || strings.Contains(s, "That was the last mistake.")
	})
}

func TestAReplayIsStudiedOnAPhone(t *testing.T) {
	h := newHall(t)
	_, bo := foolsMate(h)
	bo.run("challenge ada connect4 days=3") // Its banner must not hide the captions for a week.
	ada := h.visit("ada", "replay 1")
	ada.WaitFor("r retry")
	ada.press("\x1b[F", "bo: no mistakes")
	ada.WaitGone("So far")
	ada.Resize(40, 30)
	ada.press("\x1b[H", "0/4", "bo: no", "mistakes.", "n next")
	ada.ClickAt(ada.Find("n next"))
	ada.WaitFor("was better")
	ada.ClickAt(ada.Find("enter more"))
	ada.WaitFor("Retry your mistakes")
	ada.press("r", "Find a better move")
	ada.press("g4"+enter, "That was the mistake.", "Engine's answer: Qh4#.", "The game ends here.")
}

func TestTheEngineHelpsInNoRunningMatch(t *testing.T) {
	h := newHall(t)
	ada, bo := foolsMate(h)
	ada.run("challenge bo chess side=white days=3")
	bo.run("accept ada")
	matches, err := ada.Session.Matches("")
	if err != nil || len(matches) != 1 {
		t.Fatalf("matches: %v, %v", matches, err)
	}
	ada.run("move " + matches[0].Room + " f3")
	bo.run("move " + matches[0].Room + " e5")

	w := h.visit("ada", "replay 1")
	w.WaitFor("replay #1")
	w.press("\x1b[H"+right+right, "2/4")
	w.press("m>", "could help in your match")
	w.press("e4"+enter, "2. e4", "could help in your match")
	w.press(esc, "replay #1")
	w.press(right, "3/4")
	w.press("m>", "Best: Qh4#")
}

func TestTheEngineIsOffDuringALiveMatch(t *testing.T) {
	ada, bo := newHall(t).duel()
	win(ada, bo)
	ada.WaitFor("YOU WIN")
	bo.run("again")
	ada.command("again", "resign")
	ada.command("replay 1", "replay #1")
	ada.press("m>", "off until your match of Connect 4 is over")
}

func TestTodaysChallengeIsNotStudied(t *testing.T) {
	ada := newHall(t).visit("ada", "daily connect4")
	ada.WaitFor("Daily · ")
	ada.press("ry", "Today's try")
	ada.command("replay 1", "replay #1")
	ada.press("m", "can be studied from tomorrow")
}

func TestNewsLeavesAReplaysCaptionInSight(t *testing.T) {
	inTime(t, func(t *testing.T, h *hall) {
		_, bo := foolsMate(h)
		h.script("cy", "name cy", "quit")
		bo.run("tell cy hello")
		const news, caption = "You have news", "Qh4#"
		a := h.app("cy", "replay 1")
		settled(a)
		for _, size := range [][2]int{{40, 16}, {80, 24}, {160, 50}} {
			expect(t, a, size[0], size[1], news, caption)
		}
		later(linger, a)
		expectNot(t, a, 80, 24, news)
		expect(t, a, 80, 24, "esc back")
	})
}
