package e2e

import (
	"strings"
	"testing"
	"unicode"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/people"
)

// A listener is at the plain door, on a terminal too large to wrap or scroll.
type listener struct {
	*arcadetest.Screen
	t *testing.T
}

func (p player) listen(line string, texts ...string) listener {
	l := listener{p.dial().ScreenOn(arcadetest.Terminal{Width: 260, Height: 150}, line), p.t}
	l.WaitFor(texts...)
	p.t.Cleanup(func() { wantPlain(p.t, strings.ReplaceAll(l.Raw(), "\b \b", "")) })
	return l
}

// enter types a line, and waits for texts to follow it.
func (l listener) enter(line string, texts ...string) {
	l.t.Helper()
	l.Type(line, enter)
	l.WaitUntil(line+" was answered with "+strings.Join(texts, " and "), func(screen string) bool {
		at := strings.LastIndex(screen, "\n"+line+"\n")
		for _, text := range texts {
			if at < 0 || !strings.Contains(screen[at:], text) {
				return false
			}
		}
		return at >= 0
	})
}

func (l listener) wantTimes(n int, text string) {
	l.t.Helper()
	if got := strings.Count(l.Raw(), text); got != n {
		l.t.Errorf("%q was said %d times, want %d:\n%s", text, got, n, l.Raw())
	}
}

// wantPlain finds nothing but lines of words.
func wantPlain(t *testing.T, raw string) {
	t.Helper()
	for line := range strings.Lines(raw) {
		line = strings.TrimRight(line, "\r\n")
		if strings.Contains(line, "  ") || strings.ContainsFunc(line, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.So, r) }) {
			t.Errorf("%q is not plain", line)
		}
	}
}

func TestPlainMatch(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").listen("plain create connect4 den clock=60", "Waiting for players")
	ada.WaitFor("Unrated: no opponent with a key yet.")
	bo := member(t, server, "bo").listen("PLAIN", "You are in the lobby")
	bo.enter("rooms", "room: den; game: connect4; phase: waiting")
	bo.enter("join den", "Waiting for ada to accept you.")
	ada.WaitFor("bo asks to join. Type accept bo")
	ada.enter("accept bo", "Type start")
	bo.enter("leave", "You are in the lobby")
	ada.WaitFor("bo has left.")
	bo.enter("join DEN", "Waiting for ada to accept you.")
	ada.enter("accept", "Type start")
	ada.enter("start", "Players: you and bo.", "Your turn.")
	bo.WaitFor("The match is on.")
	bo.enter("board", "It is not your turn.")
	bo.enter("moves", "There are no moves yet.")
	bo.enter("help moves", "moves the moves so far")
	ada.enter("9", "Sorry: ")
	ada.enter("clock", "You have ", " for this move.")
	bo.enter("say good luck", "You say: good luck")
	ada.WaitFor("bo says: good luck")
	for _, row := range []string{"1", "2", "3"} {
		ada.enter("4", "You played column 4, row "+row)
		bo.WaitFor("ada played column 4, row " + row)
		bo.enter("１", "You played column 1, row "+row)
		ada.WaitFor("bo played column 1, row " + row + ".\nYour turn.")
	}
	ada.enter("board", "Column 1, from the bottom: bo, bo, bo.", "Column 2 is empty.")
	ada.enter("4", "The winning line", "ada beat bo", "Your rating was 1500")
	bo.enter("again", "Waiting for a rematch.")
	ada.WaitFor("bo wants a rematch.")
	ada.enter("leave", "You are in the lobby")
	ada.enter("quit", string(people.Goodbye))
	if status := ada.WaitExit(); status != 0 {
		t.Errorf("the status is %d", status)
	}
	ada.wantTimes(4+1, "Your turn.") // And once with the board.
	ada.wantTimes(1, "ada beat bo")
	bo.wantTimes(3, "Your turn.")
	bo.wantTimes(1, "ada played column 4, row 2")
}

func TestPlainGuessAndAdventure(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := member(t, server, "ada").listen("plain guess players=1", "The number is from 0 to 9", "Your turn.")
	ada.enter("exit", "You exited the round.", "The number was") // A move before it is a command.
	ada.enter("adventure", "Exits")
	ada.enter("east", "Exits")
	ada.enter("map", ": here.", ": 1 step west.")
	ada.enter("board", "Place: ", "Exits: ")
	ada.enter("delete ada", "Sorry: ") // The world's verb, which leaves the account alone.
	ada.enter("/who", "name: ada; where: playing adventure")
	bo := member(t, server, "bo").api("adventure", "do east", "say hello there")
	ada.WaitFor("hello there")
	ada.enter("/ignore bo", "You will not hear")
	bo.Must("say unwanted")
	ada.enter("look", "Exits")
	ada.wantTimes(0, "unwanted")
	ada.enter("leave", "You are in the lobby")
}

func TestPlainRefusesASeatInRealTime(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").listen("plain snake", "needs the screen", "You are in the lobby")
	bo := guest(t, server, "bo").api("create snake pit")
	ada.enter("join pit", "needs the screen")
	ada.enter("watch pit", "You are watching Snake")
	bo.Must("bot")
	bo.Must("start")
	ada.WaitFor("bo is alive")
	bo.Must("leave")
	ada.WaitFor("so it has closed")
	bo.Must("challenge ada connect4")
	ada.WaitFor("bo challenges you to Connect 4")
}

func TestPlainKeepsAHalfTypedLine(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	// Editing takes backspaces, which a listener would refuse.
	ada := guest(t, server, "ada").screen("plain", "You are in the lobby")
	press(ada, "say helox\x7f"+arcadetest.Left, "say helo")
	guest(t, server, "bo").api("say hi \x1b[2J")
	ada.WaitFor("\nbo says: hi\nsay helo")
	press(ada, "l"+enter, "\nsay hello\nYou say: hello")
	press(ada, arcadetest.Up+"!"+enter, "You say: hello!")
	wantPlain(t, strings.NewReplacer("\b \b", "", "\b", "").Replace(ada.Raw()))
	ada.Type(arcadetest.CtrlC)
	if status := ada.WaitExit(); status != 0 {
		t.Errorf("the status is %d", status)
	}
}

func TestPlainWithoutATerminalAnswersEveryCommand(t *testing.T) {
	t.Parallel()
	session, err := member(t, arcadetest.Start(t), "ada").dial().NewSession()
	if err != nil {
		t.Fatal(err)
	}
	script := "\ufeffhelp\r\n\r\n" + strings.Repeat("x", command.MaxLine+1) + "\nboard\nhelp connect4\n"
	for _, u := range command.Usages(false) {
		if u.Name != "quit" {
			script += u.Name + "\n"
		}
	}
	session.Stdin = strings.NewReader(script + "say the end")
	out, err := session.Output("plain")
	if err != nil {
		t.Fatal(err)
	}
	wantPlain(t, string(out))
	for _, want := range []string{"board reads the position", "too long", "there is no match here", "Type a column's number", "You say: the end\n"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("%q is missing from:\n%s", want, out)
		}
	}
	if strings.Contains(string(out), "say the end") || strings.Contains(string(out), "\r") {
		t.Errorf("it wrote as to a terminal:\n%s", out)
	}
}

func TestPlainAsTheDefault(t *testing.T) {
	t.Parallel()
	p := member(t, arcadetest.Start(t), "ada")
	press(p.lobby(), "?", "screen reader", " plain")
	p.run("set plain on")
	if got := p.run(""); !strings.Contains(got, "You are in the lobby") {
		t.Errorf("without a terminal it printed %q", got)
	}
	if got := p.run("rooms"); strings.Contains(got, "Welcome") {
		t.Errorf("one command printed %q", got)
	}
	if got := p.run("plain rooms --json"); got != "[]\n" {
		t.Errorf("with --json it printed %q", got)
	}
	p.listen("", "You are in the lobby").enter("set plain off", "plain=off")
	p.screen("", inLobby)
}

func TestPlainMatchOverDays(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	bo := member(t, server, "bo")
	bo.run("name bo")
	member(t, server, "ada").run("challenge bo connect4 days=3")
	l := bo.listen("plain", "ada challenges you to Connect 4")
	l.enter("accept ada", "The board has 7 columns")
	l.wantTimes(1, "ada challenges you")
	room := arcadetest.Decode[[]struct{ Room string }](t, []byte(bo.run("matches --json")))[0].Room
	l.enter("join "+room, "Done.") // bo is there already.
	l.enter("clock", "The next move is due within ", " days")
}

func TestPlainChess(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada := guest(t, server, "ada").listen("plain create chess den", "Waiting for players")
	bo := guest(t, server, "bo").api("join den")
	ada.enter("accept bo", "Type start")
	ada.enter("start", "Your turn.")
	ada.enter("e4", "pawn from e2 to e4")
	bo.Must("do Nf6")
	ada.WaitFor("knight from g8 to f6.\nYour turn.")

	cy := guest(t, server, "cy").listen("plain watch den", "You are watching")
	for _, words := range []string{"bold", "very bold", "too bold"} {
		cy.enter("say "+words, "You say: "+words)
	}
	cy.wantTimes(0, "Done.")

	ada.enter("resign", "The match is over.", "Type review 1 for its mistakes, or export 1")
}
